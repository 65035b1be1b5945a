import type { Random } from '@nextread/shared';
import {
  floats,
  infer,
  kernelOutputs,
  normalWeight,
  raw,
  type SparseMatrix,
  sparseTensor,
  tidy,
  type Weight,
  zeroWeight,
} from '@nextread/shared/tensor';

const OVERSAMPLING = 16;
const POWER_ITERATIONS = 3;
/** A direction with less than this share of the first one's variance is rounding error. */
const NEGLIGIBLE = 1e-5;

/**
 * The first `count` right singular vectors of `matrix`, as columns, by the randomised method of
 * Halko, Martinsson and Tropp (2011). Columns beyond the matrix's rank are zero.
 */
export function singularVectors(matrix: SparseMatrix, count: number, random: Random): Weight {
  const [rows, columns] = matrix.shape;
  if (matrix.values.length === 0) return zeroWeight(columns, count);
  const size = Math.min(count + OVERSAMPLING, rows, columns);

  const values = infer({ start: normalWeight(random, 1, rows, size) }, ({ start }) => {
    const times = sparseTensor(matrix);
    let range = start; // [rows, size]
    for (let pass = 0; pass < POWER_ITERATIONS; pass++) {
      range = tidy(() => kernelOutputs('Qr', [times(times(range, { transposed: true }))], 2)[0]!);
    }
    const sketch = times(range, { transposed: true }); // [columns, size]
    const [variances, rotation] = kernelOutputs('SelfAdjointEigV2', [raw.productOfColumns(sketch, sketch)], 2);
    return raw.product(sketch, floats(leadingDirections(variances!.read(), rotation!.read(), count), size, count));
  });
  return { shape: [columns, count], values };
}

/** Takes eigenvectors in columns, in ascending order. Returns the top `count`, each over √eigenvalue: [size, count]. */
function leadingDirections(variances: Float32Array, rotation: Float32Array, count: number): Float32Array {
  const size = variances.length;
  return new Float32Array(size * count).map((_, cell) => {
    const [row, from] = [Math.floor(cell / count), size - 1 - (cell % count)];
    const isWithinRank = from >= 0 && variances[from]! > NEGLIGIBLE * variances[size - 1]!;
    return isWithinRank ? rotation[row * size + from]! / Math.sqrt(variances[from]!) : 0;
  });
}
