/** The series that the page draws against time, pooled so that a chart can be read at any length and traffic. */

import {
  byHeadlineMetric,
  type HourRecord,
  hourlyMeans,
  metricOf,
  poolCounts,
  pooledMean,
  quantiles,
  seriesOf,
} from '@nextread/nar';
import { HOUR } from '@nextread/shared';
import type { Timeline } from '@nextread/web/report-data';
import { scoredIn } from './summary.ts';

/** The possible numbers of hours in one point. */
const STEPS = [1, 2, 3, 6, 12, 24, 48, 168, 336, 672];
const MAX_POINTS = 400;
/** Hours are pooled until a point has this many predictions, so long as that leaves `MIN_POINTS`. */
const MIN_PREDICTIONS_PER_POINT = 200;
const MIN_POINTS = 24;
/** The share of the clicks, at either end of the log, that may be left off the charts as outliers. */
const OUTLIER_SHARE = 0.001;

const sum = <Item>(items: readonly Item[], value: (item: Item) => number) =>
  items.reduce((total, item) => total + value(item), 0);
const spanOf = (hours: readonly HourRecord[]) => hours.at(-1)!.start + HOUR - hours[0]!.start;
const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
/** Rounds to the precision that a chart can show, which keeps the page small. */
const rounded = (value: number | null) => (value === null ? null : Math.round(value * 1e5) / 1e5);

/** A few clicks long before or after the rest would stretch the time axis. */
function withoutOutliers(hours: readonly HourRecord[]): readonly HourRecord[] {
  const allowance = OUTLIER_SHARE * sum(hours, (hour) => hour.clicks);
  const pastAllowance = () => {
    let clicks = 0;
    return (hour: HourRecord) => {
      clicks += hour.clicks;
      return clicks >= allowance;
    };
  };
  const core = hours.slice(hours.findIndex(pastAllowance()), hours.findLastIndex(pastAllowance()) + 1);
  return spanOf(core) < 0.8 * spanOf(hours) && core.some(scoredIn) ? core : hours;
}

const poolBy = (hours: readonly HourRecord[], step: number): Map<number, HourRecord[]> =>
  Map.groupBy(hours, ({ start }) => Math.floor(start / step) * step);

function chooseStep(hours: readonly HourRecord[]): number {
  const span = spanOf(hours);
  const scored = hours.filter(scoredIn);
  const predictions = sum(scored, scoredIn);
  const fitting = STEPS.map((step) => step * HOUR).filter((step) => span / step <= MAX_POINTS);
  const steady = fitting.find((step) => {
    const points = poolBy(scored, step).size;
    return predictions >= MIN_PREDICTIONS_PER_POINT * points || points < 2 * MIN_POINTS;
  });
  const longest = STEPS.at(-1)! * HOUR;
  return steady ?? Math.ceil(span / MAX_POINTS / longest) * longest;
}

/**
 * The points that should have been scored. A line continues across hours that `--every` skipped, and breaks at a point
 * with no predictions.
 */
function dueStarts(hours: readonly HourRecord[], step: number): number[] {
  const scored = hours.filter((hour) => hour.results.length > 0);
  if (scored.length === 0) return [];
  const stride = HOUR * (scored.reduce((divisor, { hour }) => gcd(divisor, hour), 0) || 1);
  const due = new Set<number>();
  for (let time = scored[0]!.start; time <= scored.at(-1)!.start; time += stride)
    due.add(Math.floor(time / step) * step);
  return [...due];
}

export function timelineOf(allHours: readonly HourRecord[]): Timeline | null {
  if (allHours.length === 0) return null;
  const hours = withoutOutliers(allHours);
  const step = chooseStep(hours);
  const points = poolBy(hours, step);
  const hoursAt = (start: number) => points.get(start) ?? [];
  const [from, to] = [hours[0]!.start, hours.at(-1)!.start + HOUR];
  const starts: number[] = [];
  for (let start = Math.floor(from / step) * step; start < to; start += step) starts.push(start);
  const scored = dueStarts(hours, step);

  const accuracy = seriesOf(allHours).map((series) => {
    const { ranker, protocol, hours: results } = series;
    const counts = scored.map((time) => poolCounts(hoursAt(time).map((hour) => results.get(hour.start)?.slices.all)));
    return {
      ranker,
      protocol,
      predictions: counts.map((point) => point.predictions),
      values: byHeadlineMetric((metric) => counts.map((point) => rounded(metricOf(point, metric)))),
      spread: byHeadlineMetric((metric) => quantiles(hourlyMeans(series, metric), [0.05, 0.25, 0.5, 0.75, 0.95])),
    };
  });

  const trainedRankers = new Set(
    hours.flatMap((hour) => hour.rankers.filter(({ loss }) => loss).map(({ ranker }) => ranker)),
  );
  const losses = [...trainedRankers].map((ranker) => {
    const lossIn = (hour: HourRecord) => hour.rankers.find((record) => record.ranker === ranker)?.loss;
    return { ranker, values: starts.map((start) => rounded(pooledMean(hoursAt(start).map(lossIn)))) };
  });

  const clicksIn = (some: readonly HourRecord[]) => sum(some, (hour) => hour.clicks);
  const coveredHours = (start: number) => (Math.min(to, start + step) - Math.max(from, start)) / HOUR;
  return {
    step,
    starts,
    clicksPerHour: starts.map((start) => rounded(clicksIn(hoursAt(start)) / coveredHours(start))!),
    losses,
    scored,
    accuracy,
    leftOff: { hours: allHours.length - hours.length, clicks: clicksIn(allHours) - clicksIn(hours) },
  };
}
