import type { ArticleFacts, ClickHour } from '@nextread/shared';
import type { LiveContext } from '../context/live-context.ts';
import { isInSample } from '../context/query.ts';
import type { NamedRanker, Training } from '../recommend/ranker.ts';
import { Evaluator, type Outcome } from './evaluator.ts';
import type { HourRecord, RankerRecord } from './metrics/record.ts';
import { firstClickPrediction, Lookahead, type Prediction } from './predictions.ts';
import { Stopwatch } from './stopwatch.ts';

const SCORED_STREAM = 0x7363;

export interface Hour extends ClickHour {
  /** Hours since the first click's. */
  readonly number: number;
  /** At least the articles that this hour clicks, and those published or changed since the hour before. */
  readonly articles: Iterable<ArticleFacts>;
}

export interface ReplayOptions {
  /** The rankers whose results are recorded. The first that is no baseline gives the hour's example. */
  readonly scored: readonly NamedRanker[];
  /** The rankers that train, where they are not the same ones. */
  readonly trained?: readonly NamedRanker[];
  readonly onOutcome?: ((outcome: Outcome) => void) | undefined;
}

interface ProcessedHour {
  readonly record: HourRecord;
  readonly trainings: ReadonlyMap<NamedRanker, Training | undefined>;
}

/**
 * Replays one hour: the context observes each click, every ranker predicts the session's next one with
 * frozen weights, and then the rankers train. The offline study and the hourly job both run this.
 */
export const processHour = (context: LiveContext, hour: Hour, options: ReplayOptions): ProcessedHour =>
  beginHour(context, hour, options)();

/** `processHour`, but the function that it returns waits for the training. The next hour may begin first. */
export function beginHour(
  context: LiveContext,
  hour: Hour,
  { scored, trained = scored, onOutcome }: ReplayOptions,
): () => ProcessedHour {
  const { warmupHours, every, maxClicks } = context.settings.replay;
  const isScored = hour.number >= warmupHours && hour.number % every === 0 && scored.length > 0;
  const stopwatch = new Stopwatch([...scored, ...trained]);
  const evaluator = isScored ? new Evaluator(context, scored, stopwatch, onOutcome) : undefined;
  const learners = trained.filter(({ ranker }) => ranker.learner);
  const counts = { repeat: 0, crawler: 0, unknown: 0, late: 0, predictions: 0 };

  function predict(prediction: Prediction | undefined): void {
    if (!prediction) return;
    if (isInSample(prediction.query, SCORED_STREAM, maxClicks / hour.clicks.length)) evaluator?.add(prediction);
    for (const learner of learners)
      stopwatch.time(learner, () => learner.ranker.learner!.addExample(prediction.query, prediction.target));
  }

  context.advance(hour.start);
  context.describe(hour.articles);
  const lookahead = new Lookahead(context, hour.clicks);
  for (const [index, click] of hour.clicks.entries()) {
    const counted = context.journal.end;
    const session = context.observe(click, click.time, (visit, first) =>
      predict(firstClickPrediction(context, click, visit, first)),
    );
    if (typeof session === 'string') counts[session]++;
    else if (context.journal.end === counted) counts.repeat++;
    const prediction = typeof session !== 'string' && lookahead.predictionAt(index, session);
    if (!prediction) continue;
    counts.predictions++;
    predict(prediction);
  }

  // The last rankings are scored while the last batches train.
  const finishing = learners.map((learner) => stopwatch.time(learner, () => learner.ranker.learner!.finishHour()));
  const { results, examples } = evaluator?.close() ?? { results: [], examples: [] };
  const seconds = scored.map((ranker) => stopwatch.secondsOf(ranker));
  const { start, number, clicks } = hour;
  const traffic = {
    clicks: clicks.length,
    repeats: counts.repeat,
    crawlerClicks: counts.crawler,
    predictions: counts.predictions,
  };

  return () => {
    const waiting = new Stopwatch([...scored, ...trained]);
    const trainings = new Map(learners.map((learner, at) => [learner, waiting.time(learner, finishing[at]!)]));
    const rankers = scored.map((ranker, at) =>
      recordOf(ranker, seconds[at]! + waiting.secondsOf(ranker), trainings.get(ranker)),
    );
    return { record: { start, hour: number, ...traffic, results, rankers, examples }, trainings };
  };
}

function recordOf({ name, baseline }: NamedRanker, seconds: number, training: Training | undefined): RankerRecord {
  const summary = training && {
    verdict: training.verdict,
    ...(Number.isFinite(training.loss.total) && { loss: training.loss }),
  };
  return { ranker: name, baseline, seconds, ...summary };
}
