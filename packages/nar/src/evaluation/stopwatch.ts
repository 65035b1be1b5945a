import { SECOND } from '@nextread/shared';
import type { NamedRanker } from '../recommend/ranker.ts';

const elsewhere = ({ ranker }: NamedRanker): number => ranker.secondsElsewhere?.() ?? 0;

/** Adds up the time that each ranker takes, on any thread. Nothing else in this package reads a clock. */
export class Stopwatch {
  private readonly accounts: ReadonlyMap<NamedRanker, { seconds: number }>;

  constructor(contenders: readonly NamedRanker[]) {
    this.accounts = new Map(contenders.map((contender) => [contender, { seconds: -elsewhere(contender) }]));
  }

  time<Result>(contender: NamedRanker, work: () => Result): Result {
    const start = performance.now();
    const result = work();
    this.accounts.get(contender)!.seconds += (performance.now() - start) / SECOND;
    return result;
  }

  secondsOf(contender: NamedRanker): number {
    return this.accounts.get(contender)!.seconds + elsewhere(contender);
  }
}
