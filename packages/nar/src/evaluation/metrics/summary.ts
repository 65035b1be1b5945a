/** Adds hour records up into the figures for a period. */
import type { Settings } from '@nextread/shared';
import { type Comparison, type PairedHour, pairedBootstrap } from './bootstrap.ts';
import { everyMetric, type MetricName, type Metrics, metricOf, poolCounts } from './ranking.ts';
import { type HourRecord, PROTOCOLS, type ProtocolName, type ResultRecord, SLICES, type Slice } from './record.ts';
import { pooledMean, quantiles } from './statistics.ts';

/** The metrics on which rankers are compared with the baselines. */
export type HeadlineMetric = 'hr@5' | 'mrr@5';

export const byHeadlineMetric = <Value>(value: (metric: HeadlineMetric) => Value): Record<HeadlineMetric, Value> => ({
  'hr@5': value('hr@5'),
  'mrr@5': value('mrr@5'),
});

/** An hour is near-empty if it is under both, so neither a quiet site nor one busy hour empties the rest. */
const NEAR_EMPTY = { predictions: 20, shareOfBusiest: 0.05 };

/** One ranker under one protocol, by the start of each hour in which it was scored. */
export interface Series {
  readonly ranker: string;
  readonly protocol: ProtocolName;
  readonly baseline: boolean;
  readonly hours: Map<number, ResultRecord>;
}

export interface Margin extends Comparison {
  /** The ranker that it is compared with. */
  readonly over: string;
}

export interface ResultSummary {
  readonly ranker: string;
  readonly protocol: ProtocolName;
  readonly baseline: boolean;
  readonly predictions: number;
  readonly unscored: number;
  /** The hours with a scored prediction. */
  readonly hours: number;
  /** Means over all scored predictions. */
  readonly metrics: Metrics;
  /** Medians of `hourlyMeans`. */
  readonly median: Metrics;
  /** Over the baseline with the highest pooled mean. Null for that baseline itself, and where there is none. */
  readonly margin: Record<HeadlineMetric, Margin | null>;
  /** A variant's margin over the ranker that it varies. Null for other rankers, and where that one was not scored. */
  readonly variantMargin: Record<HeadlineMetric, Margin | null>;
  readonly candidates: number | null;
  /** The share of the targets that were among the candidates. */
  readonly recall: number | null;
  readonly coverage: number | null;
  readonly novelty: number | null;
  readonly diversity: number | null;
  readonly slices: Partial<Record<Slice, { predictions: number; metrics: Metrics }>>;
}

/** In the order of `PROTOCOLS`, and within a protocol in the order in which rankers first appear. */
export function seriesOf(hours: readonly HourRecord[]): Series[] {
  const baselines = new Set<string>();
  for (const hour of hours) for (const { ranker, baseline } of hour.rankers) if (baseline) baselines.add(ranker);
  return PROTOCOLS.flatMap((protocol) => {
    const series = new Map<string, Series>();
    for (const { start, results } of hours) {
      for (const result of results) {
        if (result.protocol !== protocol) continue;
        const { ranker } = result;
        if (!series.has(ranker))
          series.set(ranker, { ranker, protocol, baseline: baselines.has(ranker), hours: new Map() });
        series.get(ranker)!.hours.set(start, result);
      }
    }
    return [...series.values()];
  });
}

/** Each hour's mean, but for the near-empty hours. A log's stray clicks can make more of those than it has real ones. */
export function hourlyMeans({ hours }: Series, metric: MetricName): number[] {
  const hourly = [...hours.values()].flatMap(({ slices }) => (slices.all?.predictions ? [slices.all] : []));
  const busiest = hourly.reduce((most, { predictions }) => Math.max(most, predictions), 0);
  const least = Math.min(NEAR_EMPTY.predictions, NEAR_EMPTY.shareOfBusiest * busiest);
  return hourly.filter(({ predictions }) => predictions >= least).map((counts) => metricOf(counts, metric)!);
}

function addUp(series: Series): Omit<ResultSummary, 'margin' | 'variantMargin'> {
  const { ranker, protocol, baseline, hours } = series;
  const records = [...hours.values()];
  const sliceOf = (slice: Slice) => {
    const counts = poolCounts(records.map((record) => record.slices[slice]));
    return { predictions: counts.predictions, metrics: everyMetric((name) => metricOf(counts, name)) };
  };
  const meanOf = (measure: 'candidates' | 'recall' | 'coverage' | 'novelty' | 'diversity') =>
    pooledMean(records.map((record) => record[measure]));
  const slices = SLICES.filter((slice) => slice !== 'all').map((slice) => [slice, sliceOf(slice)] as const);

  return {
    ranker,
    protocol,
    baseline,
    hours: records.filter((record) => record.slices.all?.predictions).length,
    unscored: records.reduce((sum, record) => sum + record.unscored, 0),
    ...sliceOf('all'),
    median: everyMetric((name) => quantiles(hourlyMeans(series, name), [0.5])?.[0] ?? null),
    candidates: meanOf('candidates'),
    recall: meanOf('recall'),
    coverage: meanOf('coverage'),
    novelty: meanOf('novelty'),
    diversity: meanOf('diversity'),
    slices: Object.fromEntries(slices.filter(([, slice]) => slice.predictions > 0)),
  };
}

/** Only hours in which both were scored count, since a workspace's rankers can change. */
function marginOver(reference: Series, series: Series, metric: HeadlineMetric, seed: number): Margin | null {
  const paired: PairedHour[] = [];
  for (const [start, { slices }] of series.hours) {
    const ranker = metricOf(slices.all, metric);
    const baseline = metricOf(reference.hours.get(start)?.slices.all, metric);
    if (ranker !== null && baseline !== null) paired.push({ predictions: slices.all!.predictions, ranker, baseline });
  }
  return paired.length > 0 ? { over: reference.ranker, ...pairedBootstrap(paired, seed) } : null;
}

/** The figures of every ranker under every protocol. `hours` are in time order. */
export function summariseResults(
  hours: readonly HourRecord[],
  seed: number,
  variants: Settings['variants'] = {},
): ResultSummary[] {
  const all = seriesOf(hours).map((series) => ({ series, figures: addUp(series) }));
  return all.map(({ series, figures }) => {
    const baselines = all.filter(
      ({ figures: other }) => other.baseline && other.protocol === series.protocol && other.predictions > 0,
    );
    const margin = byHeadlineMetric((metric) => {
      const [best] = baselines.toSorted((a, b) => b.figures.metrics[metric]! - a.figures.metrics[metric]!);
      return best && best.series !== series ? marginOver(best.series, series, metric, seed) : null;
    });
    const varied = all.find(
      ({ series: other }) => other.protocol === series.protocol && other.ranker === variants[series.ranker]?.ranker,
    );
    const variantMargin = byHeadlineMetric((metric) =>
      varied ? marginOver(varied.series, series, metric, seed) : null,
    );
    return { ...figures, margin, variantMargin };
  });
}
