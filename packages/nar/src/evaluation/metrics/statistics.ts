import type { Sum } from './record.ts';

export type Interval = [low: number, high: number];

/** The mean over all of `sums`, or null where they count nothing. */
export function pooledMean(sums: Iterable<Sum | undefined>): number | null {
  let total = 0;
  let count = 0;
  for (const sum of sums) {
    total += sum?.total ?? 0;
    count += sum?.count ?? 0;
  }
  return count > 0 ? total / count : null;
}

/** The values below which each of `shares` of `values` lie, by linear interpolation. Nulls are left out. */
export function quantiles<const Shares extends readonly number[]>(
  values: readonly (number | null)[],
  shares: Shares,
): { -readonly [Index in keyof Shares]: number } | null {
  const sorted = new Float64Array(values.filter((value) => value !== null)).sort();
  if (sorted.length === 0) return null;
  return shares.map((share) => {
    const position = share * (sorted.length - 1);
    const below = sorted[Math.floor(position)]!;
    return below + (position % 1) * (sorted[Math.ceil(position)]! - below);
  }) as { -readonly [Index in keyof Shares]: number };
}

/** Wilson's interval for a proportion, which holds up with few trials and near 0 or 1. By default it is of 95%. */
export function proportionInterval(successes: number, trials: number, z = 1.959964): Interval | null {
  if (trials === 0) return null;
  const centre = successes + z ** 2 / 2;
  const halfWidth = z * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4);
  return [Math.max(0, (centre - halfWidth) / (trials + z ** 2)), Math.min(1, (centre + halfWidth) / (trials + z ** 2))];
}
