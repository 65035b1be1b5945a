/**
 * How far real traffic has come. The newest timestamp cannot say: a reader may return to an old session weeks later,
 * and a device's clock may be wrong. So it is judged by the starts of sessions, and only by those that have company.
 */
import { DAY, MINUTE } from '../domain.ts';

export interface Traffic {
  /** The starts of the latest sessions, in order, and of some that are too far ahead to be believed yet. */
  readonly starts: readonly number[];
  /** The start of the newest real session. */
  readonly latest?: number;
  /** A time that several real sessions have passed. */
  readonly passed?: number;
  /** Clicks from this time on are ahead of real traffic. */
  readonly horizon?: number;
}

/** How many starts are remembered on each side of `latest`. */
const REMEMBERED = 64;
/** How many of a batch's latest starts are worth giving to `afterStarts`. */
export const STARTS_READ = 2000;
/** This many sessions in close succession are real traffic. */
const RUN = 5;
/** Close is within this many times the usual gap between sessions, and within these bounds. */
const REACH = { gaps: 20, least: 5 * MINUTE, most: 2 * DAY };

/** The wall clock never moves traffic on. It only rules out what is more than a day ahead of it. */
export const latestBelievable = (wallClock: number): number => wallClock + DAY;

export function afterStarts(traffic: Traffic, fresh: readonly number[]): Traffic {
  const starts = [...traffic.starts, ...fresh].sort((a, b) => a - b);
  if (starts.length === 0) return traffic;
  const gaps = starts.slice(1).map((start, at) => start - starts[at]!);
  const usualGap = gaps.toSorted((a, b) => a - b)[Math.floor((gaps.length - 1) / 2)] ?? Infinity;
  const reach = Math.min(Math.max(REACH.gaps * usualGap, REACH.least), REACH.most);

  // Where sessions are so few or so far apart that no run is long enough, the longest has to do.
  const runs = [1];
  for (const gap of gaps) runs.push(gap <= reach ? Math.min(RUN, runs.at(-1)! + 1) : 1);
  const length = Math.max(...runs);
  const end = runs.lastIndexOf(length);
  const latest = starts[end]!;
  return {
    starts: starts.slice(Math.max(0, end + 1 - REMEMBERED), end + 1 + REMEMBERED),
    latest,
    passed: end >= 1 ? starts[Math.max(0, end - 2)] : undefined,
    horizon: latest + reach,
  };
}
