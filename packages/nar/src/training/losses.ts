/** Each takes scores as `Output` gives them in training, and returns the mean loss over the predictions. */
import {
  dotRows,
  floats,
  gather,
  log,
  mean,
  reshape,
  scale,
  sigmoid,
  softmax,
  softmaxLoss,
  softplus,
  square,
  subtract,
  type Tensor,
} from '@nextread/shared/tensor';

/** The softmax over the target and its negatives, with the logQ correction. */
export function sampledSoftmax(scores: Tensor, logQ: Float32Array, predictions: number): Tensor {
  const logits = subtract(scores, floats(logQ, ...scores.shape));
  return softmaxLoss(reshape(logits, predictions, -1), new Int32Array(predictions));
}

/** The negatives' scores, and how far the target is ahead of each: both [predictions, negatives]. */
function margins(scores: Tensor, predictions: number): { negatives: Tensor; ahead: Tensor } {
  const count = scores.size / predictions - 1;
  const targets = new Int32Array(predictions * count).map((_, pair) => Math.floor(pair / count) * (count + 1));
  const pick = (rows: Int32Array) => reshape(gather(scores, rows), predictions, count);
  const negatives = pick(targets.map((target, pair) => target + 1 + (pair % count)));
  return { negatives, ahead: subtract(pick(targets), negatives) };
}

/** −log σ(target − negative) (Rendle et al., 2009). */
export const bpr = (scores: Tensor, predictions: number): Tensor =>
  mean(softplus(scale(margins(scores, predictions).ahead, -1)));

/** −log Σ s·σ(target − negative) + λ Σ s·negative², where s is the negatives' softmax (Hidasi and Karatzoglou, 2018). */
export function bprMax(scores: Tensor, predictions: number, lambda: number): Tensor {
  const { negatives, ahead } = margins(scores, predictions);
  const shares = softmax(negatives);
  const chance = scale(dotRows(shares, sigmoid(ahead)), 1, 1e-12);
  return mean(subtract(scale(dotRows(shares, square(negatives)), lambda), log(chance)));
}
