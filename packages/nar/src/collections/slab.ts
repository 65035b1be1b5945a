/** Numbers in a slab. */
const SLAB = 2 ** 12;

/**
 * Returns a function that gives short arrays of zeros, as views of a larger one. An array with memory of its own costs
 * more to make and to collect than most uses of it. A view keeps its whole slab alive, so none should be kept for long.
 */
export function slabAllocator<Numbers extends Float32Array | Int32Array>(
  Numbers: new (length: number) => Numbers,
): (length: number) => Numbers {
  let slab = new Numbers(0);
  let used = 0;
  return (length) => {
    if (used + length > slab.length) {
      slab = new Numbers(Math.max(SLAB, length));
      used = 0;
    }
    used += length;
    return slab.subarray(used - length, used) as Numbers;
  };
}
