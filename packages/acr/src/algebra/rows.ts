export const rowOf = (values: Float32Array, width: number, row: number): Float32Array =>
  values.subarray(row * width, (row + 1) * width);

/** Splits `items` into chunks of `size`. The last may be shorter. */
export function* chunks<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
