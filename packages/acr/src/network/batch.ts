import {
  gatherRows,
  mapWeights,
  type SparseMatrix,
  type Weight,
  type Weights,
  zeroWeight,
} from '@nextread/shared/tensor';
import { stackRows, stackUsedColumns } from '../algebra/sparse.ts';
import type { Input } from '../examples.ts';
import type { AcrModel } from '../model.ts';
import { packTexts, type Texts } from './convolution.ts';

/** Several inputs, laid out for the network. What the model does not read is left out. */
export interface Batch {
  readonly texts: Texts;
  readonly tfidf?: SparseMatrix;
  readonly topics?: Weight;
  /** One-hot. */
  readonly publishers?: SparseMatrix;
  /** For each table with a row for every word, the rows that this batch uses. */
  readonly rows: Readonly<Record<string, Int32Array | undefined>>;
  /** The model's weights, with those tables cut down to those rows. */
  readonly weights: Weights;
}

export function batchOf({ settings, weights, topicBasis }: AcrModel, inputs: readonly Input[]): Batch {
  const words = weights.words!.shape[0]!;
  const sequences = inputs.map((input) => input.sequence);
  const texts = packTexts(sequences, Math.max(...settings.widths), words);
  const tfidf =
    weights.keywords &&
    stackUsedColumns(
      inputs.map((input) => input.tfidf),
      words,
    );
  const publishers = weights.publishers && stackRows(inputs.map(oneHotPublisher), weights.publishers.shape[0]!);
  const topics = topicBasis && zeroWeight(inputs.length, settings.dimension);
  for (const [at, input] of inputs.entries()) topics?.values.set(input.topic!, at * settings.dimension);

  const rows: Batch['rows'] = { words: texts.used, keywords: tfidf?.used };
  const used = mapWeights(weights, (weight, name) => (rows[name] ? gatherRows(weight, rows[name]) : weight));
  return { texts, tfidf, topics, publishers, rows, weights: used };
}

function oneHotPublisher({ publisher }: Input) {
  const columns = new Int32Array(publisher === undefined ? [] : [publisher]);
  return { columns, values: new Float32Array(columns.length).fill(1) };
}
