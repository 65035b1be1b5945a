import { SECOND } from '@nextread/shared';
import type { Contender } from '../rankers/ranker.ts';

/** Adds up the wall-clock time that each ranker takes. Nothing else in this package reads a clock. */
export class Stopwatch {
  private readonly elapsed = new Map<Contender, { milliseconds: number }>();

  time<Result>(contender: Contender, work: () => Result): Result {
    const start = performance.now();
    const result = work();
    const account = this.elapsed.get(contender);
    if (account) account.milliseconds += performance.now() - start;
    else this.elapsed.set(contender, { milliseconds: performance.now() - start });
    return result;
  }

  secondsOf(contender: Contender): number {
    return (this.elapsed.get(contender)?.milliseconds ?? 0) / SECOND;
  }
}
