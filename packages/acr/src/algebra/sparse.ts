import { infer, type SparseMatrix, sparseTensor, type Weight } from '@nextread/shared/tensor';

export interface SparseRow {
  readonly columns: Int32Array;
  readonly values: Float32Array;
}

export function stackRows(rows: readonly SparseRow[], width: number): SparseMatrix {
  const values = new Float32Array(rows.reduce((count, row) => count + row.values.length, 0));
  const indices = new Int32Array(2 * values.length);
  let offset = 0;
  rows.forEach(({ columns, values: rowValues }, row) => {
    values.set(rowValues, offset);
    for (let i = 0; i < columns.length; i++, offset++) {
      indices[2 * offset] = row;
      indices[2 * offset + 1] = columns[i]!;
    }
  });
  return { shape: [rows.length, width], indices, values };
}

/**
 * Compacts the indices in `numbers` to 0..n in place, and returns the old index of each new one, so that a batch can
 * gather only the table rows that it uses. With a `step`, only the last index of each group of `step` is changed.
 */
export function renumber(numbers: Int32Array, bound: number, step = 1): Int32Array {
  const renumbered = new Int32Array(bound);
  for (let offset = step - 1; offset < numbers.length; offset += step) renumbered[numbers[offset]!] = 1;
  const used: number[] = [];
  // Row 0 always stays, since TensorFlow refuses an empty table.
  for (let old = 0; old < bound; old++) if (old === 0 || renumbered[old]) renumbered[old] = used.push(old) - 1;
  for (let offset = step - 1; offset < numbers.length; offset += step) numbers[offset] = renumbered[numbers[offset]!]!;
  return new Int32Array(used);
}

/** `stackRows`, without the columns that no row uses. `used` lists those that are left. */
export function stackUsedColumns(rows: readonly SparseRow[], width: number): SparseMatrix & { used: Int32Array } {
  const { indices, values } = stackRows(rows, width);
  const used = renumber(indices, width, 2);
  return { shape: [rows.length, used.length], indices, values, used };
}

/** `sparse · matrix`, or `sparseᵀ · matrix`, for a caller that holds arrays. */
export const product = (sparse: SparseMatrix, matrix: Weight, options?: { transposed: boolean }): Float32Array =>
  infer({ matrix }, (tensors) => sparseTensor(sparse)(tensors.matrix, options));
