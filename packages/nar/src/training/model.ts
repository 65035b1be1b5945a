import { mapWeights, type Weights } from '@nextread/shared/tensor';
import type { EncodedBatch } from './network.ts';
import { type SavedTable, VectorTable } from './vector-table.ts';

/** The learned vectors of a batch's articles and traits, a row each. Every network is given both. */
export const TABLES = ['articleVectors', 'traitVectors'] as const;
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
  return { weights, articleVectors: table, traitVectors: table };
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

/** The weights that a forward pass over `batch` reads. */
export function weightsFor({ keys }: EncodedBatch, { weights, articleVectors, traitVectors }: Model): Weights {
  return {
    ...weights,
    articleVectors: articleVectors.read(keys.articleVectors),
    traitVectors: traitVectors.read(keys.traitVectors),
  };
}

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
