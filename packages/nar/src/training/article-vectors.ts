/** How every network represents an article. */

import type { Random } from '@nextread/shared';
import { add, gather, normalWeight, project, type Tensor, type Tensors, tensorOf } from '@nextread/shared/tensor';
import type { EmbeddingStore } from '../context/embedding-store.ts';
import type { Batch } from './batch.ts';
import type { TableName } from './model.ts';

export function articleWeights(random: Random, content: EmbeddingStore, size: number) {
  // An embedding has unit length, so each number of its projection starts at about this deviation.
  return { content: normalWeight(random, 0.3, content.dimension, size), anyArticle: normalWeight(random, 0.1, size) };
}

/** Call it after everything else that adds articles to the batch. */
export const readArticles = (batch: Batch, content: EmbeddingStore) => ({
  categories: new Int32Array(batch.articles.map(({ category }) => batch.featureRow(category))),
  embeddings: content.matrix(batch.articles, batch.allocate(batch.articles.length * content.dimension)),
});

/** The batch's articles, [articles, size]: a projection of the frozen embedding, plus the category's vector, plus any of its own. */
export const articleVectors = (
  weights: Tensors<'content' | 'anyArticle' | TableName>,
  { categories, embeddings }: ReturnType<typeof readArticles>,
): Tensor =>
  add(
    project(tensorOf(embeddings), weights.content, weights.anyArticle),
    gather(weights.featureVectors, categories),
    ...(weights.articleVectors.size > 0 ? [weights.articleVectors] : []),
  );
