import type { Random } from '@nextread/shared';
import { infer, kernel, kernelOutputs, normalWeight, tf, type Weight, zeroWeight } from '@nextread/shared/tensor';
import { multiply, type SparseMatrix } from './sparse.ts';

const SPARE_DIRECTIONS = 16;
const POWER_ITERATIONS = 3;
/** A direction with less than this share of the first one's variance is rounding error. */
const NEGLIGIBLE = 1e-5;

/**
 * The first `count` right singular vectors of `matrix`, as columns, by the randomised method of
 * Halko, Martinsson and Tropp (2011). Columns beyond the matrix's rank are zero.
 */
export function singularVectors(matrix: SparseMatrix, count: number, random: Random): Weight {
  const [rows, columns] = matrix.shape;
  const basis = zeroWeight(columns, count);
  if (matrix.values.length === 0) return basis;
  const size = Math.min(count + SPARE_DIRECTIONS, rows, columns);
  const kept = Math.min(count, size);

  const values = infer({ start: normalWeight(random, 1, rows, size) }, ({ start }) => {
    let range = start; // [rows, size]
    for (let pass = 0; pass < POWER_ITERATIONS; pass++) {
      range = tf.tidy(() => {
        const stretched = multiply(matrix, multiply(matrix, range, { transposed: true }));
        return kernelOutputs('Qr', [stretched], 2)[0]!;
      });
    }
    const sketch = multiply(matrix, range, { transposed: true }); // [columns, size]
    const gram = kernel('MatMul', [sketch, sketch], { transpose_a: true });
    const [variances, rotation] = kernelOutputs('SelfAdjointEigV2', [gram], 2); // smallest first
    const scales = variances!
      .dataSync<'float32'>()
      .map((variance, _, all) => (variance > NEGLIGIBLE * all[size - 1]! ? variance ** -0.5 : 0));
    const leading = tf.slice(tf.reverse(tf.mul(rotation!, scales), 1), [0, 0], [size, kept]);
    return kernel('MatMul', [
      sketch,
      tf.pad(leading, [
        [0, 0],
        [0, count - kept],
      ]),
    ]);
  });
  basis.values.set(values);
  return basis;
}
