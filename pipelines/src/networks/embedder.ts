import { type AcrModel, Embedder } from '@nextread/acr';
import type { Article } from '@nextread/shared';
import { type EmbeddingTable, embeddingTable } from '@nextread/shared/arrow';
import { networkThread, type Remote } from './thread.ts';

/** Fewer articles than this are embedded sooner than the network thread could start and be given the model. */
const WORTH_SHARING = 1000;

/** Embeds half of a large batch on the network thread. A vector is the same on either. */
export class TwoThreadEmbedder {
  private readonly here: Embedder;
  private there: Promise<Remote<Embedder>> | undefined;

  constructor(private readonly model: AcrModel) {
    this.here = new Embedder(model);
  }

  async embed(articles: readonly Article[]): Promise<EmbeddingTable> {
    if (articles.length < WORTH_SHARING) return this.here.embed(articles);
    this.there ??= networkThread().then((thread) => thread.open('Embedder', this.model));
    const [first, second] = [articles.slice(0, articles.length >> 1), articles.slice(articles.length >> 1)];
    const vectors = (await this.there).call('vectorsOf', second);
    const ids = second.map(({ id }) => id);
    return this.here.embed(first).concat(embeddingTable(ids, vectors(), this.model.settings.dimension));
  }
}
