/**
 * How far real traffic has come. The newest timestamp cannot say: a reader may return to an old session weeks later,
 * and a device's clock may be wrong. So it is judged by the starts of sessions, and ends where those thin out.
 */
import { DAY, HOUR, MINUTE } from '../domain.ts';
import { afterSession, afterStragglers, isTrickle, MEASURED, NO_PACE, type Pace } from './pace.ts';

export interface Traffic {
  /** The starts of the sessions that were ingested last. They help to judge a batch that is too small by itself. */
  readonly starts: readonly number[];
  /** The start of the newest real session. */
  readonly latest?: number;
  /** A time that several real sessions have passed. */
  readonly passed?: number;
  /** Clicks from this time on are ahead of real traffic. */
  readonly horizon?: number;
  readonly pace?: Pace;
}

const REMEMBERED = 64;
/** A real session ends a run of this many, each within reach of the one before. */
const RUN = 5;
/** Reach is this many times the usual gap between sessions, within these bounds. */
const REACH = { gaps: 20, least: 5 * MINUTE, most: 2 * DAY };

/** How many of a batch's latest starts `afterStarts` needs, so that stragglers are a small part of them. */
export const startsWanted = (clicks: number): number => Math.max(20_000, Math.ceil(clicks / 50));

/** The wall clock never moves traffic on. It only rules out what is more than a day ahead of it. */
export const latestBelievable = (wallClock: number): number => wallClock + DAY;

/** The traffic after a batch whose sessions started at the times `fresh`, in order. It never goes back. */
export function afterStarts(traffic: Traffic, fresh: readonly number[]): Traffic {
  const arrived = traffic.starts.concat(fresh);
  const starts = arrived.slice(-Math.max(REMEMBERED, fresh.length)).sort((a, b) => a - b);
  if (starts.length === 0) return traffic;
  const reach = Math.min(Math.max(REACH.gaps * usualGap(starts), REACH.least), REACH.most);
  const { end, pace } = newestReal(starts, traffic, reach);
  if (end < 0) return { ...traffic, starts: arrived.slice(-REMEMBERED), pace: afterStragglers(pace, fresh.length) };
  const later = (time: number, before = time) => Math.max(time, before);
  return {
    starts: arrived.slice(-REMEMBERED),
    latest: later(starts[end]!, traffic.latest),
    passed: end >= 2 ? later(starts[end - 2]!, traffic.passed) : traffic.passed,
    horizon: later(starts[end]! + reach, traffic.horizon),
    pace,
  };
}

/** A median over stretches of sessions, which neither a long silence nor times rounded to the hour can mislead. */
function usualGap(starts: readonly number[]): number {
  const stretch = Math.min(REMEMBERED, Math.ceil(starts.length / 4));
  const gaps = Float64Array.from(starts.slice(stretch), (start, at) => (start - starts[at]!) / stretch).sort();
  return gaps[Math.floor((gaps.length - 1) / 2)] ?? Infinity;
}

/**
 * The place in `starts` of the newest real session, or -1, and the pace by then. Where sessions are so few or so far
 * apart that no run is long enough, the longest has to do.
 */
function newestReal(starts: readonly number[], traffic: Traffic, reach: number) {
  let best = { end: -1, run: 0, pace: traffic.pace ?? NO_PACE, time: traffic.latest };
  let [run, hourAgo] = [0, 0];
  for (const [place, start] of starts.entries()) {
    run = place > 0 && start - starts[place - 1]! <= reach ? Math.min(RUN, run + 1) : 1;
    while (starts[hourAgo]! <= start - HOUR) hourAgo++;
    const gap = start - (best.time ?? start);
    const pace = gap > 0 ? afterStragglers(best.pace, place - best.end - 1) : best.pace;
    if (run < best.run || isTrickle(pace, start - (starts[place - MEASURED] ?? -Infinity))) continue;
    best =
      gap < 0
        ? { ...best, end: place, run }
        : { end: place, run, pace: afterSession(pace, gap, place + 1 - hourAgo), time: start };
  }
  return best;
}
