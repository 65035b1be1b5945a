import type { LiveContext } from '../context/live-context.ts';
import type { NamedRanker } from '../recommend/ranker.ts';
import type { Ranking } from '../recommend/ranking.ts';
import { MetricAccumulator } from './metric-accumulator.ts';
import type { ExampleRecord, ProtocolName, ResultRecord, Slice } from './metrics/record.ts';
import { type Prediction, slicesOf } from './predictions.ts';
import { live } from './protocols/live.ts';
import { popular } from './protocols/popular.ts';
import type { Protocol } from './protocols/protocol.ts';
import { sampled } from './protocols/sampled.ts';
import type { Stopwatch } from './stopwatch.ts';

const PROTOCOLS: Readonly<Record<ProtocolName, Protocol>> = { sampled, popular, live };
/** The length of the list that a reader is shown. */
const LIST = 5;
/**
 * A round of questions ends at this many for each ranker, or this many candidates in all. Its answers are taken at the
 * end of the next round, so networks score in batches, and one on another thread is not waited for.
 */
const ROUND_QUESTIONS = 512;
const ROUND_CANDIDATES = 2 ** 21;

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

interface Question {
  readonly prediction: Prediction;
  readonly slices: readonly Slice[];
  readonly board: MetricAccumulator;
  readonly answer: () => Ranking;
}

/** Puts an hour's predictions to every ranker under every protocol, and marks the answers. */
export class Evaluator {
  private readonly boards: ReadonlyMap<ProtocolName, readonly MetricAccumulator[]>;
  private readonly examples = new Map<ProtocolName, ExampleRecord>();
  private lastRound: Question[] = [];
  private round: Question[] = [];
  private asked = 0;
  private load = 0;

  constructor(
    private readonly context: LiveContext,
    private readonly contenders: readonly NamedRanker[],
    private readonly stopwatch: Stopwatch,
    private readonly onOutcome?: (outcome: Outcome) => void,
  ) {
    this.boards = new Map(
      context.settings.replay.protocols.map((protocol) => [
        protocol,
        contenders.map((contender) => new MetricAccumulator(contender, protocol, contenders[0]!.content)),
      ]),
    );
  }

  ask(prediction: Prediction): void {
    const slices = slicesOf(prediction);
    for (const [protocol, boards] of this.boards) {
      const question = PROTOCOLS[protocol](prediction.query, prediction.target);
      if (question === 'skipped') continue;
      for (const board of boards) {
        if (question === 'unscored') board.addUnscored();
        else {
          const answer = this.stopwatch.time(board.contender, () => question(board.contender));
          // Outcomes are told in the order asked. Where nobody listens, an answer that is ready need not be kept.
          if (board.contender.ranker.flush || this.onOutcome) this.round.push({ prediction, slices, board, answer });
          else this.mark({ prediction, slices, board, answer });
        }
      }
      this.asked++;
      this.load += protocol === 'live' ? this.context.pool.articles.length : this.context.settings.replay.negatives;
    }
    if (this.asked >= ROUND_QUESTIONS || this.load * this.contenders.length >= ROUND_CANDIDATES) this.endRound();
  }

  close(): { results: ResultRecord[]; examples: ExampleRecord[] } {
    this.endRound();
    this.endRound();
    const example = this.examples.get('live') ?? [...this.examples.values()][0];
    return {
      results: [...this.boards.values()].flat().map((board) => board.close(this.context)),
      examples: example ? [example] : [],
    };
  }

  private endRound(): void {
    for (const contender of this.contenders) this.stopwatch.time(contender, () => contender.ranker.flush?.());
    for (const question of this.lastRound) this.mark(question);
    [this.lastRound, this.round] = [this.round, []];
    this.asked = 0;
    this.load = 0;
  }

  private mark({ prediction, slices, board, answer }: Question): void {
    const { query, target, click, sessionStart } = prediction;
    const { contender, protocol } = board;
    const ranking = this.stopwatch.time(contender, answer);
    const rank = ranking.rankOf(target);
    const list = ranking.best(LIST).map((place) => ranking.candidates[place]!);
    board.add(slices, rank, list, ranking.candidates.length);

    // The example is the hour's first prediction with something to show, whether or not it was a hit.
    if (contender === this.contenders[0] && query.position >= 2 && !this.examples.has(protocol)) {
      const [read, recommended] = [query.clicks.map(({ article }) => article.id), list.map(({ id }) => id)];
      this.examples.set(protocol, { ranker: contender.name, protocol, read, recommended, next: target.id, rank });
    }
    this.onOutcome?.({
      sessionId: click.sessionId ?? `${click.userId}@${new Date(sessionStart).toISOString()}`,
      position: query.position,
      time: click.time,
      ranker: contender.name,
      protocol,
      target: target.id,
      rank,
      top: list.map(({ id }) => id),
    });
  }
}
