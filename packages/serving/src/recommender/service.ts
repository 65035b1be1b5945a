import { setImmediate } from 'node:timers/promises';
import {
  LiveArticle,
  LiveContext,
  listQuery,
  type NamedRanker,
  type Query,
  type Recommendation,
  recommend,
} from '@nextread/nar';
import { whyUnlisted } from '@nextread/nar/serving';
import { type Click, type ClickContext, keyOf } from '@nextread/shared';
import {
  type Cursor,
  changedArticleIds,
  findSpace,
  firstHour,
  hasCatalogue,
  hasIngestedClicks,
  horizonOf,
  postedClicksFrom,
  type Release,
  recentHours,
  type Workspace,
} from '@nextread/store/workspace';
import PQueue from 'p-queue';
import type { Indexes } from '../indexes/index.ts';
import { feedHour, knownIds, loadArchive, observeYielding, openBacklog, startingAt } from '../models/backlog.ts';
import { loadContext, servingRelease } from '../models/checkpoints.ts';
import { ModelSet } from '../models/model-set.ts';
import { isoTime } from '../models/open-workspace.ts';
import { ArticleIds } from './article-ids.ts';
import { BackCatalogue } from './back-catalogue.ts';
import { BatchedLookup } from './batched-lookup.ts';
import { Catalogue } from './catalogue.ts';
import { EditorialControls, type Plan, withPins } from './editorial-controls.ts';
import { type Answer, type ListedArticle, type ListOptions, listedItem } from './list.ts';
import { PostedClicks } from './posted-clicks.ts';
import { similarIn } from './similar.ts';

/** How many ids are remembered as being in no catalogue. */
const MAX_MISSES = 50_000;

/** More changed articles than this are a new import, and not the day's news. */
const MOST_CHANGED = 5000;

const modelName = (ranker: string, { until }: Release): string => `${ranker}@${isoTime(until)}`;

/** Makes lists from one checkpoint's weights and a live context. The server and the library's `Recommender` share it. */
export class RecommendationService implements Disposable {
  readonly catalogue: Catalogue;
  /** The queue of statements, since the database runs one at a time. */
  private readonly reads = new PQueue({ concurrency: 1 });
  private readonly lookup = new BatchedLookup(this.reads, (ids) => this.lookUp(ids));
  private readonly articleIds: ArticleIds;
  /** The keys of ids that the catalogue was found to lack. */
  private readonly misses = new Set<number>();
  readonly editorial: EditorialControls;
  /** Resolves once the articles that the rules name are in memory. */
  private rulesReady: Promise<void> = Promise.resolve();
  private readonly backCatalogue: BackCatalogue;
  private posted: PostedClicks;
  /** How far the context has read the workspace. Undefined until there are clicks. */
  private position: { readonly cursor: Cursor; readonly origin: number } | undefined;

  private constructor(
    readonly workspace: Workspace,
    readonly context: LiveContext,
    readonly indexes: Indexes,
    /** Undefined where no weights can serve yet. */
    public models: ModelSet | undefined,
    public model: string | null,
  ) {
    this.catalogue = new Catalogue(workspace, context, indexes.articles);
    this.articleIds = new ArticleIds(workspace, this.catalogue, this.reads);
    this.backCatalogue = new BackCatalogue(workspace, this.catalogue, this.reads);
    this.editorial = new EditorialControls(workspace, context, this.catalogue);
    this.posted = new PostedClicks(context, workspace.manifest.clicks.watermark);
    this.position = workspace.manifest.checkpoints.at(-1);
  }

  /** It takes over `workspace`, and closes it. `indexes` stay the caller's, and may outlast it. */
  static async over(workspace: Workspace, indexes: Indexes): Promise<RecommendationService> {
    try {
      const { manifest, settings } = workspace;
      const { ranker } = settings.workspace;
      const [checkpoint, release] = [manifest.checkpoints.at(-1), servingRelease(manifest)];
      const context = checkpoint ? await loadContext(workspace, checkpoint) : new LiveContext(settings);
      const models = release && (await ModelSet.load(workspace, [ranker], release));
      const service = models?.canServe
        ? new RecommendationService(workspace, context, indexes, models, modelName(ranker, release!))
        : new RecommendationService(workspace, context, indexes, undefined, null);
      // A server that is replacing its state answers in between.
      await setImmediate();
      await service.readStored();
      await service.readPostedAhead();
      await service.loadRuleArticles();
      return service;
    } catch (error) {
      workspace[Symbol.dispose]();
      throw error;
    }
  }

  /** Takes in the clicks, articles and vectors stored since. The weights stay: open another for newer ones. */
  async catchUp(): Promise<void> {
    await this.reads.add(() => {
      this.workspace.refresh();
      this.misses.clear();
      this.articleIds.clear();
      this.posted = new PostedClicks(this.context, this.workspace.manifest.clicks.watermark);
      return this.readStored();
    });
    await this.loadRuleArticles();
  }

  /**
   * Moves to the newest manifest, and takes in its articles and vectors. It is for a server, which passes on posted clicks
   * and articles itself. It resolves to false if only a new service could take in all that has changed.
   */
  refresh(isUnarchived: (id: string) => boolean): Promise<boolean> {
    return this.reads.add(async () => {
      const { workspace, context, models } = this;
      const before = workspace.manifest;
      workspace.refresh();
      const { manifest } = workspace;
      const isEdited = manifest.articles.batches > before.articles.batches;
      const changed = isEdited ? await changedArticleIds(workspace, before.articles.batches, MOST_CHANGED) : [];
      if (changed?.length) {
        await this.catalogue.update(changed, isUnarchived);
        this.misses.clear();
        this.articleIds.clear();
      }
      const isCatalogue = await hasCatalogue(workspace);
      if (isCatalogue !== context.hasCatalogue) context.setHasCatalogue(isCatalogue);
      const [was, is] = [before, manifest].map((one) => findSpace(one, models?.space)?.batches);
      if (was !== is) await models?.update(workspace, knownIds(context));
      else await models?.fetch(workspace, changed ?? []);
      return changed !== undefined && !(await hasIngestedClicks(workspace, before.clicks.batches));
    });
  }

  /** Loads the weights that now serve, which must be on the same vector space, and keeps the context. */
  async reloadWeights(): Promise<void> {
    await this.reads.add(async () => {
      const { workspace, context, models } = this;
      const { ranker } = workspace.settings.workspace;
      const release = servingRelease(workspace.manifest);
      const next =
        models && release && (await ModelSet.load(workspace, [ranker], { ...release, content: models.content }));
      this.tick();
      await loadArchive(workspace, context);
      await this.catalogue.loadCurrent({ replace: false });
      // A server that runs for months must not keep every vector that it has ever met.
      next?.content.prune(context);
      this.misses.clear();
      await next?.fetch(workspace, knownIds(context));
      if (next) [this.models, this.model] = [next, modelName(ranker, release)];
    });
    await this.loadRuleArticles();
  }

  /** Counts clicks that the workspace does not hold yet, in the order given, after `prefetch`. */
  async observe(posted: readonly Click[]): Promise<void> {
    const clicks = posted.map((click) => {
      const articleId = this.articleIds.of(click.articleId);
      return articleId === click.articleId ? click : { ...click, articleId };
    });
    await observeYielding(this.context, clicks, this.posted.receive(clicks, this.workspace.clock()));
  }

  /** Brings the context to the wall clock, unless this is a replay, and gives the time that decides what is listed. */
  tick(): number {
    const { settings, clock } = this.workspace;
    if (!settings.workspace.replay) this.context.setWallClock(clock());
    return this.context.present;
  }

  private async readStored(): Promise<void> {
    const { workspace, context, catalogue } = this;
    const horizon = horizonOf(workspace.manifest.clicks.watermark, workspace.clock());
    if (horizon === undefined) context.setHasCatalogue(await hasCatalogue(workspace));
    else {
      const { cursor, origin } = this.position ?? (await this.start(horizon));
      const until = Math.max(horizon, cursor.until);
      const backlog = await openBacklog(workspace, context, { cursor, origin, until });
      for await (const hour of backlog.hours()) await feedHour(context, hour);
      this.position = { cursor: backlog.cursorAt(until), origin };
    }
    this.tick();
    await catalogue.loadCurrent();
    this.tick();
    await this.models?.update(workspace, knownIds(context));
  }

  /** A posted click has happened, whatever its date says. So those ahead of the watermark count too. */
  private async readPostedAhead(): Promise<void> {
    for await (const { clicks } of postedClicksFrom(this.workspace, this.position?.cursor.until ?? 0)) {
      await this.prefetch(clicks.map(({ articleId }) => articleId));
      await this.observe(clicks);
    }
  }

  /** With no checkpoint, the latest clicks are enough to tell what is trending. */
  private async start(horizon: number): Promise<{ cursor: Cursor; origin: number }> {
    const { workspace } = this;
    const origin = (await firstHour(workspace, horizon)) ?? horizon;
    const from = await recentHours(workspace, origin, horizon, workspace.settings.workspace.rewarmClicks);
    return { cursor: startingAt(workspace, from), origin };
  }

  /** Loads all that a list needs: the newest rules, and the articles that they and the request name. */
  async prepare(session: readonly string[], options: ListOptions): Promise<void> {
    if (this.editorial.refresh()) this.rulesReady = this.loadRuleArticles();
    await this.rulesReady.catch(() => (this.rulesReady = this.loadRuleArticles()));
    const { candidates = [] } = this.editorial.optionsFor(options);
    await this.prefetch([...session, ...candidates]);
  }

  private async loadRuleArticles(): Promise<void> {
    await this.prefetch(await this.editorial.wantedIds((size) => this.backCatalogue.newest(size, this.tick())));
  }

  /** Loads the facts and vectors of the articles with these ids or URLs, if they are not in memory. An unknown id changes nothing. */
  async prefetch(names: readonly string[]): Promise<void> {
    if (names.every((name) => this.catalogue.has(name) && !this.needsLookUp(name))) return;
    await this.articleIds.prefetch(names);
    const ids = names.map((name) => this.articleIds.of(name));
    await this.lookup.add(ids.filter((id) => this.needsLookUp(id)));
  }

  /** The context may have retired an article, and a click may since have brought it back without its facts. */
  private needsLookUp(id: string): boolean {
    const known = this.catalogue.get(id);
    if (!known) return !this.misses.has(keyOf(id));
    const live = this.context.find(id);
    return !live || !(live.isInCatalogue || known.absent);
  }

  /** The id of the article with this id or URL. Undefined for a page that is no article. */
  async resolve(name: string): Promise<string | undefined> {
    await this.prefetch([name]);
    const id = this.articleIds.of(name);
    return whyUnlisted(this.context.find(id) ?? new LiveArticle(id), this.context) === 'unknown' ? undefined : id;
  }

  /** A query for a session that is handed in as ids or URLs, after `prepare`. */
  queryOf(session: readonly string[], userId?: string, where?: ClickContext): Query {
    return listQuery(
      this.context,
      session.map((name) => this.articleIds.of(name)),
      userId,
      where,
    );
  }

  private async lookUp(ids: readonly string[]): Promise<void> {
    const { catalogue, misses } = this;
    // An article may have been posted while its id waited, and the stored version must not replace that one.
    await catalogue.load(ids);
    await this.models?.fetch(this.workspace, ids);
    if (misses.size > MAX_MISSES) misses.clear();
    for (const id of ids) if (!catalogue.get(id)) misses.add(keyOf(id));
  }

  /**
   * Reads the context now. Ask for many answers before taking any, and they are scored together. Only an answer that the
   * live pool cannot fill has to wait for the workspace.
   */
  answer(query: Query, options: ListOptions, other?: NamedRanker): () => Answer | Promise<Answer> {
    this.tick();
    const plan = this.editorial.plan(query, options);
    const recommendation = recommend(query, other ?? this.models?.primary, plan.ranking);
    const model = other?.name ?? this.model;
    return () => {
      const ranked = recommendation();
      const list = { ...ranked, items: withPins(query, ranked, plan) };
      if (list.items.length >= plan.controls.count || plan.controls.candidates) return this.answerOf(list, model);
      return this.fill(query, ranked, plan).then((full) => this.answerOf(full, model));
    };
  }

  private async fill(query: Query, ranked: Recommendation, plan: Plan): Promise<Recommendation> {
    const longer = await this.backCatalogue.fill(query, ranked, plan.ranking, this.models?.content);
    return { ...longer, items: withPins(query, longer, plan) };
  }

  private answerOf({ items, source }: Recommendation, model: string | null): Answer {
    const listed = items.map(({ article, score, ...marks }) =>
      Object.assign(listedItem(this.catalogue.factsOf(article) ?? { id: article.id }, score), marks),
    );
    return { items: listed, model, source };
  }

  /** Brings the indexes up to date with this service's workspace. A server has its own way. */
  async updateIndexes(): Promise<void> {
    await this.reads.add(() => this.indexes.update(this.workspace));
  }

  /** After the indexes have been updated. `newestId` is what `name` stands for in a newer manifest than this service's. */
  async similar(name: string, count: number, newestId?: string): Promise<ListedArticle[]> {
    await this.articleIds.prefetch([name]);
    await this.prepare([], {});
    this.tick();
    return similarIn(this, [name, newestId ?? this.articleIds.of(name)], count);
  }

  /** Closes it once the reads under way have ended, and those that follow from them, such as a list's next page. */
  async close(): Promise<void> {
    const { reads } = this;
    do {
      await reads.onIdle();
      await setImmediate();
    } while (reads.pending > 0 || this.lookup.isWaiting || this.articleIds.lookup.isWaiting);
    this[Symbol.dispose]();
  }

  [Symbol.dispose](): void {
    this.workspace[Symbol.dispose]();
  }
}
