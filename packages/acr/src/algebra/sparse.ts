import { infer, type SparseMatrix, sparseTensor, type Weight } from '@nextread/shared/tensor';

export interface SparseRow {
  readonly columns: Int32Array;
  readonly values: Float32Array;
}

export function stackRows(rows: readonly SparseRow[], width: number): SparseMatrix {
  const values = new Float32Array(rows.reduce((count, row) => count + row.values.length, 0));
  const places = new Int32Array(2 * values.length);
  let at = 0;
  rows.forEach(({ columns, values: rowValues }, row) => {
    values.set(rowValues, at);
    for (let i = 0; i < columns.length; i++, at++) {
      places[2 * at] = row;
      places[2 * at + 1] = columns[i]!;
    }
  });
  return { shape: [rows.length, width], places, values };
}

/**
 * Renumbers `numbers` (every `step`th, ending with the last) from 0, in place, and returns the old
 * number of each new one. A batch can then work on just the rows of a table that it uses.
 */
export function renumber(numbers: Int32Array, bound: number, step = 1): Int32Array {
  const renumbered = new Int32Array(bound);
  for (let at = step - 1; at < numbers.length; at += step) renumbered[numbers[at]!] = 1;
  const used: number[] = [];
  // Row 0 always stays, since TensorFlow refuses an empty table.
  for (let old = 0; old < bound; old++) if (old === 0 || renumbered[old]) renumbered[old] = used.push(old) - 1;
  for (let at = step - 1; at < numbers.length; at += step) numbers[at] = renumbered[numbers[at]!]!;
  return new Int32Array(used);
}

/** `stackRows`, without the columns that no row uses. `used` lists those that are left. */
export function stackUsedColumns(rows: readonly SparseRow[], width: number): SparseMatrix & { used: Int32Array } {
  const { places, values } = stackRows(rows, width);
  const used = renumber(places, width, 2);
  return { shape: [rows.length, used.length], places, values, used };
}

/** `sparse · matrix`, or `sparseᵀ · matrix`, for a caller that holds arrays. */
export const product = (sparse: SparseMatrix, matrix: Weight, options?: { transposed: boolean }): Float32Array =>
  infer({ matrix }, (tensors) => sparseTensor(sparse)(tensors.matrix, options));
