/** The `limit` values that occur in the most `lists`, with their counts, leaving out any below `minCount`. */
export function mostFrequent(lists: Iterable<Iterable<string>>, limit: number, minCount: number): [string, number][] {
  const counts = new Map<string, number>();
  for (const list of lists) for (const value of new Set(list)) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts]
    .filter(([, count]) => count >= minCount)
    .sort(([a, aCount], [b, bCount]) => bCount - aCount || (a < b ? -1 : 1))
    .slice(0, limit);
}

/** Maps each value to its index in `values`. */
export const indexMap = (values: readonly string[]): Map<string, number> =>
  new Map(values.map((value, index) => [value, index]));
