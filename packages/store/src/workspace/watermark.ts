/**
 * The watermark is the event time that the site's traffic has reached. The newest timestamp cannot say: a reader may
 * return to an old session weeks later, and a device's clock may be wrong. So it follows the starts of sessions.
 */
import { DAY, HOUR, MINUTE } from '@nextread/shared';

export interface SessionStart {
  readonly time: number;
  /** A few bits of a hash: enough to tell one device from several, and too few to name anybody. */
  readonly reader: number;
}

export interface Watermark {
  /** The start of the newest session that is accepted as current. Unset until there is one. */
  readonly time?: number;
  /** The longest pause between sessions that is usual for the site. */
  readonly gap: number;
  /** The latest starts, which help to judge a batch that is too small by itself. */
  readonly starts: readonly SessionStart[];
}

/** The tolerance for a device's clock that is ahead of the wall clock. */
export const CLOCK_SKEW = 3 * MINUTE;
export const READER_HASHES = 1024;

const REMEMBERED = 64;
/** After more than the usual gap, this many readers must have come before the watermark follows. */
const QUORUM = 5;
/** The usual gap is this many times the median one, within these bounds. */
const GAP = { factor: 20, least: 5 * MINUTE, most: 2 * DAY };
/** A drop in the session rate by `factor` may be an incomplete export. The gap then grows by steps, and the watermark lags. */
const FALL = { factor: 3, growth: 1.5, delay: 110 * MINUTE };
/**
 * An export by session has a tail of sessions that resume after its end. A tail begins where `sample` starts come at under
 * `first` of the last hour's rate. It is distinguished from a fall in traffic by being under `later` of that rate in its second
 * hour, and by holding under `share` of that hour's sessions in all.
 */
const TAIL = { sample: 20, first: 1 / 3, later: 0.06, share: 0.5 };

export const NO_WATERMARK: Watermark = { gap: GAP.least, starts: [] };

/** How many of a batch's latest starts `advanced` needs, so that a tail is a small part of them. */
export const startsWanted = (clicks: number): number => Math.max(20_000, Math.ceil(clicks / 50));

/** Clicks up to this time count as current. Later ones are ahead of the site's traffic. */
export const horizonOf = ({ time, gap }: Watermark, wallClock: number): number | undefined =>
  time === undefined ? undefined : Math.min(time + gap, wallClock + CLOCK_SKEW);

/** The watermark after a batch of sessions. It never goes back, and never passes the wall clock. */
export function advanced(watermark: Watermark, batch: readonly SessionStart[], wallClock: number): Watermark {
  const { time: before = -Infinity } = watermark;
  const plausible = batch.filter(({ time }) => time <= wallClock + CLOCK_SKEW).sort(byTime);
  const isLive = wallClock - (plausible.at(-1)?.time ?? 0) <= GAP.least;
  // While an export brings mostly sessions from behind the watermark, more of that time is still to come.
  const reference = isLive ? plausible.at(-1) : plausible[plausible.length >> 1];
  if (!reference || reference.time <= before) return watermark;

  const arrived = [...watermark.starts, ...(isLive ? plausible : plausible.slice(0, tailOf(plausible)))];
  const starts = arrived.toSorted(byTime);
  const measured = Math.min(Math.max(GAP.factor * medianGap(starts), GAP.least), GAP.most);
  const isFall = !isLive && watermark.time !== undefined && measured > FALL.factor * watermark.gap;
  const gap = isFall ? FALL.growth * watermark.gap : measured;
  const end = isFall ? endOfLastRun(starts, watermark.gap) - FALL.delay : endOfLastRun(starts, gap);
  const time = Math.max(before, Math.min(end, wallClock));
  return { time, gap, starts: arrived.slice(-REMEMBERED) };
}

const byTime = (a: SessionStart, b: SessionStart): number => a.time - b.time;

function countUntil(starts: readonly SessionStart[], time: number): number {
  let [low, high] = [0, starts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (starts[middle]!.time <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The index at which the `TAIL` begins, or the length. A tail of only a few starts is left to the quorum. */
function tailOf(starts: readonly SessionStart[]): number {
  const { length } = starts;
  for (let next = 1; next + TAIL.sample + QUORUM <= length; next++) {
    const { time } = starts[next - 1]!;
    const lastHour = next - countUntil(starts, time - HOUR);
    const span = starts[next + TAIL.sample - 1]!.time - time;
    const isThin = TAIL.sample < TAIL.first * lastHour * Math.min(span / HOUR, 1);
    if (!isThin || length - next > TAIL.share * lastHour) continue;
    const secondHour = countUntil(starts, time + 2 * HOUR) - countUntil(starts, time + HOUR);
    if (secondHour < TAIL.later * lastHour) return next;
  }
  return length;
}

/** A median over stretches of sessions, which neither a long silence nor times rounded to the hour can mislead. */
function medianGap(starts: readonly SessionStart[]): number {
  const stretch = Math.min(REMEMBERED, Math.ceil(starts.length / 4));
  const gaps = Float64Array.from(starts.slice(stretch), ({ time }, at) => (time - starts[at]!.time) / stretch).sort();
  return gaps[Math.floor((gaps.length - 1) / 2)] ?? Infinity;
}

/** A run is a stretch of sessions with no pause over `gap`. Where none has a quorum, the one with most readers counts. */
function endOfLastRun(starts: readonly SessionStart[], gap: number): number {
  const readers = new Set<number>();
  let [end, most, previous] = [-Infinity, 0, -Infinity];
  for (const { time, reader } of starts) {
    if (time - previous > gap) readers.clear();
    if (readers.size < QUORUM) readers.add(reader);
    if (readers.size >= most) [end, most] = [time, readers.size];
    previous = time;
  }
  return end;
}
