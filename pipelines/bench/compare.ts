/** Runs a suite on two builds in turn, so that both meet the same machine in the same state. */
import { quantiles } from '@nextread/nar';

/** The figures of which less is better. */
const COSTS = /seconds|milliseconds|microseconds|megabytes|^(p50|p90|p99|poster|follower)$/i;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Each cost in `other` over the same one in `own`, in their shape. 2 means that `own` takes half as much. */
function costRatios(own: unknown, other: unknown): object | undefined {
  if (!isObject(own) || !isObject(other)) return undefined;
  const ratios = Object.entries(own).flatMap(([name, value]) => {
    const theirs = other[name];
    const isCost = typeof value === 'number' && typeof theirs === 'number' && COSTS.test(name);
    const ratio = isCost ? theirs / value : name === 'overTime' ? undefined : costRatios(value, theirs);
    return ratio === undefined ? [] : [[name, ratio]];
  });
  return ratios.length > 0 ? Object.fromEntries(ratios) : undefined;
}

/** The median of each figure in `results`, in their shape, over the results that have it. */
function medians(results: readonly unknown[]): unknown {
  const [first] = results;
  if (typeof first === 'number') return quantiles(results as number[], [0.5])![0];
  if (!isObject(first)) return first;
  const objects = results.filter(isObject);
  const names = [...new Set(objects.flatMap(Object.keys))];
  const medianOf = (name: string) => medians(objects.filter((one) => name in one).map((one) => one[name]));
  return Array.isArray(first) ? names.map(medianOf) : Object.fromEntries(names.map((name) => [name, medianOf(name)]));
}

/** Each round runs the other build and then this one. The ratios are medians of the rounds' own. */
export async function compare(run: (cli: string) => Promise<unknown>, cli: string, against: string, rounds: number) {
  const results = [];
  for (let round = 0; round < rounds; round++) {
    const other = await run(against);
    const own = await run(cli);
    results.push({ own, other, otherOverOwn: costRatios(own, other) });
  }
  return medians(results);
}
