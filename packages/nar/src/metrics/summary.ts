/** Adds hour records up into the figures for a period. */
import { type Comparison, type PairedHour, pairedBootstrap } from './bootstrap.ts';
import { everyMetric, type Metrics, metricOf, poolCounts } from './ranking.ts';
import { type HourRecord, PROTOCOLS, type ProtocolName, type ResultRecord, SLICES, type Slice } from './record.ts';
import { pooledMean, quantiles } from './statistics.ts';

/** The metrics on which rankers are compared with the baselines. */
export const HEADLINE_METRICS = ['hr@5', 'mrr@5'] as const;
export type HeadlineMetric = (typeof HEADLINE_METRICS)[number];

export const byHeadlineMetric = <Value>(value: (metric: HeadlineMetric) => Value): Record<HeadlineMetric, Value> => ({
  'hr@5': value('hr@5'),
  'mrr@5': value('mrr@5'),
});

/** One ranker under one protocol, by the start of each hour in which it was scored. */
export interface Series {
  readonly ranker: string;
  readonly protocol: ProtocolName;
  readonly baseline: boolean;
  readonly hours: Map<number, ResultRecord>;
}

export interface Margin extends Comparison {
  /** The baseline with the highest pooled mean on this metric and protocol. */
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
  /** Medians of the hourly means. */
  readonly median: Metrics;
  /** Null for the best baseline itself, and where there is none to compare with. */
  readonly margin: Record<HeadlineMetric, Margin | null>;
  readonly candidates: number | null;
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

function addUp({ ranker, protocol, baseline, hours }: Series): Omit<ResultSummary, 'margin'> {
  const records = [...hours.values()];
  const sliceOf = (slice: Slice) => {
    const counts = poolCounts(records.map((record) => record.slices[slice]));
    return { predictions: counts.predictions, metrics: everyMetric((name) => metricOf(counts, name)) };
  };
  const meanOf = (measure: 'candidates' | 'coverage' | 'novelty' | 'diversity') =>
    pooledMean(records.map((record) => record[measure]));
  const hourly = records.map((record) => record.slices.all).filter((counts) => counts?.predictions);
  const slices = SLICES.filter((slice) => slice !== 'all').map((slice) => [slice, sliceOf(slice)] as const);

  return {
    ranker,
    protocol,
    baseline,
    hours: hourly.length,
    unscored: records.reduce((sum, record) => sum + record.unscored, 0),
    ...sliceOf('all'),
    median: everyMetric((name) => {
      const means = hourly.map((counts) => metricOf(counts, name));
      return quantiles(means, [0.5])?.[0] ?? null;
    }),
    candidates: meanOf('candidates'),
    coverage: meanOf('coverage'),
    novelty: meanOf('novelty'),
    diversity: meanOf('diversity'),
    slices: Object.fromEntries(slices.filter(([, slice]) => slice.predictions > 0)),
  };
}

/** Only hours in which both were scored count, since a workspace's rankers can change. */
function marginOver(best: Series, series: Series, metric: HeadlineMetric, seed: number): Margin | null {
  const paired: PairedHour[] = [];
  for (const [start, { slices }] of series.hours) {
    const ranker = metricOf(slices.all, metric);
    const baseline = metricOf(best.hours.get(start)?.slices.all, metric);
    if (ranker !== null && baseline !== null) paired.push({ predictions: slices.all!.predictions, ranker, baseline });
  }
  return paired.length > 0 ? { over: best.ranker, ...pairedBootstrap(paired, seed) } : null;
}

/** The figures of every ranker under every protocol. `hours` are in time order. */
export function summariseResults(hours: readonly HourRecord[], seed: number): ResultSummary[] {
  const all = seriesOf(hours).map((series) => ({ series, figures: addUp(series) }));
  return all.map(({ series, figures }) => {
    const baselines = all.filter(
      ({ figures: other }) => other.baseline && other.protocol === series.protocol && other.predictions > 0,
    );
    const margin = byHeadlineMetric((metric) => {
      const [best] = baselines.toSorted((a, b) => b.figures.metrics[metric]! - a.figures.metrics[metric]!);
      return best && best.series !== series ? marginOver(best.series, series, metric, seed) : null;
    });
    return { ...figures, margin };
  });
}
