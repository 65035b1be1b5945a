import {
  createRanker,
  EmbeddingStore,
  LiveArticle,
  type LiveContext,
  type NamedRanker,
  type RankerSetup,
  type SavedEmbeddings,
  type Training,
} from '@nextread/nar';
import { resolveSettings } from '@nextread/shared';
import {
  findSpace,
  findVectors,
  idList,
  type Space,
  type StoredModelSet,
  type StoredRanker,
  type Workspace,
} from '@nextread/store/workspace';
import { ArticleDetails } from './article-details.ts';

/** Where a model set's weights come from, and what they are loaded for. */
export interface Source {
  readonly models: StoredModelSet;
  /** What to tell the user if one of its files is damaged. */
  readonly remedy: string;
  /** Whether the rankers will train. If not, they run under the options that their weights were trained under. */
  readonly training: boolean;
  /** Vectors of the same space to read, in place of the stored ones. */
  readonly content?: EmbeddingStore;
  readonly host?: RankerSetup['host'];
}

/** Rankers, and the vectors of the one space that they read. */
export class ModelSet {
  private constructor(
    readonly space: string | undefined,
    readonly content: EmbeddingStore,
    readonly rankers: readonly NamedRanker[],
    /** The learners that had no saved weights. */
    readonly untrained: readonly NamedRanker[],
    private readonly proven: Set<string>,
    private vectorBatches: number,
  ) {}

  static async create(
    workspace: Workspace,
    names: readonly string[],
    space: Space | undefined,
    host: Source['host'],
  ): Promise<ModelSet> {
    const content = new EmbeddingStore({ dimension: space?.dimension ?? 0 });
    const { settings } = workspace;
    const { catalogue } = ArticleDetails.of(workspace);
    const rankers = await Promise.all(
      names.map((name) => createRanker(name, { settings, content, catalogue, space: space?.name, host })),
    );
    return new ModelSet(space?.name, content, rankers, learnersOf(rankers), new Set(), space?.batches ?? 0);
  }

  static async load(workspace: Workspace, names: readonly string[], source: Source): Promise<ModelSet> {
    const { models, remedy, training, host } = source;
    const content = source.content ?? new EmbeddingStore(await workspace.load<SavedEmbeddings>(models.content, remedy));
    if (models.index && !source.content) await content.search.loadIndex(workspace.pathOf(models.index));
    const { catalogue } = ArticleDetails.of(workspace);
    const setup = { settings: workspace.settings, content, catalogue, space: models.space, frozen: !training, host };
    const stored = new Map(models.rankers.map((ranker) => [ranker.name, ranker]));
    const rankers: NamedRanker[] = [];
    for (const name of names) {
      const files = stored.get(name);
      const saved = files && (await loadRanker(workspace, files, source));
      rankers.push(await createRanker(name, { ...setup, saved }));
    }
    const untrained = learnersOf(rankers).filter(({ name }) => !stored.has(name));
    const proven = new Set(names.filter((name) => stored.get(name)?.proven));
    return new ModelSet(models.space, content, rankers, untrained, proven, models.vectorBatches);
  }

  /** The first ranker, which is the one that serves. */
  get primary(): NamedRanker {
    return this.rankers[0]!;
  }

  /** Whether the primary has something better than random weights. */
  get canServe(): boolean {
    return !this.primary.ranker.learner || this.proven.has(this.primary.name);
  }

  recordVerdicts(trainings: ReadonlyMap<NamedRanker, Training | undefined>): void {
    for (const ranker of this.rankers) if (trainings.get(ranker)?.verdict === 'accepted') this.proven.add(ranker.name);
  }

  /** Fetches the vectors and details that it lacks of these articles. */
  async fetch(workspace: Workspace, ids: readonly string[]): Promise<void> {
    const space = findSpace(workspace.manifest, this.space);
    const missing = space ? ids.filter((id) => !this.content.has(new LiveArticle(id))) : [];
    if (space && missing.length > 0)
      this.content.add(await findVectors(workspace, space, idList(missing)), { areUnchanged: true });
    await this.content.search.updateIndex();
    await ArticleDetails.of(workspace).fetch(ids);
  }

  /** The same, and replaces those that have changed. `ids` must cover all the articles that the context knows. */
  async update(workspace: Workspace, ids: readonly string[]): Promise<void> {
    const space = findSpace(workspace.manifest, this.space);
    if (space && space.batches > this.vectorBatches) {
      this.content.add(await findVectors(workspace, space, idList(ids), this.vectorBatches));
      this.vectorBatches = space.batches;
    }
    await ArticleDetails.of(workspace).update();
    await this.fetch(workspace, ids);
  }

  async save(workspace: Workspace, context: LiveContext): Promise<StoredModelSet> {
    const stored: StoredRanker[] = [];
    for (const { name, ranker } of learnersOf(this.rankers)) {
      const { serving, training } = ranker.learner!.save();
      stored.push({
        name,
        serving: await workspace.save('checkpoints', 'serving', serving),
        training: await workspace.save('checkpoints', 'training', training),
        proven: this.proven.has(name),
      });
    }
    const content = await workspace.save('checkpoints', 'content', this.content.save(context));
    const { annIndex } = this.content.search;
    return {
      index: annIndex && (await workspace.store('indexes', async (path) => annIndex.save(path))),
      space: this.space,
      primary: this.primary.name,
      vectorBatches: this.vectorBatches,
      content,
      rankers: stored,
    };
  }
}

async function loadRanker(workspace: Workspace, files: StoredRanker, source: Source): Promise<RankerSetup['saved']> {
  const serving = await workspace.load<object>(files.serving, source.remedy);
  const training =
    source.training && files.training ? await workspace.load<object>(files.training, source.remedy) : undefined;
  if ('meaning' in serving) return { serving, training };
  const { rankers, variants } = source.models.settings ?? workspace.manifest.settings;
  return { serving, training, settings: resolveSettings({ rankers, variants }) };
}

const learnersOf = (rankers: readonly NamedRanker[]): NamedRanker[] => rankers.filter(({ ranker }) => ranker.learner);
