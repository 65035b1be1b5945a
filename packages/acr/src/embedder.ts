import { type Article, scaleRows } from '@nextread/shared';
import { type EmbeddingTable, embeddingTable } from '@nextread/shared/arrow';
import { infer } from '@nextread/shared/tensor';
import { chunks } from './algebra/rows.ts';
import { type Input, InputReader } from './examples.ts';
import type { AcrModel } from './model.ts';
import { batchOf } from './network/batch.ts';
import { embed } from './network/network.ts';

/** The batch size for inference. Work on a word is shared within a batch, and memory grows with it. */
export const EMBEDDED_AT_ONCE = 4096;

/** Embeds articles. A vector depends on its article's title, body and publisher, and on nothing else. */
export class Embedder {
  private readonly reader: InputReader;

  constructor(private readonly model: AcrModel) {
    this.reader = new InputReader(model);
  }

  embed(articles: readonly Article[]): EmbeddingTable {
    const ids = articles.map((article) => article.id);
    return embeddingTable(ids, this.vectorsOf(articles), this.model.settings.dimension);
  }

  /** Returns the unit-length embeddings, as a row-major [articles, dimension] matrix. */
  vectorsOf(articles: readonly Article[]): Float32Array {
    const { dimension } = this.model.settings;
    const vectors = new Float32Array(articles.length * dimension);
    let done = 0;
    for (const chunk of chunks(articles, EMBEDDED_AT_ONCE)) {
      vectors.set(this.runNetwork(this.reader.read(chunk)), done * dimension);
      done += chunk.length;
    }
    return vectors;
  }

  runNetwork(inputs: readonly Input[]): Float32Array {
    const { settings } = this.model;
    const batch = batchOf(this.model, inputs);
    return scaleRows(
      infer(batch.weights, (weights) => embed(weights, batch, settings)),
      settings.dimension,
    );
  }
}
