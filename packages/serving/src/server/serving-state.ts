import type { Embedder } from '@nextread/acr';
import { EmbeddingStore } from '@nextread/nar';
import type { Article } from '@nextread/shared';
import { embeddingRows, embeddingTable } from '@nextread/shared/arrow';
import type { Entry, EventLog, LogEvent, Position } from '@nextread/store/log';
import { archivedUpTo, type PostedVector, rowOf, waitingVectors, withRow } from '@nextread/store/log';
import {
  findSpace,
  forgottenDigests,
  type Manifest,
  readerDigest,
  type Space,
  type Workspace,
  wantedSpace,
} from '@nextread/store/workspace';
import { Assigner } from '../experiments/assignment.ts';
import type { Indexes } from '../indexes/index.ts';
import { loadAcr } from '../models/acr.ts';
import { ArticleDetails } from '../models/article-details.ts';
import { servingRelease } from '../models/checkpoints.ts';
import { RecommendationService } from '../recommender/service.ts';
import { HttpError } from './http-error.ts';

/** The parts of a manifest that cannot be applied to a running state. When any of them changes, a new state is loaded. */
function fingerprintOf(manifest: Manifest): string {
  const { settings, clicks, spaces } = manifest;
  const models = servingRelease(manifest)?.models;
  return JSON.stringify([
    settings,
    models && [models.space, models.rankers.map(({ name, proven }) => [name, proven])],
    clicks.forgotten,
    spaces.map(({ name, articleBatches }) => [name, articleBatches === undefined]),
  ]);
}

const weightsOf = (manifest: Manifest): string => JSON.stringify(servingRelease(manifest) ?? null);

async function loadEmbedder(workspace: Workspace, space: Space): Promise<Embedder> {
  const { Embedder } = await import('@nextread/acr');
  return new Embedder(await loadAcr(workspace, space));
}

/** What a server holds in memory: one version of the workspace, plus the entries of the event log since. */
export class ServingState {
  /** Whether it holds every stored click and article. */
  private isWhole = true;
  private forgotten = new Set<string>();

  private constructor(
    readonly recommender: RecommendationService,
    private readonly fingerprint: string,
    private weights: string,
    readonly assigner: Assigner,
    /** Where a posted article gets a vector: the space that serves, and any that is to replace it. */
    private readonly spaces: readonly { readonly space: Space; readonly embedder?: Embedder }[],
    /** It has taken in the log up to here. */
    private position: Position,
  ) {}

  /** It takes over `workspace`, and closes it. */
  static async over(workspace: Workspace, log: EventLog, indexes: Indexes): Promise<ServingState> {
    const { manifest, settings } = workspace;
    const recommender = await RecommendationService.over(workspace, indexes);
    try {
      const { models } = recommender;
      const content = models?.content ?? EmbeddingStore.of();
      const { catalogue } = ArticleDetails.of(workspace);
      const assigner = await Assigner.over(workspace, { settings, content, catalogue });
      const inUse = new Set([findSpace(manifest, models?.space), wantedSpace(workspace)].filter((space) => !!space));
      const spaces = await Promise.all(
        [...inUse].map(async (space) => ({ space, embedder: space.model && (await loadEmbedder(workspace, space)) })),
      );
      const state = new ServingState(
        recommender,
        fingerprintOf(manifest),
        weightsOf(manifest),
        assigner,
        spaces,
        archivedUpTo(manifest, log),
      );
      for (const { article_id, space, embedding } of await waitingVectors(workspace))
        state.addVector(article_id, { space, values: embedding });
      state.forgotten = new Set(await forgottenDigests(workspace));
      return state;
    } catch (error) {
      await recommender.close();
      throw error;
    }
  }

  /** Moves to the newest manifest, and applies its articles, vectors and forgotten readers. */
  async refresh(isUnarchived: (id: string) => boolean): Promise<void> {
    const { workspace } = this.recommender;
    const before = workspace.manifest.clicks.forgotten?.file;
    // A refresh that fails halfway leaves changes that only a new state would hold.
    const { isWhole } = this;
    this.isWhole = false;
    this.isWhole = (await this.recommender.refresh(isUnarchived)) && isWhole;
    if (workspace.manifest.clicks.forgotten?.file !== before)
      this.forgotten = new Set(await forgottenDigests(workspace));
    await this.assigner.follow();
  }

  /** What must be reloaded to match the manifest of the last refresh. `key` identifies that version. */
  get outdated(): { readonly part: 'all' | 'weights'; readonly key: string } | undefined {
    const { manifest } = this.recommender.workspace;
    const [fingerprint, weights] = [fingerprintOf(manifest), weightsOf(manifest)];
    if (!this.isWhole || fingerprint !== this.fingerprint) return { part: 'all', key: fingerprint + weights };
    return weights === this.weights ? undefined : { part: 'weights', key: weights };
  }

  async reloadWeights(): Promise<void> {
    await this.recommender.reloadWeights();
    this.weights = weightsOf(this.recommender.workspace.manifest);
  }

  isForgotten(userId: string | undefined): boolean {
    return userId !== undefined && this.forgotten.size > 0 && this.forgotten.has(readerDigest(userId));
  }

  /** Reads from the catalogue the articles that `event` names. */
  prepare(event: LogEvent): Promise<void> {
    const ids = event.type === 'clicks' ? event.clicks.map(({ articleId }) => articleId) : [event.article.id];
    return this.recommender.prefetch(ids);
  }

  /** Takes in the next entry, after `prepare`. One that it holds already changes nothing. */
  async apply({ position, event }: Entry): Promise<void> {
    if (position <= this.position) return;
    this.position = position;
    const { recommender } = this;
    if (event.type === 'clicks')
      return recommender.observe(event.clicks.filter(({ userId }) => !this.isForgotten(userId)));
    const current = recommender.catalogue.get(event.article.id);
    const row = rowOf(current, event);
    if (!row) return;
    if (event.type === 'put') for (const vector of event.vectors) this.addVector(row.id, vector);
    const article = withRow(current, row);
    ArticleDetails.of(recommender.workspace).post(article);
    recommender.catalogue.post(article);
  }

  private addVector(id: string, { space, values }: PostedVector): void {
    const { models } = this.recommender;
    if (models?.space === space) models.content.add(embeddingTable([id], Float32Array.from(values), values.length));
  }

  /** The vectors of a posted article: the one `given`, in the space `named`, and those that ACR makes of its text. */
  vectorsOf(article: Article, given: readonly number[] | undefined, named: string | undefined): PostedVector[] {
    const target = given && this.spaceOf(named);
    if (target && target.dimension !== given.length)
      throw new HttpError(400, `has ${given.length} numbers, but the site's have ${target.dimension}`, 'embedding');
    const made = this.spaces.filter(({ space }) => space.name !== target?.name);
    const vectors = made.flatMap(({ space, embedder }) => {
      const [row] = embedder && (article.title ?? article.body) ? embeddingRows(embedder.embed([article])) : [];
      return row ? { space: space.name, values: [...row[1]] } : [];
    });
    return target ? [{ space: target.name, values: given }, ...vectors] : vectors;
  }

  /** The space of a posted vector. Its length is no guide, since two models may give vectors of one length. */
  private spaceOf(name: string | undefined): Space {
    const { manifest } = this.recommender.workspace;
    const inUse = this.spaces.map(({ space }) => space);
    const space = name === undefined ? (inUse.length === 1 ? inUse[0] : undefined) : findSpace(manifest, name);
    if (space) return space;
    if (manifest.spaces.length === 0)
      throw new HttpError(400, 'the site has no vectors. "nextread ingest embeddings" adds the first', 'embedding');
    const names = (name === undefined ? inUse : manifest.spaces).map((other) => other.name).join(', ');
    throw new HttpError(400, `must name the space that the embedding belongs to, one of: ${names}`, 'space');
  }
}
