import { setImmediate } from 'node:timers/promises';
import {
  type Controls,
  LiveContext,
  listQuery,
  type NamedRanker,
  type Query,
  type Recommendation,
  recommend,
} from '@nextread/nar';
import { type Article, type Click, type ClickContext, keyOf } from '@nextread/shared';
import { clickHours } from '@nextread/store/files';
import {
  type Cursor,
  findSpace,
  firstHour,
  hasCatalogue,
  horizonOf,
  IS_POSTED,
  idList,
  type Release,
  recentHours,
  storedClicks,
  type Workspace,
} from '@nextread/store/workspace';
import PQueue from 'p-queue';
import { knownIds, openBacklog, startingAt } from '../models/backlog.ts';
import { loadContext, servingRelease } from '../models/checkpoints.ts';
import { ModelSet } from '../models/model-set.ts';
import { isoTime, type JobOptions, openWorkspace } from '../models/open-workspace.ts';
import { BackCatalogue } from './back-catalogue.ts';
import { Catalogue } from './catalogue.ts';
import { checkCount, DEFAULT_COUNT, type ListedArticle } from './list.ts';
import { PostedClicks } from './posted-clicks.ts';
import { similarArticles } from './similar.ts';

export interface RecommendRequest extends Partial<Controls> {
  /** The articles read so far, the current one last. */
  readonly session?: readonly string[] | undefined;
  readonly userId?: string | undefined;
  readonly context?: ClickContext | undefined;
}

export interface Answer {
  readonly items: readonly (ListedArticle & Pick<Recommendation['items'][number], 'fresh' | 'reasons'>)[];
  /** The ranker that serves and the end of the last hour that it was trained on. Null where there is none yet. */
  readonly model: string | null;
  readonly source: Recommendation['source'];
}

/** A run of clicks is observed in slices of this many, so that a server can answer in between. */
const CLICKS_PER_TURN = 100;
/** How many ids are remembered as being in no catalogue. */
const MAX_STRANGERS = 50_000;

const modelName = (ranker: string, { until }: Release): string => `${ranker}@${isoTime(until)}`;

/** Answers from one checkpoint's weights, and from a live context that is brought up to the newest real click. */
export class Recommender implements Disposable {
  readonly catalogue: Catalogue;
  /** The database runs one statement at a time. */
  private readonly reads = new PQueue({ concurrency: 1 });
  /** The look-up that is next in `reads`. Ids may join it until it starts. */
  private lookup: { readonly ids: Set<string>; readonly done: Promise<void> } | undefined;
  /** The keys of ids that were looked up in vain. */
  private readonly strangers = new Set<number>();
  private readonly backCatalogue: BackCatalogue;
  private posted: PostedClicks;
  /** How far the context has read the workspace. Undefined until there are clicks. */
  private position: { readonly cursor: Cursor; readonly origin: number } | undefined;

  private constructor(
    readonly workspace: Workspace,
    readonly context: LiveContext,
    /** Undefined where no weights can serve yet. */
    public models: ModelSet | undefined,
    public model: string | null,
  ) {
    this.catalogue = new Catalogue(workspace, context);
    this.backCatalogue = new BackCatalogue(workspace, this.catalogue, this.reads);
    this.posted = new PostedClicks(context, workspace.manifest.clicks.watermark);
    this.position = workspace.manifest.checkpoints.at(-1);
  }

  static async open(options: Omit<JobOptions, 'progress'>): Promise<Recommender> {
    return Recommender.over(await openWorkspace(options));
  }

  /** It takes over `workspace`, and closes it. */
  static async over(workspace: Workspace): Promise<Recommender> {
    try {
      const { manifest, settings } = workspace;
      const { ranker } = settings.workspace;
      const [checkpoint, release] = [manifest.checkpoints.at(-1), servingRelease(manifest)];
      const context = checkpoint ? await loadContext(workspace, checkpoint) : new LiveContext(settings);
      const models = release && (await ModelSet.load(workspace, [ranker], release));
      const recommender = models?.canServe
        ? new Recommender(workspace, context, models, modelName(ranker, release!))
        : new Recommender(workspace, context, undefined, null);
      await recommender.readOn();
      await recommender.readAhead();
      return recommender;
    } catch (error) {
      workspace[Symbol.dispose]();
      throw error;
    }
  }

  /** Takes in the clicks, articles and vectors stored since. The weights stay: open another for newer ones. */
  catchUp(): Promise<void> {
    return this.reads.add(() => {
      this.workspace.refresh();
      this.strangers.clear();
      this.posted = new PostedClicks(this.context, this.workspace.manifest.clicks.watermark);
      return this.readOn();
    });
  }

  /** Moves on to the newest files and vectors, for an owner that gives it new clicks and articles itself. */
  refresh(): Promise<void> {
    return this.reads.add(async () => {
      const { workspace, models } = this;
      const batches = () => findSpace(workspace.manifest, models?.space)?.batches;
      const before = batches();
      workspace.refresh();
      const hasOne = await hasCatalogue(workspace);
      if (hasOne !== this.context.hasCatalogue) this.context.setHasCatalogue(hasOne);
      if (batches() !== before) await models?.update(workspace, knownIds(this.context));
    });
  }

  /** For the same owner: takes the weights that now serve, which must be on the same space. The context stays. */
  takeWeights(): Promise<void> {
    return this.reads.add(async () => {
      const { workspace, context, models } = this;
      const { ranker } = workspace.settings.workspace;
      const release = servingRelease(workspace.manifest);
      const next =
        models && release && (await ModelSet.load(workspace, [ranker], { ...release, content: models.content }));
      this.tick();
      await this.catalogue.loadCurrent({ replace: false });
      // A server that runs for months must not keep every vector that it has ever met.
      next?.content.prune(context);
      this.strangers.clear();
      await next?.fetch(workspace, knownIds(context));
      if (next) [this.models, this.model] = [next, modelName(ranker, release)];
    });
  }

  /** Counts clicks that the workspace does not hold yet, in the order given. */
  async observe(clicks: readonly Click[]): Promise<void> {
    await inTurns(clicks, this.posted.receive(clicks, this.workspace.clock()));
  }

  /** Brings the context to the wall clock, unless this is a replay, and gives the time that decides what is listed. */
  tick(): number {
    const { settings, clock } = this.workspace;
    if (!settings.workspace.replay) this.context.setWallClock(clock());
    return this.context.present;
  }

  private async readOn(): Promise<void> {
    const { workspace, context, catalogue } = this;
    const horizon = horizonOf(workspace.manifest.clicks.watermark, workspace.clock());
    if (horizon === undefined) context.setHasCatalogue(await hasCatalogue(workspace));
    else {
      const { cursor, origin } = this.position ?? (await this.start(horizon));
      const until = Math.max(horizon, cursor.until);
      const backlog = await openBacklog(workspace, context, { cursor, origin, until });
      for await (const { start, articles, clicks } of backlog.hours()) {
        context.advance(start);
        context.describe(articles);
        await inTurns(clicks, (click) => context.observe(click));
      }
      this.position = { cursor: backlog.cursorAt(until), origin };
    }
    this.tick();
    await catalogue.loadCurrent();
    this.tick();
    await this.models?.update(workspace, knownIds(context));
  }

  /** Posted clicks were made, whatever their dates say. So those ahead of real traffic count too. */
  private async readAhead(): Promise<void> {
    const { workspace } = this;
    const from = this.position?.cursor.until ?? 0;
    const parts = workspace.manifest.clicks.parts.filter(({ to }) => to >= from);
    const ahead = `(FROM ${storedClicks(workspace, parts)} WHERE ${IS_POSTED} AND timestamp >= ${from})`;
    for await (const { clicks } of clickHours(workspace.database, ahead)) {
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

  /** Reads the facts, titles and vectors of those of these articles that it has not met. Unknown ids leave the context alone. */
  async prefetch(ids: readonly string[]): Promise<void> {
    const unmet = ids.filter((id) =>
      this.catalogue.get(id) ? !this.context.find(id) : !this.strangers.has(keyOf(id)),
    );
    if (unmet.length === 0) return;
    this.lookup ??= { ids: new Set(), done: setImmediate().then(() => this.reads.add(() => this.lookUp())) };
    for (const id of unmet) this.lookup.ids.add(id);
    await this.lookup.done;
  }

  private async lookUp(): Promise<void> {
    const { catalogue, strangers } = this;
    const ids = [...this.lookup!.ids];
    this.lookup = undefined;
    // An article may have been posted while its id waited, and the stored version must not replace that one.
    await catalogue.load(idList(ids), { replace: false });
    await this.models?.fetch(this.workspace, ids);
    if (strangers.size > MAX_STRANGERS) strangers.clear();
    for (const id of ids) if (!catalogue.get(id)) strangers.add(keyOf(id));
  }

  /**
   * Reads the context now. Ask for many answers before taking any, and they are scored together. Only an answer that the
   * live pool cannot fill has to wait for the workspace.
   */
  answer(query: Query, controls: Controls, other?: NamedRanker): () => Answer | Promise<Answer> {
    this.tick();
    const recommendation = recommend(query, other ?? this.models?.primary, controls);
    const model = other?.name ?? this.model;
    const answerOf = ({ items, source }: Recommendation, read?: ReadonlyMap<string, Article>): Answer => {
      const listed = items.map(({ article: { id }, ...rest }) => {
        const { title, url } = this.catalogue.get(id) ?? read?.get(id) ?? {};
        return { article_id: id, ...rest, title, url };
      });
      return { items: listed, model, source };
    };
    return () => {
      const list = recommendation();
      if (list.items.length >= controls.count || controls.candidates) return answerOf(list);
      return this.backCatalogue.fill(query, list, controls).then(({ list, read }) => answerOf(list, read));
    };
  }

  /** What to read next. The session's articles are never listed, nor by default the reader's earlier reads. */
  async recommend({ session = [], userId, context, ...controls }: RecommendRequest = {}): Promise<Answer> {
    const { count = DEFAULT_COUNT, excludeRead = true, candidates = [] } = controls;
    checkCount(count);
    await this.prefetch([...session, ...candidates]);
    return this.answer(listQuery(this.context, session, userId, context), { ...controls, count, excludeRead })();
  }

  /** The articles nearest to one by content. */
  async similar(id: string, count = DEFAULT_COUNT): Promise<{ items: ListedArticle[] }> {
    return { items: await this.reads.add(() => similarArticles(this.workspace, id, count, this.tick())) };
  }

  /** Closes it once the look-ups under way have ended. */
  async close(): Promise<void> {
    await Promise.allSettled([this.lookup?.done]);
    await this.reads.onIdle();
    this[Symbol.dispose]();
  }

  [Symbol.dispose](): void {
    this.workspace[Symbol.dispose]();
  }
}

async function inTurns(clicks: readonly Click[], observe: (click: Click) => unknown): Promise<void> {
  for (const [place, click] of clicks.entries()) {
    if (place > 0 && place % CLICKS_PER_TURN === 0) await setImmediate();
    observe(click);
  }
}
