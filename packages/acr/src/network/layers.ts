import type { Random } from '@nextread/shared';
import { dense, floats, gather, kernel, type Tensor, tf, withGradient } from '@nextread/shared/tensor';
import { multiply, type SparseMatrix } from '../algebra/sparse.ts';

/** `sparse · table`, where `sparse` is data. */
export function sumRows(sparse: SparseMatrix, table: Tensor): Tensor {
  return withGradient([table], () => ({
    value: multiply(sparse, table),
    backward: (gradient) => [multiply(sparse, gradient, { transposed: true })],
  }));
}

/** `rows` are in rising order. */
export function selectRows(input: Tensor, rows: Int32Array): Tensor {
  return rows.length === input.shape[0] ? input : gather(input, rows);
}

/** Zeroes a `share` of `values` at random, in place, and scales the rest to make up for it. */
function thin(values: Float32Array, share: number, noise: Random): Float32Array {
  for (let at = 0; at < values.length; at++) values[at]! *= Number(noise.uniform() >= share) / (1 - share);
  return values;
}

/** `dropout`, for data. */
export const dropValues = (sparse: SparseMatrix, share: number, noise?: Random): SparseMatrix =>
  noise ? { ...sparse, values: thin(sparse.values.slice(), share, noise) } : sparse;

/** Hides a `share` of `input`. Without `noise`, as outside training, it hides nothing. */
export function dropout(input: Tensor, share: number, noise?: Random): Tensor {
  if (!noise || share === 0) return input;
  const values = thin(new Float32Array(input.size).fill(1), share, noise);
  return withGradient([input], () => {
    const mask = floats(values, ...input.shape);
    return { value: kernel('Mul', [input, mask]), backward: (gradient) => [kernel('Mul', [gradient, mask])] };
  });
}

const BLOCK = 64;

/**
 * `dense`, with each row's result independent of the others to the last bit. TensorFlow picks its
 * order of summing by the shape of a product, so this always gives it the same shape.
 */
export function steadyDense(input: Tensor, weight: Tensor, bias: Tensor): Tensor {
  const [rows, width] = input.shape as [number, number];
  const blocks = Math.ceil(rows / BLOCK);
  const padded = tf.concat([input, tf.zeros([blocks * BLOCK - rows, width])]);
  const outputs = Array.from({ length: blocks }, (_, at) => dense(tf.slice(padded, at * BLOCK, BLOCK), weight, bias));
  return tf.slice(tf.concat(outputs), 0, rows);
}

/** The cross-entropy of sigmoid(logits) and `targets`, which are 0 or 1: summed in each row, averaged over rows. */
export function sigmoidLoss(logits: Tensor, targets: Float32Array): Tensor {
  return withGradient([logits], () => {
    const wanted = floats(targets, ...logits.shape);
    const rows = logits.shape[0]!;
    const losses = kernel('Sub', [kernel('Softplus', [logits]), kernel('Mul', [logits, wanted])]);
    return {
      value: tf.div(tf.sum(losses), rows),
      backward: (gradient) => [tf.mul(tf.sub(tf.sigmoid(logits), wanted), tf.div(gradient, rows))],
    };
  });
}

/** The mean of 1 − cosine between each row and its row of `directions`, which has length 1 or 0. */
export function cosineLoss(input: Tensor, directions: Tensor): Tensor {
  const inverseLengths = tf.rsqrt(tf.add(tf.sum(tf.square(input), 1), 1e-6));
  return tf.sub(1, tf.mean(tf.mul(tf.sum(tf.mul(input, directions), 1), inverseLengths)));
}
