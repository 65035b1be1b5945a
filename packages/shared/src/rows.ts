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
