import { zeros } from './raw.ts';
import { floats, integers, kernel, longs, type Tensor } from './runtime.ts';
import { withGradient } from './tape.ts';

export interface SparseMatrix {
  readonly shape: readonly [rows: number, columns: number];
  /** The row and the column of each value, side by side. Values in one cell add up. */
  readonly indices: Int32Array;
  readonly values: Float32Array;
}

/** A matrix in the backend's memory. It multiplies a dense one as it is, or `transposed`. */
export type SparseTensor = (matrix: Tensor, options?: { transposed: boolean }) => Tensor;

/** Each row of a product is summed by itself, in the order of its values. */
export function sparseTensor({ shape, indices, values }: SparseMatrix): SparseTensor {
  const parts = [integers(indices, values.length, 2), floats(values, values.length), longs(...shape)];
  return (matrix, { transposed } = { transposed: false }) =>
    values.length === 0
      ? zeros(shape[transposed ? 1 : 0], matrix.shape[1]!)
      : kernel('SparseTensorDenseMatMul', [...parts, matrix], { adjoint_a: transposed });
}

/** `sparse · table`, where `sparse` is data. */
export function sumRows(sparse: SparseMatrix, table: Tensor): Tensor {
  return withGradient([table], () => {
    const times = sparseTensor(sparse);
    return { value: times(table), backward: (gradient) => [times(gradient, { transposed: true })] };
  });
}
