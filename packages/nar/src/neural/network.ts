import type { NetworkSettings, Random } from '@nextread/shared';
import { mapWeights, type Tensor, type Tensors, type Weights } from '@nextread/shared/tensor';
import type { Ranker } from '../rankers/ranker.ts';
import type { Signals } from '../signals/index.ts';
import type { Batch } from './batch.ts';
import { type SavedTable, VectorTable } from './vector-table.ts';

/** The learned vectors of a batch's articles and traits, a row each. Every network is given both. */
export const TABLES = ['articleVectors', 'traitVectors'] as const;
export type TableName = (typeof TABLES)[number];

/** All that a neural ranker has to say about itself. Sampling, batching, training and saving are shared. */
export interface Network<Name extends string = string> {
  readonly options: NetworkSettings;
  readonly reach: Ranker['reach'];
  readonly signals: Signals;
  initialWeights(random: Random): Weights<Name>;
  /** Reads `batch`, which may add to its articles and traits, and returns the forward pass. */
  forward(batch: Batch, training: boolean): (weights: Tensors<Name | TableName>) => Output;
}

export interface Output {
  /** [candidates, 1]. In training, every prediction has as many candidates, and its target is the first. */
  readonly scores: Tensor;
  /** What training minimises, where that is not the corrected sampled softmax of `scores`. */
  readonly loss?: Tensor | undefined;
  /** Added to the loss. */
  readonly penalty?: Tensor | undefined;
}

/** Lets the forward pass know the weights' names. */
export const defineNetwork = <Name extends string>(network: Network<Name>): Network => network as Network;

/** One set of a network's weights. */
export interface Model extends Readonly<Record<TableName, VectorTable>> {
  readonly weights: Weights;
}

export interface SavedModel extends Readonly<Record<TableName, SavedTable>> {
  readonly weights: Weights;
}

export const copyWeights = (weights: Weights): Weights =>
  mapWeights(weights, ({ shape, values }) => ({ shape, values: values.slice() }));

export function initialModel(network: Network, random: Random): Model {
  const table = () => new VectorTable({ width: network.options.size });
  return { weights: network.initialWeights(random), articleVectors: table(), traitVectors: table() };
}

export function saveModel({ weights, articleVectors, traitVectors }: Model): SavedModel {
  return { weights, articleVectors: articleVectors.save(), traitVectors: traitVectors.save() };
}

/** The model shares nothing with `saved`. */
export function loadModel({ weights, articleVectors, traitVectors }: SavedModel): Model {
  return {
    weights: copyWeights(weights),
    articleVectors: new VectorTable(articleVectors),
    traitVectors: new VectorTable(traitVectors),
  };
}

/** The weights that a forward pass over `batch` reads. Call it after `Network.forward`, which completes the batch. */
export function weightsFor(batch: Batch, { weights, articleVectors, traitVectors }: Model): Weights {
  return {
    ...weights,
    articleVectors: articleVectors.read(batch.articleKeys),
    traitVectors: traitVectors.read(batch.traitKeys),
  };
}
