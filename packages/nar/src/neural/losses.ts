/** Each takes scores as `Output` gives them in training, and returns the mean loss over the predictions. */
import { floats, softmaxLoss, type Tensor, tf } from '@nextread/shared/tensor';

const byPrediction = (scores: Tensor, predictions: number): Tensor => tf.reshape(scores, [predictions, -1]);

/** The softmax over the target and its negatives, each logit less the log of its chance of being drawn. */
export function sampledSoftmax(scores: Tensor, logChances: Float32Array, predictions: number): Tensor {
  const logits = tf.sub(scores, floats(logChances, ...scores.shape));
  return softmaxLoss(byPrediction(logits, predictions), new Int32Array(predictions));
}

function margins(scores: Tensor, predictions: number): { negatives: Tensor; margins: Tensor } {
  const rows = byPrediction(scores, predictions);
  const [target, negatives] = tf.split(rows, [1, rows.shape[1]! - 1], 1) as [Tensor, Tensor];
  return { negatives, margins: tf.sub(target, negatives) };
}

/** −log σ(target − negative) (Rendle et al., 2009). */
export const bpr = (scores: Tensor, predictions: number): Tensor =>
  tf.mean(tf.softplus(tf.neg(margins(scores, predictions).margins)));

/** −log Σ s·σ(target − negative) + λ Σ s·negative², where s is the negatives' softmax (Hidasi and Karatzoglou, 2018). */
export function bprMax(scores: Tensor, predictions: number, lambda: number): Tensor {
  const { negatives, margins: ahead } = margins(scores, predictions);
  const shares = tf.softmax(negatives);
  const overNegatives = (values: Tensor) => tf.sum(tf.mul(shares, values), 1);
  const chance = tf.add(overNegatives(tf.sigmoid(ahead)), 1e-12);
  return tf.mean(tf.sub(tf.mul(overNegatives(tf.square(negatives)), lambda), tf.log(chance)));
}
