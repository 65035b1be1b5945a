/** The ranking metrics, for predictions that each have one right answer. */
import type { RankCounts } from './record.ts';

const CUTOFFS = [5, 10, 20] as const;

/** What a prediction earns when its target is at `rank` in a list of `k`. Beyond `k` it earns nothing. */
const GAINS = {
  hr: () => 1,
  mrr: (rank: number) => 1 / rank,
  ndcg: (rank: number) => 1 / Math.log2(rank + 1),
  recall: () => 1,
  precision: (_: number, k: number) => 1 / k,
  // The harmonic mean of a recall of 1 and a precision of 1/k.
  f1: (_: number, k: number) => 2 / (k + 1),
};

export type MetricName = `${keyof typeof GAINS}@${(typeof CUTOFFS)[number]}`;
/** A metric has no value where there was no prediction. */
export type Metrics = Record<MetricName, number | null>;

const GAIN_BY_RANK = new Map(
  Object.entries(GAINS).flatMap(([name, gain]) =>
    CUTOFFS.map((k) => [`${name}@${k}` as MetricName, Array.from({ length: k }, (_, i) => gain(i + 1, k))] as const),
  ),
);

/** The mean of a metric over the predictions counted. */
export function metricOf(counts: RankCounts | undefined, name: MetricName): number | null {
  if (!counts?.predictions) return null;
  const gains = GAIN_BY_RANK.get(name)!;
  let total = 0;
  for (let i = 0; i < Math.min(gains.length, counts.hits.length); i++) total += gains[i]! * counts.hits[i]!;
  return total / counts.predictions;
}

export const everyMetric = (value: (name: MetricName) => number | null): Metrics =>
  Object.fromEntries([...GAIN_BY_RANK.keys()].map((name) => [name, value(name)])) as Metrics;

/** What ranking `candidates` articles at random would earn. A mean number of candidates need not be whole. */
export const chanceOf = (candidates: number, name: MetricName): number | null =>
  metricOf({ predictions: candidates, hits: new Array(Math.floor(candidates)).fill(1) }, name);

export function poolCounts(parts: Iterable<RankCounts | undefined>): RankCounts {
  const pooled: RankCounts = { predictions: 0, hits: [] };
  for (const part of parts) {
    if (!part) continue;
    pooled.predictions += part.predictions;
    for (let i = 0; i < part.hits.length; i++) pooled.hits[i] = (pooled.hits[i] ?? 0) + part.hits[i]!;
  }
  return pooled;
}
