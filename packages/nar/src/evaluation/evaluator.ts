import type { LiveContext } from '../context/live-context.ts';
import type { NamedRanker } from '../recommend/ranker.ts';
import type { Ranking } from '../recommend/ranking.ts';
import { MetricAccumulator } from './metric-accumulator.ts';
import type { ExampleRecord, ProtocolName, ResultRecord, Slice } from './metrics/record.ts';
import { type Prediction, slicesOf } from './predictions.ts';
import { firstClick } from './protocols/first-click.ts';
import { live } from './protocols/live.ts';
import { popular } from './protocols/popular.ts';
import type { Protocol } from './protocols/protocol.ts';
import { sampled } from './protocols/sampled.ts';
import type { Stopwatch } from './stopwatch.ts';

const PROTOCOLS: Readonly<Record<ProtocolName, Protocol>> = { sampled, popular, live, 'first-click': firstClick };
/** The length of the list that a reader is shown. */
const LIST = 5;
/**
 * A batch ends at this many rankings for each ranker, or this many candidates in all. Its results are collected at the
 * end of the next batch, so networks score in batches, and one on another thread is not waited for.
 */
const BATCH_RANKINGS = 512;
const BATCH_CANDIDATES = 2 ** 21;

/** How one ranker did on one prediction. */
export interface Outcome {
  readonly sessionId: string;
  readonly position: number;
  readonly time: number;
  readonly ranker: string;
  readonly protocol: ProtocolName;
  readonly target: string;
  readonly rank: number | null;
  readonly top: readonly string[];
}

interface PendingRanking {
  readonly prediction: Prediction;
  readonly slices: readonly Slice[];
  readonly accumulator: MetricAccumulator;
  readonly answer: () => Ranking;
}

/** Scores every ranker on an hour's predictions, under every protocol. */
export class Evaluator {
  private readonly accumulators: ReadonlyMap<ProtocolName, readonly MetricAccumulator[]>;
  private readonly examples = new Map<ProtocolName, ExampleRecord>();
  private readonly exampleRanker: NamedRanker | undefined;
  private previousBatch: PendingRanking[] = [];
  private batch: PendingRanking[] = [];
  private rankings = 0;
  private candidates = 0;

  constructor(
    private readonly context: LiveContext,
    private readonly rankers: readonly NamedRanker[],
    private readonly stopwatch: Stopwatch,
    private readonly onOutcome?: (outcome: Outcome) => void,
  ) {
    this.exampleRanker = rankers.find(({ baseline }) => !baseline) ?? rankers[0];
    this.accumulators = new Map(
      context.settings.replay.protocols.map((protocol) => [
        protocol,
        rankers.map((ranker) => new MetricAccumulator(ranker, protocol, rankers[0]!.content)),
      ]),
    );
  }

  add(prediction: Prediction): void {
    const slices = slicesOf(prediction);
    for (const [protocol, accumulators] of this.accumulators) {
      if ((protocol === 'first-click') !== (prediction.query.position === 0)) continue;
      const rankWith = PROTOCOLS[protocol](prediction.query, prediction.target);
      if (rankWith === 'skipped') continue;
      for (const accumulator of accumulators) {
        if (rankWith === 'unscored') accumulator.addUnscored();
        else {
          const answer = this.stopwatch.time(accumulator.ranker, () => rankWith(accumulator.ranker));
          // Outcomes are reported in order. With no listener, a result that is ready is scored at once.
          if (accumulator.ranker.ranker.flush || this.onOutcome)
            this.batch.push({ prediction, slices, accumulator, answer });
          else this.score({ prediction, slices, accumulator, answer });
        }
      }
      this.rankings++;
      this.candidates +=
        protocol === 'live' || protocol === 'first-click'
          ? this.context.pool.articles.length
          : this.context.settings.replay.negatives;
    }
    if (this.rankings >= BATCH_RANKINGS || this.candidates * this.rankers.length >= BATCH_CANDIDATES) this.endBatch();
  }

  close(): { results: ResultRecord[]; examples: ExampleRecord[] } {
    this.endBatch();
    this.endBatch();
    // A log without reader ids has no first clicks to score, and gets no empty rows for them.
    const results = [...this.accumulators.values()].flat().map((accumulator) => accumulator.close(this.context));
    const example = this.examples.get('live') ?? [...this.examples.values()][0];
    return {
      results: results.filter(({ protocol, slices }) => protocol !== 'first-click' || slices.all),
      examples: example ? [example] : [],
    };
  }

  private endBatch(): void {
    for (const ranker of this.rankers) this.stopwatch.time(ranker, () => ranker.ranker.flush?.());
    for (const pending of this.previousBatch) this.score(pending);
    [this.previousBatch, this.batch] = [this.batch, []];
    this.rankings = 0;
    this.candidates = 0;
  }

  private score({ prediction, slices, accumulator, answer }: PendingRanking): void {
    const { query, target, click, sessionStart } = prediction;
    const { ranker, protocol } = accumulator;
    const ranking = this.stopwatch.time(ranker, answer);
    const rank = ranking.rankOf(target);
    const list = ranking.best(LIST).map((index) => ranking.candidates[index]!);
    accumulator.add(slices, rank, list, ranking.size);

    // The example is the hour's first prediction with something to show, whether or not it was a hit.
    if (ranker === this.exampleRanker && query.position >= 2 && !this.examples.has(protocol)) {
      const [read, recommended] = [query.clicks.map(({ article }) => article.id), list.map(({ id }) => id)];
      this.examples.set(protocol, { ranker: ranker.name, protocol, read, recommended, next: target.id, rank });
    }
    this.onOutcome?.({
      sessionId: click.sessionId ?? `${click.userId}@${new Date(sessionStart).toISOString()}`,
      position: query.position,
      time: click.time,
      ranker: ranker.name,
      protocol,
      target: target.id,
      rank,
      top: list.map(({ id }) => id),
    });
  }
}
