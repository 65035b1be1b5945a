/** Writes the dot product of row `own` of a matrix with each of its `rows`. A pair's result does not depend on the others. */
export function dotProducts(
  values: Float32Array,
  width: number,
  own: number,
  rows: Int32Array,
  products: Float64Array,
): void {
  const start = own * width;
  let at = 0;
  // Four rows at once share the reads of `own`, and their sums do not wait for each other. That is twice as fast.
  for (; at + 4 <= rows.length; at += 4) {
    const first = rows[at]! * width;
    const second = rows[at + 1]! * width;
    const third = rows[at + 2]! * width;
    const fourth = rows[at + 3]! * width;
    let w = 0;
    let x = 0;
    let y = 0;
    let z = 0;
    for (let i = 0; i < width; i++) {
      const value = values[(start + i) | 0]!;
      w += value * values[(first + i) | 0]!;
      x += value * values[(second + i) | 0]!;
      y += value * values[(third + i) | 0]!;
      z += value * values[(fourth + i) | 0]!;
    }
    products[at] = w;
    products[at + 1] = x;
    products[at + 2] = y;
    products[at + 3] = z;
  }
  for (; at < rows.length; at++) {
    const other = rows[at]! * width;
    let sum = 0;
    for (let i = 0; i < width; i++) sum += values[(start + i) | 0]! * values[(other + i) | 0]!;
    products[at] = sum;
  }
}
