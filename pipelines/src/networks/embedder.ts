import { type AcrModel, Embedder } from '@nextread/acr';
import type { Article } from '@nextread/shared';
import { type EmbeddingTable, embeddingTable } from '@nextread/shared/arrow';
import { networkThread, type Remote, threadCount } from './thread.ts';

/** Fewer articles than this are embedded sooner than a thread could start and be given the model. */
const SMALLEST_PART = 500;

/** Divides a large batch between this thread and the network threads. A vector is the same on any. */
export class ParallelEmbedder {
  private readonly here: Embedder;
  private readonly remotes: Promise<Remote<Embedder>>[] = [];

  constructor(private readonly model: AcrModel) {
    this.here = new Embedder(model);
  }

  async embed(articles: readonly Article[]): Promise<EmbeddingTable> {
    const count = Math.max(1, Math.min(threadCount() + 1, Math.floor(articles.length / SMALLEST_PART)));
    const size = Math.ceil(articles.length / count);
    const remotes = await Promise.all(Array.from({ length: count - 1 }, (_, index) => this.remote(index)));
    const others = remotes.map((remote, index) => {
      const part = articles.slice((index + 1) * size, (index + 2) * size);
      return { ids: part.map(({ id }) => id), vectors: remote.call('vectorsOf', part) };
    });
    const table = this.here.embed(articles.slice(0, size));
    return table.concat(
      ...others.map(({ ids, vectors }) => embeddingTable(ids, vectors(), this.model.settings.dimension)),
    );
  }

  private remote(index: number): Promise<Remote<Embedder>> {
    this.remotes[index] ??= networkThread(index).then((thread) => thread.open('Embedder', this.model));
    return this.remotes[index];
  }
}
