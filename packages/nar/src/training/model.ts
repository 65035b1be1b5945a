import { mapWeights, type Weights } from '@nextread/shared/tensor';
import type { EncodedBatch } from './network.ts';
import { type SavedTable, VectorTable } from './vector-table.ts';

/** The learned vectors of a batch's articles and categorical features, a row each. Every network is given both. */
export const TABLES = ['articleVectors', 'featureVectors'] as const;
export type TableName = (typeof TABLES)[number];

/** One set of a network's weights. */
export interface Model extends Readonly<Record<TableName, VectorTable>> {
  readonly weights: Weights;
}

export interface SavedModel extends Readonly<Record<TableName, SavedTable>> {
  readonly weights: Weights;
}

export const copyWeights = (weights: Weights): Weights =>
  mapWeights(weights, ({ shape, values }) => ({ shape, values: values.slice() }));

/** A model whose tables, of vectors `width` long, are empty. */
export function initialModel(weights: Weights, width: number): SavedModel {
  const table = new VectorTable({ width }).save();
  return { weights, articleVectors: table, featureVectors: table };
}

export function saveModel({ weights, articleVectors, featureVectors }: Model): SavedModel {
  return { weights, articleVectors: articleVectors.save(), featureVectors: featureVectors.save() };
}

/** The model shares nothing with `saved`. */
export function loadModel({ weights, articleVectors, featureVectors }: SavedModel): Model {
  return {
    weights: copyWeights(weights),
    articleVectors: new VectorTable(articleVectors),
    featureVectors: new VectorTable(featureVectors),
  };
}

/** The rows of the tables that a forward pass over `batch` reads. */
export const rowsFor = ({ keys }: EncodedBatch, model: Model): Weights<TableName> => ({
  articleVectors: model.articleVectors.read(keys.articleVectors),
  featureVectors: model.featureVectors.read(keys.featureVectors),
});

/** All the weights that it reads. */
export const weightsFor = (batch: EncodedBatch, model: Model): Weights => ({
  ...model.weights,
  ...rowsFor(batch, model),
});

/** Models with the same outline have the same shapes. */
export const outlineOf = ({ weights, articleVectors }: SavedModel): string =>
  [articleVectors.width, ...Object.entries(weights).map(([name, { shape }]) => `${name} ${shape}`)].join();

export function isFiniteModel(model: Model): boolean {
  let sum = 0;
  for (const { values } of [...Object.values(model.weights), ...TABLES.map((name) => model[name].weight)]) {
    for (let i = 0; i < values.length; i++) sum += values[i]!;
  }
  return Number.isFinite(sum);
}
