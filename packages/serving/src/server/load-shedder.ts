/**
 * Tells a burst, which a queue should absorb, from overload, in which a queue only adds delay. As in CoDel (Nichols and
 * Jacobson, 2012), it is overload when requests have waited too long for a whole interval. Times are in milliseconds.
 */
const INTERVAL = 500;
/** So many requests are a burst, however slowly they come in and are answered. */
const LARGEST_BURST = 1000;
/** In overload, the queue holds this share of the longest wait as work. Reading and refusing requests takes the rest. */
const QUEUED_SHARE = 0.2;
/** Smaller batches than this cost so much more a request that they would keep up the overload. */
const SHORTEST_QUEUE = 28;
/** Overload ends with an interval in which under this share of requests are refused. */
const LASTING_SHARE = 0.05;
/** For this long after overload, one long wait brings it back. Near the limit, a queue would otherwise build up each time. */
const RECENT = 16 * INTERVAL;
/** The share of the mean cost that each batch replaces. */
const SMOOTHING = 0.1;

export class LoadShedder {
  /** The mean time that a request takes in a batch. */
  private cost = 0;
  /** While requests are waiting too long: since when, and how many have come. */
  private slow: { readonly since: number; requests: number } | undefined;
  /** In overload: the interval under way. */
  private interval: { readonly end: number; requests: number; refused: number } | undefined;
  /** When the last interval of overload ended. */
  private overloadedUntil = -Infinity;

  constructor(private readonly maxWait: number) {}

  /** Whether a request may join the `waiting` ones, of which the oldest came at `since`. */
  admits(waiting: number, since: number, now: number): boolean {
    if (this.interval && now >= this.interval.end) {
      const { end, requests, refused } = this.interval;
      const goesOn = refused > LASTING_SHARE * requests && now < end + INTERVAL;
      this.interval = goesOn ? intervalFrom(now) : undefined;
      this.overloadedUntil = end;
    }
    this.slow = now - since > this.maxWait ? (this.slow ?? { since: now, requests: 0 }) : undefined;
    if (this.slow) {
      const isSustained = ++this.slow.requests > LARGEST_BURST && now - this.slow.since >= INTERVAL;
      if (isSustained || now < this.overloadedUntil + RECENT) this.interval ??= intervalFrom(now);
    }
    if (!this.interval) return true;
    const hasRoom = waiting < SHORTEST_QUEUE || waiting * this.cost <= QUEUED_SHARE * this.maxWait;
    this.interval.requests++;
    this.interval.refused += Number(!hasRoom);
    return hasRoom;
  }

  /** Whether a waiting request is to be refused after all. That clears the queue that built up before overload was plain. */
  isTooLate(since: number, now: number): boolean {
    return this.interval !== undefined && now < this.interval.end && now - since > this.maxWait;
  }

  recordBatch(size: number, duration: number): void {
    this.cost += SMOOTHING * (duration / size - this.cost);
  }
}

const intervalFrom = (start: number) => ({ end: start + INTERVAL, requests: 0, refused: 0 });
