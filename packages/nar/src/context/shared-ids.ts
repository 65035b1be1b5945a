import { DAY, HOUR } from '@nextread/shared';

/** A reader id is shared once it has begun this many sessions within this period. It stays so for `memory`. */
export const SHARED_ID = { sessions: 20, period: 3 * HOUR, memory: 2 * DAY };
/** People go on to a second page in more of their sessions than this. A crawler that keeps no cookies never does. */
const HUMAN_SHARE = 0.02;

interface Usage {
  since: number;
  sessions: number;
  continued: number;
  sharedUntil: number;
}

export type SavedSharedIds = readonly (readonly [reader: number, usage: Usage])[];

/** Finds the reader ids that stand for no one person, such as a `0` for everyone who is logged out. */
export class SharedIds {
  private readonly usages: Map<number, Usage>;

  constructor(saved: SavedSharedIds = []) {
    this.usages = new Map(saved);
  }

  has(reader: number, now: number): boolean {
    return (this.usages.get(reader)?.sharedUntil ?? -Infinity) > now;
  }

  /** `absence` is the time since the reader's last click. Most readers come too seldom to be worth an entry. */
  countSession(reader: number, now: number, absence: number): void {
    let usage = this.usages.get(reader);
    if (!usage && absence > SHARED_ID.period) return;
    if (!usage || now - usage.since > SHARED_ID.period) {
      usage = { since: now, sessions: 1, continued: 0, sharedUntil: usage?.sharedUntil ?? now };
      this.usages.set(reader, usage);
    }
    if (++usage.sessions >= SHARED_ID.sessions) usage.sharedUntil = now + SHARED_ID.memory;
  }

  countContinuation(reader: number): void {
    const usage = this.usages.get(reader);
    if (usage) usage.continued++;
  }

  /** Whether the id has begun more than `limit` sessions lately, and next to none of them went on. */
  isCrawler(reader: number, limit: number): boolean {
    const usage = this.usages.get(reader);
    return usage !== undefined && usage.sessions > limit && usage.continued < HUMAN_SHARE * usage.sessions;
  }

  expire(now: number): void {
    for (const [reader, { since, sharedUntil }] of this.usages)
      if (Math.max(since + SHARED_ID.period, sharedUntil) < now) this.usages.delete(reader);
  }

  forget(reader: number): void {
    this.usages.delete(reader);
  }

  save(): SavedSharedIds {
    return [...this.usages];
  }
}
