import { SECOND } from '@nextread/shared';
import type { NamedRanker } from '../recommend/ranker.ts';

const elsewhere = ({ ranker }: NamedRanker): number => ranker.secondsElsewhere?.() ?? 0;

/** Adds up the time that each ranker takes, on any thread. Nothing else in this package reads a clock. */
export class Stopwatch {
  private readonly totals: ReadonlyMap<NamedRanker, { seconds: number }>;

  constructor(rankers: readonly NamedRanker[]) {
    this.totals = new Map(rankers.map((ranker) => [ranker, { seconds: -elsewhere(ranker) }]));
  }

  time<Result>(ranker: NamedRanker, work: () => Result): Result {
    const start = performance.now();
    const result = work();
    this.totals.get(ranker)!.seconds += (performance.now() - start) / SECOND;
    return result;
  }

  secondsOf(ranker: NamedRanker): number {
    return this.totals.get(ranker)!.seconds + elsewhere(ranker);
  }
}
