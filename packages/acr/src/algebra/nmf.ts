/** Non-negative matrix factorisation, by coordinate descent (Cichocki and Phan, 2009). */
import type { Random } from '@nextread/shared';
import { infer, raw, type SparseMatrix, type Weight, zeroWeight } from '@nextread/shared/tensor';
import { product } from './sparse.ts';

const ROUNDS = 25;
const SWEEPS_TO_SETTLE = 10;

/** `count` parts, as the columns of [columns, count], whose non-negative mixes come close to the rows of `matrix`. */
export function factorize(matrix: SparseMatrix, count: number, random: Random): Weight {
  const [rows, columns] = matrix.shape;
  const mixes = zeroWeight(rows, count);
  const parts = zeroWeight(columns, count);
  // Each part starts as the sum of its own share of the rows, so none starts empty or like another.
  const order = random.shuffle(Array.from({ length: rows }, (_, row) => row));
  for (const [at, row] of order.entries()) mixes.values[row * count + (at % count)] = 1;
  for (let round = 0; round < ROUNDS; round++) {
    sweep(parts.values, product(matrix, mixes, { transposed: true }), gramOf(mixes), count);
    sweep(mixes.values, product(matrix, parts), gramOf(parts), count);
  }
  return withUnitColumns(parts);
}

/** The non-negative mix of `parts` that comes closest to each row of `matrix`: [rows, parts]. */
export function mixesOf(matrix: SparseMatrix, parts: Weight): Float32Array {
  const overlaps = product(matrix, parts);
  const gram = gramOf(parts);
  const mixes = new Float32Array(overlaps.length);
  for (let pass = 0; pass < SWEEPS_TO_SETTLE; pass++) sweep(mixes, overlaps, gram, parts.shape[1]!);
  return mixes;
}

const gramOf = (factor: Weight): Float32Array =>
  infer({ factor }, (tensors) => raw.productOfColumns(tensors.factor, tensors.factor));

/** Moves each element of `factor` in turn to its best value, given the other factor's overlaps and Gram matrix. */
function sweep(factor: Float32Array, overlaps: Float32Array, gram: Float32Array, count: number): void {
  const unexplained = new Float64Array(count);
  const explain = (part: number, amount: number) => {
    if (amount !== 0) for (let at = 0; at < count; at++) unexplained[at]! -= amount * gram[part * count + at]!;
  };
  for (let start = 0; start < factor.length; start += count) {
    for (let part = 0; part < count; part++) unexplained[part] = overlaps[start + part]!;
    for (let part = 0; part < count; part++) explain(part, factor[start + part]!);
    for (let part = 0; part < count; part++) {
      const old = factor[start + part]!;
      const size = gram[part * count + part]!;
      factor[start + part] = size > 0 ? Math.max(0, old + unexplained[part]! / size) : 0;
      explain(part, factor[start + part]! - old);
    }
  }
}

function withUnitColumns(parts: Weight): Weight {
  const count = parts.shape[1]!;
  const gram = gramOf(parts);
  const values = parts.values.map((value, at) => value && value / Math.sqrt(gram[(at % count) * (count + 1)]!));
  return { shape: parts.shape, values };
}
