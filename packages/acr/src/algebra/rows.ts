/** Scales each row of `values` in place to a Euclidean length of `length`. A row of zeros stays as it is. */
export function scaleRows(values: Float32Array, width: number, length = 1): Float32Array {
  for (let start = 0; start < values.length; start += width) {
    let squares = 0;
    for (let at = start; at < start + width; at++) squares += values[at]! * values[at]!;
    const scale = squares > 0 ? length / Math.sqrt(squares) : 0;
    for (let at = start; at < start + width; at++) values[at]! *= scale;
  }
  return values;
}

export const rowOf = (values: Float32Array, width: number, row: number): Float32Array =>
  values.subarray(row * width, (row + 1) * width);

/** `items` in runs of `size`. The last may be shorter. */
export function* runsOf<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
