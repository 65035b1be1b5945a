/** The layers that only rankers need. Tests check every gradient against tfjs's own. */
import {
  exp,
  kernel,
  raw,
  reciprocal,
  type SparseMatrix,
  sparseTensor,
  sumRows,
  type Tensor,
  tidy,
  weigh,
  wholes,
  withGradient,
} from '@nextread/shared/tensor';

/** Rows of a table to add up: the indices are each a bag and a row, and the values their weights. */
export interface Bags extends Omit<SparseMatrix, 'shape'> {
  readonly count: number;
}

/** [table rows, width] → [bags, width]. An empty bag gives zeros. */
export const sumBags = (table: Tensor, { count, indices, values }: Bags): Tensor =>
  sumRows({ shape: [count, table.shape[0]!], indices, values }, table);

/** For each bag, the mean of its rows of `values`, weighted by the softmax of their `logits` ([rows, 1], bounded). */
export function attend(values: Tensor, logits: Tensor, bags: Bags): Tensor {
  const powers = exp(logits);
  return weigh(sumBags(weigh(values, powers), bags), reciprocal(sumBags(powers, bags)));
}

/** `gather`, where `owners` is in rising order. That makes its gradient a third of the cost. */
export function repeat(table: Tensor, owners: Int32Array): Tensor {
  return withGradient([table], () => {
    const rows = wholes(owners);
    return {
      value: raw.gather(table, rows),
      backward: (gradient) => [raw.withRows(kernel('SegmentSum', [gradient, rows]), table.shape[0]!)],
    };
  });
}

/** `dotRows`, where `data` needs no gradient. */
export const dotData = (data: Tensor, weights: Tensor): Tensor =>
  withGradient([weights], () => ({
    value: raw.dotRows(data, weights),
    backward: (gradient) => [raw.multiply(data, gradient)],
  }));

/** Copying out both rows of one pair costs about as much as this many cells of a product of all with all. */
const PAIR_COST = 50;

/** The dot product of `queries[owners[i]]` and `table[candidates[i]]` for each i: [pairs, 1]. */
export function match(
  queries: Tensor,
  table: Tensor,
  { owners, candidates }: { owners: Int32Array; candidates: Int32Array },
): Tensor {
  const shape = [queries.shape[0]!, table.shape[0]!] as const;
  const byPairs = () => raw.dotRows(raw.gather(queries, wholes(owners)), raw.gather(table, wholes(candidates)));
  const byProduct = () => {
    const cells = new Int32Array(owners.length);
    for (let i = 0; i < cells.length; i++) cells[i] = owners[i]! * shape[1] + candidates[i]!;
    return raw.gather(raw.reshape(raw.productOfRows(queries, table), [-1, 1]), wholes(cells));
  };
  return withGradient([queries, table], () => ({
    value: tidy(PAIR_COST * owners.length < shape[0] * shape[1] ? byPairs : byProduct),
    backward(gradient) {
      const indices = new Int32Array(2 * owners.length);
      for (let i = 0; i < owners.length; i++) {
        indices[2 * i] = owners[i]!;
        indices[2 * i + 1] = candidates[i]!;
      }
      const gradients = sparseTensor({ shape, indices, values: gradient.read() });
      return [gradients(table), gradients(queries, { transposed: true })];
    },
  }));
}
