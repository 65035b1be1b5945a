/** Pieces of network that several rankers share, each with its weights and its forward pass. */

import type { Random } from '@nextread/shared';
import {
  dense,
  floats,
  gather,
  glorotWeight,
  normalWeight,
  project,
  relu,
  type Tensor,
  type Tensors,
  type Weights,
  zeroWeight,
} from '@nextread/shared/tensor';
import type { Content } from '../content.ts';
import type { SignalFamily } from '../signals/sheet.ts';
import type { Batch } from './batch.ts';
import { add } from './layers.ts';
import type { TableName } from './network.ts';

export function articleWeights(random: Random, content: Content, size: number) {
  // An embedding has unit length, so each number of its projection starts at about this deviation.
  return { content: normalWeight(random, 0.3, content.dimension, size), anyArticle: normalWeight(random, 0.1, size) };
}

/**
 * The batch's articles, [articles, size]: a projection of the frozen embedding, plus the category's
 * vector, plus the article's own. Call it after everything else that adds articles to the batch.
 */
export function articleVectors(batch: Batch, content: Content) {
  const { articles } = batch;
  const categories = new Int32Array(articles.map(({ category }) => batch.traitRow(category)));
  const embeddings = content.matrix(articles);
  return (weights: Tensors<'content' | 'anyArticle' | TableName>): Tensor =>
    add(
      project(floats(embeddings, articles.length, content.dimension), weights.content, weights.anyArticle),
      gather(weights.traitVectors, categories),
      weights.articleVectors,
    );
}

export function signalWeights(
  random: Random,
  signals: SignalFamily,
  units: number,
  hidden: readonly number[],
): Weights {
  if (signals.perCandidate === 0) return {};
  const weights: Weights = {
    signals: glorotWeight(random, signals.perCandidate, hidden[0]!),
    querySignals: glorotWeight(random, signals.perQuery, hidden[0]!),
    condition: glorotWeight(random, units, hidden[0]!),
    conditionBias: zeroWeight(hidden[0]!),
  };
  hidden.forEach((width, layer) => {
    const next = hidden[layer + 1];
    weights[`signalLayer${layer}`] = glorotWeight(random, width, next ?? 1);
    // A bias on the last layer would move every candidate alike.
    if (next) weights[`signalBias${layer}`] = zeroWeight(next);
  });
  return weights;
}

/** A small MLP over each candidate's live signals, conditioned on its session's `state`: [candidates, 1]. */
export function signalScores(batch: Batch, signals: SignalFamily) {
  const { ofCandidates, ofQueries } = batch.signals(signals);
  return (weights: Tensors, state: Tensor): Tensor => {
    const condition = add(
      dense(state, weights.condition!, weights.conditionBias),
      project(floats(ofQueries, batch.examples.length, signals.perQuery), weights.querySignals!),
    );
    let layer = add(
      project(floats(ofCandidates, batch.candidates.length, signals.perCandidate), weights.signals!),
      gather(condition, batch.owners),
    );
    for (let depth = 0; weights[`signalLayer${depth}`]; depth++) {
      layer = dense(relu(layer), weights[`signalLayer${depth}`]!, weights[`signalBias${depth}`]);
    }
    return layer;
  };
}
