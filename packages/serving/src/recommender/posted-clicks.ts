import { type LiveContext, readerKey } from '@nextread/nar';
import type { Click } from '@nextread/shared';
import { advanced, horizonOf, READER_HASHES, type SessionStart, type Watermark } from '@nextread/store/workspace';

/** The watermark is brought up to date after this many new sessions, if no click has called for it sooner. */
const MOST_PENDING = 500;

/** Gives a live context clicks as they are posted, and keeps the watermark that says which of their times to believe. */
export class PostedClicks {
  private pending: SessionStart[] = [];

  constructor(
    private readonly context: LiveContext,
    private watermark: Watermark,
  ) {}

  /** Notes a batch's new sessions, and returns a function that counts one of its clicks. */
  receive(clicks: readonly Click[], wallClock: number): (click: Click) => void {
    const { context } = this;
    let latest = -Infinity;
    const begun = new Set<string | undefined>();
    for (const click of clicks) {
      const time = Math.min(click.time, wallClock);
      const name = click.sessionId ?? click.userId;
      latest = Math.max(latest, time);
      if (begun.has(name) || context.sessions.find(click, time)) continue;
      begun.add(name);
      this.pending.push({ time, reader: readerKey(click) % READER_HASHES });
    }
    if (this.pending.length >= MOST_PENDING || latest > (horizonOf(this.watermark, wallClock) ?? -Infinity))
      this.watermark = advanced(this.watermark, this.pending.splice(0), wallClock);

    const horizon = horizonOf(this.watermark, wallClock) ?? wallClock;
    return (posted) => {
      const click = posted.time > wallClock ? { ...posted, time: wallClock } : posted;
      // A click that is ahead of the site's traffic counts as made now, and leaves event time alone.
      context.observe(click, click.time > horizon ? Math.min(click.time, context.now) : click.time);
    };
  }
}
