/**
 * The Article Content Representation network of CHAMELEON (Moreira, Ferreira and da Cunha, 2018):
 * a text CNN that learns an embedding by predicting an article's labels from it. The topic vector
 * and the keywords are additions, and docs/acr.md gives the reasons.
 */
import type { Random } from '@nextread/shared';
import {
  add,
  concat,
  dense,
  real,
  relu,
  scale,
  softmaxLoss,
  stopGradient,
  sumRows,
  type Tensor,
  type Tensors,
  tanh,
  tensorOf,
} from '@nextread/shared/tensor';
import { type Example, HEADS, type Head } from '../examples.ts';
import type { AcrSettings } from '../model.ts';
import type { Batch } from './batch.ts';
import { convolveAndPool } from './convolution.ts';
import { batchInvariantDense, cosineLoss, dropout, dropValues, selectRows, sigmoidLoss } from './layers.ts';

/** A topic vector has length 1, so its elements are small beside the other features until they are scaled. */
const TOPIC_GAIN = 4;
const HEAD_GAIN = 2;
/** The share of an article's words hidden from the keyword table in training. */
const KEYWORD_DROPOUT = 0.3;
/** The weight of the tag loss and of the entity loss, beside the category's 1. */
const TAG_WEIGHT = 0.3;

/** Articles to their embeddings: [articles, dimension]. Training passes `random`, for dropout. */
export function embed(weights: Tensors, batch: Batch, settings: AcrSettings, random?: Random): Tensor {
  const { texts, tfidf, topics, publishers } = batch;
  const learn = random ? (settings.trainWordVectors ? 'both' : 'filters') : 'nothing';
  const words = learn === 'filters' ? stopGradient(weights.words!) : weights.words!;

  // Word vectors → convolutions → maximum over time: [articles, filters] for each width.
  const features = settings.widths.map((_, at) => relu(convolveAndPool(texts, words, weights[`filters${at}`]!, learn)));
  // [articles, keywordDimension]
  if (tfidf) features.push(sumRows(dropValues(tfidf, KEYWORD_DROPOUT, random), weights.keywords!));
  const text = dropout(concat(features), settings.dropout, random);

  // One dense layer over the topic vector, the text's features and the publisher.
  const joined = topics ? concat([scale(tensorOf(topics), TOPIC_GAIN), text]) : text;
  const mixed = (random ? dense : batchInvariantDense)(joined, weights.mix!, weights.mixBias!);
  return tanh(publishers ? add(mixed, sumRows(publishers, weights.publishers!)) : mixed);
}

/** [articles, labels] */
export const logits = (weights: Tensors, head: Head, embeddings: Tensor): Tensor =>
  dense(scale(embeddings, HEAD_GAIN), weights[head]!, weights[`${head}Bias`]!);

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
        : scale(sigmoidLoss(scores, manyHot(labels, scores.shape[1]!)), TAG_WEIGHT);
    return scale(loss, rows.length / examples.length);
  });
  return losses.length > 0 ? add(...losses) : real(0);
}

/** Labels alone would make the embedding forget which story it tells, so it is also held near its topic vector. */
export function trainingLoss(
  weights: Tensors,
  batch: Batch,
  examples: readonly Example[],
  settings: AcrSettings,
  random: Random,
): Tensor {
  const embeddings = embed(weights, batch, settings, random);
  const loss = labelLoss(weights, embeddings, examples);
  if (!batch.topics) return loss;
  const drift = cosineLoss(embeddings, tensorOf(batch.topics));
  return add(loss, scale(drift, settings.topicWeight));
}

/** What `trainingLoss` gives no gradient: frozen word vectors, and the heads for which no example has a label. */
export function unusedWeights(examples: readonly Example[], settings: AcrSettings): string[] {
  const idle = HEADS.filter((head) => examples.every((example) => example[head].length === 0));
  return [...(settings.trainWordVectors ? [] : ['words']), ...idle.flatMap((head) => [head, `${head}Bias`])];
}

function manyHot(labels: readonly (readonly number[])[], width: number): Float32Array {
  const values = new Float32Array(labels.length * width);
  for (const [row, own] of labels.entries()) for (const label of own) values[row * width + label] = 1;
  return values;
}
