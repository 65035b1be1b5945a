/**
 * The Article Content Representation network of CHAMELEON (Moreira, Ferreira and da Cunha, 2018):
 * a text CNN that learns an embedding by predicting an article's labels from it. The topic vector
 * and the keywords are additions, and docs/acr.md gives the reasons.
 */
import type { Random } from '@nextread/shared';
import { dense, floats, relu, softmaxLoss, type Tensor, type Tensors, tanh, tf } from '@nextread/shared/tensor';
import { type Example, HEADS, type Head } from '../examples.ts';
import type { AcrSettings } from '../model.ts';
import type { Batch } from './batch.ts';
import { convolveAndPool } from './convolution.ts';
import { cosineLoss, dropout, selectRows, sigmoidLoss, steadyDense, sumRows } from './layers.ts';

/** Articles to their embeddings: [articles, dimension]. Training passes the source of its `noise`. */
export function embed(weights: Tensors, batch: Batch, settings: AcrSettings, noise?: Random): Tensor {
  const learn = noise ? (settings.trainWordVectors ? 'both' : 'filters') : 'nothing';

  // Word vectors → convolutions → maximum over time: [articles, filters] for each width.
  const features = settings.widths.map((_, at) =>
    relu(convolveAndPool(batch.texts, weights.words!, weights[`filters${at}`]!, learn)),
  );
  if (batch.tfidf) features.push(sumRows(batch.tfidf, weights.keywords!)); // [articles, keywordDimension]

  // One dense layer over the text's features, its topic vector and its publisher.
  const text = noise ? dropout(tf.concat(features, 1), settings.dropout, noise) : tf.concat(features, 1);
  const joined = batch.topics
    ? tf.concat([tf.mul(4, floats(batch.topics, batch.size, settings.dimension)), text], 1)
    : text;
  const mixed = (noise ? dense : steadyDense)(joined, weights.mix!, weights.mixBias!);
  return tanh(batch.publishers ? tf.add(mixed, sumRows(batch.publishers, weights.publishers!)) : mixed);
}

/** [articles, labels] */
export const logits = (weights: Tensors, head: Head, embeddings: Tensor): Tensor =>
  dense(embeddings, weights[head]!, weights[`${head}Bias`]!);

/** Cross-entropy: a softmax for the category, and a sigmoid for each tag and entity. Unknown labels cost nothing. */
export function labelLoss(weights: Tensors, embeddings: Tensor, examples: readonly Example[]): Tensor {
  const losses = HEADS.flatMap((head) => {
    const rows = Int32Array.from(examples.keys()).filter((row) => examples[row]![head].length > 0);
    if (rows.length === 0) return [];
    const labels = Array.from(rows, (row) => examples[row]![head]);
    const scores = logits(weights, head, selectRows(embeddings, rows));
    const loss =
      head === 'category'
        ? softmaxLoss(scores, new Int32Array(labels.flat()))
        : sigmoidLoss(scores, manyHot(labels, scores.shape[1]!));
    return tf.mul(loss, rows.length / examples.length);
  });
  return losses.length > 0 ? tf.addN(losses) : tf.scalar(0);
}

/** Labels alone would make the embedding forget which story it tells, so it is also held near its topic vector. */
export function trainingLoss(
  weights: Tensors,
  batch: Batch,
  examples: readonly Example[],
  settings: AcrSettings,
  noise: Random,
): Tensor {
  const embeddings = embed(weights, batch, settings, noise);
  const loss = labelLoss(weights, embeddings, examples);
  if (!batch.topics) return loss;
  const drift = cosineLoss(embeddings, floats(batch.topics, batch.size, settings.dimension));
  return tf.add(loss, tf.mul(drift, settings.topicWeight));
}

function manyHot(labels: readonly (readonly number[])[], width: number): Float32Array {
  const values = new Float32Array(labels.length * width);
  for (const [row, own] of labels.entries()) for (const label of own) values[row * width + label] = 1;
  return values;
}
