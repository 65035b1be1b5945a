import { type HourRecord, metricOf, poolCounts, type Series, seriesOf } from '@nextread/nar';
import { DAY } from '@nextread/shared';
import type { Workspace } from '@nextread/store/workspace';
import { readRecords } from '../models/index.ts';

/** HR@5 under the `live` protocol. */
export interface HitRate {
  readonly ranker: string;
  readonly overall: number;
  /** One for each of `Accuracy.hours`. */
  readonly hourly: readonly number[];
}

export interface Accuracy {
  /** The starts of the hours in which the serving ranker was scored. */
  readonly hours: readonly number[];
  readonly predictions: number;
  readonly serving: HitRate;
  /** The strongest of the baselines that were scored in all the same hours. */
  readonly baseline: HitRate | null;
}

export function accuracyOf(records: readonly HourRecord[], ranker: string): Accuracy | null {
  const live = seriesOf(records).filter(({ protocol }) => protocol === 'live');
  const own = live.find((series) => series.ranker === ranker);
  const countsIn = (series: Series, hour: number) => series.hours.get(hour)?.slices.all;
  const hours = own ? [...own.hours.keys()].filter((hour) => countsIn(own, hour)?.predictions) : [];
  if (!own || hours.length === 0) return null;

  const pooled = (series: Series) => poolCounts(hours.map((hour) => countsIn(series, hour)));
  const hitRateOf = (series: Series): HitRate => ({
    ranker: series.ranker,
    overall: metricOf(pooled(series), 'hr@5')!,
    hourly: hours.map((hour) => metricOf(countsIn(series, hour), 'hr@5')!),
  });
  const [baseline = null] = live
    .filter((series) => series.baseline && series !== own && hours.every((hour) => countsIn(series, hour)?.predictions))
    .map(hitRateOf)
    .sort((a, b) => b.overall - a.overall);
  return { hours, predictions: pooled(own).predictions, serving: hitRateOf(own), baseline };
}

/** Over the last day that the hourly job has done. */
export async function recentAccuracy(workspace: Workspace): Promise<Accuracy | null> {
  const { manifest, settings } = workspace;
  const after = Math.max(...manifest.records.map(({ to }) => to)) - DAY;
  const parts = manifest.records.filter(({ to }) => to > after);
  const records = (await readRecords(workspace, parts)).filter(({ start }) => start > after);
  return accuracyOf(records, settings.workspace.ranker);
}
