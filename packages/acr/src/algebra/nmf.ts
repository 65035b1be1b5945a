/** Non-negative matrix factorisation, by coordinate descent (Cichocki and Phan, 2009). */
import type { Random } from '@nextread/shared';
import { infer, raw, type SparseMatrix, type Weight, zeroWeight } from '@nextread/shared/tensor';
import { product } from './sparse.ts';

const ITERATIONS = 25;
const INFERENCE_SWEEPS = 10;

/** Finds `count` components, as [columns, count], whose non-negative combinations approximate the rows of `matrix`. */
export function factorize(matrix: SparseMatrix, count: number, random: Random): Weight {
  const [rows, columns] = matrix.shape;
  const coefficients = zeroWeight(rows, count);
  const components = zeroWeight(columns, count);
  // Each component starts as the sum of a disjoint set of rows, so that none is empty or equal to another.
  const order = random.shuffle(Array.from({ length: rows }, (_, row) => row));
  for (const [i, row] of order.entries()) coefficients.values[row * count + (i % count)] = 1;
  for (let round = 0; round < ITERATIONS; round++) {
    sweep(components.values, product(matrix, coefficients, { transposed: true }), gramOf(coefficients), count);
    sweep(coefficients.values, product(matrix, components), gramOf(components), count);
  }
  return withUnitColumns(components);
}

/** The non-negative coefficients of `components` that best approximate each row of `matrix`: [rows, components]. */
export function coefficientsOf(matrix: SparseMatrix, components: Weight): Float32Array {
  const projections = product(matrix, components);
  const gram = gramOf(components);
  const coefficients = new Float32Array(projections.length);
  for (let pass = 0; pass < INFERENCE_SWEEPS; pass++) sweep(coefficients, projections, gram, components.shape[1]!);
  return coefficients;
}

const gramOf = (factor: Weight): Float32Array =>
  infer({ factor }, (tensors) => raw.productOfColumns(tensors.factor, tensors.factor));

/** One sweep of coordinate descent on `factor`, given the data projected on the other factor, and its Gram matrix. */
function sweep(factor: Float32Array, projections: Float32Array, gram: Float32Array, count: number): void {
  const residual = new Float64Array(count);
  const subtract = (component: number, amount: number) => {
    if (amount !== 0) for (let i = 0; i < count; i++) residual[i]! -= amount * gram[component * count + i]!;
  };
  for (let start = 0; start < factor.length; start += count) {
    for (let component = 0; component < count; component++) residual[component] = projections[start + component]!;
    for (let component = 0; component < count; component++) subtract(component, factor[start + component]!);
    for (let component = 0; component < count; component++) {
      const old = factor[start + component]!;
      const size = gram[component * count + component]!;
      factor[start + component] = size > 0 ? Math.max(0, old + residual[component]! / size) : 0;
      subtract(component, factor[start + component]! - old);
    }
  }
}

function withUnitColumns(components: Weight): Weight {
  const count = components.shape[1]!;
  const gram = gramOf(components);
  const values = components.values.map((value, i) => value && value / Math.sqrt(gram[(i % count) * (count + 1)]!));
  return { shape: components.shape, values };
}
