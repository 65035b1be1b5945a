/** The `limit` values found in most of `lists`, if in at least `least`, commonest first, with those counts. */
export function commonest(lists: Iterable<Iterable<string>>, limit: number, least: number): [string, number][] {
  const counts = new Map<string, number>();
  for (const list of lists) for (const value of new Set(list)) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts]
    .filter(([, count]) => count >= least)
    .sort(([a, aCount], [b, bCount]) => bCount - aCount || (a < b ? -1 : 1))
    .slice(0, limit);
}

/** Each value's place in `values`. */
export const placesOf = (values: readonly string[]): Map<string, number> =>
  new Map(values.map((value, place) => [value, place]));
