/** The paper's topic alignment: a penalty on the distance between a reader's topics and their long-term interest. */
import { InputError, type Random } from '@nextread/shared';
import {
  dense,
  dotRows,
  glorotWeight,
  kernel,
  mean,
  project,
  raw,
  scale,
  subtract,
  type Tensor,
  type Tensors,
  tensorOf,
  type Weight,
  type Weights,
} from '@nextread/shared/tensor';
import type { EmbeddingStore } from '../context/embedding-store.ts';
import type { Vectors } from '../recommend/ranker.ts';
import type { Batch } from '../training/batch.ts';
import { sumBags } from '../training/layers.ts';
import type { DainnOptions, Encoded } from './dainn-encoder.ts';

/** The articles' topics or words. Undefined where they have no text, and the model then goes on without. */
export function textVectors({ text }: Vectors, kind: 'topics' | 'words'): EmbeddingStore | undefined {
  if (!text)
    throw new InputError(
      `dainn's topicAlignment and output=words, which its paper preset has, run only in "evaluate".`,
    );
  return text[kind].dimension > 0 ? text[kind] : undefined;
}

/** Each row, scaled to sum to 1. */
export function distributions(rows: Weight): Tensor {
  const vectors = tensorOf(rows);
  return kernel('DivNoNan', [vectors, raw.sumEachRow(vectors)]);
}

/** With `topicAlignment` at 0, it has no weights and adds nothing. */
export function topicAlignment({ topicAlignment: weight, longTermInterest, size }: DainnOptions) {
  const topicsOf = (vectors: Vectors) => (weight > 0 ? textVectors(vectors, 'topics') : undefined);
  return {
    initialWeights(random: Random, vectors: Vectors): Weights {
      const topics = topicsOf(vectors);
      if (!topics) return {};
      return {
        fromTopics: glorotWeight(random, topics.dimension, size),
        fromInterest: glorotWeight(random, size, size),
      };
    },

    unusedWeights: longTermInterest ? [] : ['fromTopics', 'fromInterest'],

    /** The topics of the batch's articles, a row each. */
    read: ({ articles }: Batch, vectors: Vectors, training: boolean) =>
      training && longTermInterest ? topicsOf(vectors)?.matrix(articles) : undefined,

    penalty(w: Tensors, { interest, inputs }: Encoded, topics: Weight | undefined): Tensor | undefined {
      if (!topics) return undefined;
      const readerTopics = sumBags(distributions(topics), inputs.history!); // eq. 11
      const gap = subtract(project(readerTopics, w.fromTopics!), dense(interest(), w.fromInterest!)); // eq. 13
      return scale(mean(dotRows(gap, gap)), weight); // eq. 21
    },
  };
}
