import type { LiveContext } from '@nextread/nar';
import { type Click, MINUTE } from '@nextread/shared';
import { afterStarts, type Traffic } from '@nextread/shared/workspace';
import { presentTime } from './catalogue.ts';

const MAX_AHEAD = 1000;
const MAX_STARTS = 500;

/**
 * Gives a live context clicks as they come. One that is dated ahead of real traffic counts as made now, so a wrong
 * clock on a device cannot move the site's. Real traffic is judged as the workspace judges it.
 */
export class Intake {
  /** The starts of the sessions that `traffic` has not been told of. */
  private starts: number[] = [];
  /** The latest clicks that were ahead of traffic. */
  private ahead: Click[] = [];

  constructor(
    private readonly context: LiveContext,
    private traffic: Traffic,
  ) {}

  observe(click: Click, wallClock: number): void {
    const { context } = this;
    const isAhead = () => click.time > this.believedUntil(wallClock);
    if (!context.sessions.find(click, context.now)) this.starts.push(click.time);
    if (this.starts.length >= (isAhead() ? 1 : MAX_STARTS)) this.judgeTraffic(wallClock);
    if (!isAhead()) context.observe(click);
    else {
      context.observe({ ...click, time: presentTime(context, wallClock) });
      if (this.ahead.push(click) > MAX_AHEAD) this.ahead.shift();
    }
  }

  /** The wall clock vouches for live data, and no traffic can pass it. */
  private believedUntil(wallClock: number): number {
    const present = presentTime(this.context, wallClock);
    return Math.max(present, Math.min(this.traffic.horizon ?? present, wallClock));
  }

  private judgeTraffic(wallClock: number): void {
    const { context } = this;
    this.traffic = afterStarts(
      this.traffic,
      this.starts.sort((a, b) => a - b),
    );
    this.starts = [];
    const latest = Math.min(this.traffic.latest ?? -Infinity, wallClock);
    if (latest - context.now <= context.settings.context.idleMinutes * MINUTE) return;
    // The clock leaps, which may close the very sessions that showed traffic to have moved. They are opened again.
    context.advance(latest);
    const until = this.believedUntil(wallClock);
    for (const click of this.ahead.splice(0)) if (click.time <= until) context.observe(click);
  }
}
