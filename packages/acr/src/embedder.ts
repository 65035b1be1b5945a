import type { Article } from '@nextread/shared';
import { type EmbeddingTable, embeddingTable } from '@nextread/shared/arrow';
import { infer } from '@nextread/shared/tensor';
import { runsOf, scaleRows } from './algebra/rows.ts';
import { type Input, InputReader } from './examples.ts';
import type { AcrModel } from './model.ts';
import { batchOf } from './network/batch.ts';
import { embed } from './network/network.ts';

/** Enough articles to share the cost of each distinct word, and few enough to bound memory. */
export const EMBEDDED_AT_ONCE = 4096;

/** The embeddings of `inputs`, end to end, each of length 1. */
export function embedInputs(model: AcrModel, inputs: readonly Input[]): Float32Array {
  const batch = batchOf(model, inputs);
  const vectors = infer(batch.weights, (weights) => embed(weights, batch, model.settings));
  return scaleRows(vectors, model.settings.dimension);
}

/** Embeds articles. A vector depends on its article's title, body and publisher, and on nothing else. */
export class Embedder {
  private readonly reader: InputReader;

  constructor(private readonly model: AcrModel) {
    this.reader = new InputReader(model);
  }

  embed(articles: readonly Article[]): EmbeddingTable {
    const { dimension } = this.model.settings;
    const vectors = new Float32Array(articles.length * dimension);
    let done = 0;
    for (const run of runsOf(articles, EMBEDDED_AT_ONCE)) {
      vectors.set(embedInputs(this.model, this.reader.read(run)), done * dimension);
      done += run.length;
    }
    const ids = articles.map((article) => article.id);
    return embeddingTable(ids, vectors, dimension);
  }
}
