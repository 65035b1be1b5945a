import { createRequire } from 'node:module';
import { FLOAT32 } from './elementwise.ts';
import { checkIndex, checkShapes, compute, filled, HeapArray, shapeAddress, wasm } from './heap.ts';
import { addScaled } from './reductions.ts';

export function transpose(x: HeapArray): HeapArray {
  const output = new HeapArray([x.width, x.rows]);
  if (x.size > 0) wasm.asm.Transpose(x.id, shapeAddress(0, x.shape), 2, FLOAT32, output.id, shapeAddress(1, [1, 0]), 2);
  return output;
}

/** `a · b`. The compiled kernel has flags for transposed inputs, but with them it is ten times slower. */
export function product(a: HeapArray, b: HeapArray): HeapArray {
  checkShapes(a.shape.length === 2 && b.shape.length === 2 && a.width === b.rows, a, b);
  if (a.size === 0 || b.size === 0) return filled([a.rows, b.width], 0);
  const output = new HeapArray([a.rows, b.width]);
  const [first, second] = [shapeAddress(0, [1, a.rows, a.width]), shapeAddress(1, [1, b.rows, b.width])];
  wasm.asm.BatchMatMul(a.id, first, 3, b.id, second, 3, 0, 0, output.id);
  return output;
}

/** `a · bᵀ`. The transpose is kept, since a recurrent cell multiplies by the same weights at each step. */
export function productOfRows(a: HeapArray, b: HeapArray): HeapArray {
  b.transposed ??= transpose(b).keep();
  return product(a, b.transposed);
}

/** `sparse · dense`, or `sparseᵀ · dense`. `indices` holds the row and the column of each of the sparse `values`. */
export function sparseProduct(
  [indices, values, shape, dense]: readonly [HeapArray, HeapArray, HeapArray, HeapArray],
  transposed: boolean,
): HeapArray {
  const [outer, inner] = transposed ? [1, 0] : [0, 1];
  const rows = shape.integers[outer]!;
  checkShapes(shape.integers[inner] === dense.rows && indices.rows === values.size, indices, values, dense);
  return compute([rows, dense.width], (output) => {
    const [cells, factors, { floats, rows: columns, width }] = [indices.integers, values.floats, dense];
    output.fill(0);
    for (let i = 0; i < factors.length; i++) {
      const to = checkIndex(cells[2 * i + outer]!, rows) * width;
      addScaled(output, to, floats, checkIndex(cells[2 * i + inner]!, columns) * width, width, factors[i]!);
    }
  });
}

function dot(values: Float32Array, first: number, second: number, count: number): number {
  let total = 0;
  for (let i = 0; i < count; i++) total += values[(first + i) | 0]! * values[(second + i) | 0]!;
  return total;
}

/** A vector that keeps less than this share of its length when the basis is projected out has lost digits. */
const MUCH_SHORTER = 0.1;
/** One that keeps less than this is rounding error. */
const NOTHING_LEFT = 1e-6;

/**
 * Q and R of a matrix that is not wider than it is tall, by modified Gram-Schmidt with reorthogonalisation.
 * Where a column depends on those before it, Q has zeros. TensorFlow has an arbitrary unit vector there.
 */
export function qr(x: HeapArray): HeapArray[] {
  checkShapes(x.rows >= x.width, x);
  const basis = transpose(x);
  const { floats, width: length } = basis;
  for (let start = 0; start < floats.length; start += length) {
    const norm = () => Math.sqrt(dot(floats, start, start, length));
    const projectOutBasis = () => {
      for (let other = 0; other < start; other += length)
        addScaled(floats, start, floats, other, length, -dot(floats, start, other, length));
    };
    const original = norm();
    projectOutBasis();
    if (norm() < MUCH_SHORTER * original) projectOutBasis();
    const factor = norm() > NOTHING_LEFT * original ? 1 / norm() : 0;
    for (let i = start; i < start + length; i++) floats[i]! *= factor;
  }
  return [transpose(basis), product(basis, x)];
}

/** The eigenvalues of a symmetric matrix in ascending order, and its eigenvectors as columns. */
export function symmetricEigen(x: HeapArray): HeapArray[] {
  // Only ACR's training comes here, so no other command waits for the library to load.
  const { EigenvalueDecomposition, Matrix }: typeof import('ml-matrix') = createRequire(import.meta.url)('ml-matrix');
  const matrix = Matrix.from1DArray(x.rows, x.width, [...x.floats]);
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(matrix, { assumeSymmetric: true });
  return [
    compute([x.rows], (output) => output.set(realEigenvalues)),
    compute(x.shape, (output) => output.set(eigenvectorMatrix.to1DArray())),
  ];
}
