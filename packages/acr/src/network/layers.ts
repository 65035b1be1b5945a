import type { Random } from '@nextread/shared';
import {
  concat,
  dense,
  dotRows,
  floats,
  gather,
  mean,
  normalize,
  raw,
  type SparseMatrix,
  scale,
  softplus,
  subtract,
  type Tensor,
  tidy,
  withGradient,
} from '@nextread/shared/tensor';

/** `rows` are in rising order. */
export function selectRows(input: Tensor, rows: Int32Array): Tensor {
  return rows.length === input.shape[0] ? input : gather(input, rows);
}

/** Zeroes each of `values` with probability `rate`, in place, and scales the rest to make up for it. */
function applyDropout(values: Float32Array, rate: number, random: Random): Float32Array {
  for (let at = 0; at < values.length; at++) values[at]! *= Number(random.uniform() >= rate) / (1 - rate);
  return values;
}

/** `dropout`, for data. */
export const dropValues = (sparse: SparseMatrix, rate: number, random?: Random): SparseMatrix =>
  random ? { ...sparse, values: applyDropout(sparse.values.slice(), rate, random) } : sparse;

/** Without `random`, as outside training, it changes nothing. */
export function dropout(input: Tensor, rate: number, random?: Random): Tensor {
  if (!random || rate === 0) return input;
  const values = applyDropout(new Float32Array(input.size).fill(1), rate, random);
  return withGradient([input], () => {
    const mask = floats(values, ...input.shape);
    return { value: raw.multiply(input, mask), backward: (gradient) => [raw.multiply(gradient, mask)] };
  });
}

const BLOCK = 64;

/**
 * `dense` outside training, with each row's result independent of the others to the last bit. TensorFlow picks its
 * order of summing by the shape of a product, so this always gives it the same shape.
 */
export function batchInvariantDense(input: Tensor, weight: Tensor, bias: Tensor): Tensor {
  const rows = input.shape[0]!;
  const sizes = new Array<number>(Math.ceil(rows / BLOCK)).fill(BLOCK);
  return tidy(() => {
    const blocks = raw.split(raw.withRows(input, sizes.length * BLOCK), sizes, 0);
    return raw.withRows(
      concat(
        blocks.map((block) => dense(block, weight, bias)),
        0,
      ),
      rows,
    );
  });
}

/** The cross-entropy of sigmoid(logits) and `targets`, which are 0 or 1: summed in each row, averaged over rows. */
export function sigmoidLoss(logits: Tensor, targets: Float32Array): Tensor {
  const wanted = floats(targets, ...logits.shape);
  return subtract(scale(mean(softplus(logits)), logits.shape[1]!), mean(dotRows(logits, wanted)));
}

/** The mean of 1 − cosine between each row and its row of `directions`, which has length 1 or 0. */
export const cosineLoss = (input: Tensor, directions: Tensor): Tensor =>
  scale(mean(dotRows(normalize(input), directions)), -1, 1);
