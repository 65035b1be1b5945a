/** Runs a suite on two builds in turn, so that both meet the same machine in the same state. */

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

export async function compare(run: (cli: string) => Promise<unknown>, cli: string, against: string) {
  const other = await run(against);
  const own = await run(cli);
  return { own, other, otherOverOwn: costRatios(own, other) };
}
