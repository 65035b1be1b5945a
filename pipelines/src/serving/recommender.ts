import { type Controls, LiveContext, listQuery, type Query, type Recommendation, recommend } from '@nextread/nar';
import type { ClickContext } from '@nextread/shared';
import { type Cursor, idList, type Workspace } from '@nextread/shared/workspace';
import PQueue from 'p-queue';
import { knownIds, openBacklog, startingAt } from '../jobs/backlog.ts';
import { loadContext, servingRelease } from '../jobs/checkpoints.ts';
import { firstHour, recentHours } from '../jobs/hours.ts';
import { isoTime, type JobOptions, openWorkspace } from '../jobs/options.ts';
import { Team } from '../jobs/team.ts';
import { Catalogue, presentTime } from './catalogue.ts';
import { checkCount, DEFAULT_COUNT, type ListedArticle } from './list.ts';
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

/** Answers from one checkpoint's weights, and from a live context that is brought up to the newest real click. */
export class Recommender implements Disposable {
  readonly catalogue: Catalogue;
  /** The database runs one statement at a time. */
  private readonly reads = new PQueue({ concurrency: 1 });
  /** How far the context has read the workspace. Undefined until there are clicks. */
  private position: { readonly cursor: Cursor; readonly origin: number } | undefined;

  private constructor(
    readonly workspace: Workspace,
    readonly context: LiveContext,
    /** Undefined where no weights can serve yet. */
    readonly team: Team | undefined,
    readonly model: string | null,
  ) {
    this.catalogue = new Catalogue(workspace, context);
    this.position = workspace.manifest.checkpoints.at(-1);
  }

  static async open(options: Omit<JobOptions, 'progress'>): Promise<Recommender> {
    const workspace = await openWorkspace(options);
    try {
      const { manifest, settings } = workspace;
      const { ranker } = settings.workspace;
      const [checkpoint, release] = [manifest.checkpoints.at(-1), servingRelease(manifest)];
      const context = checkpoint ? await loadContext(workspace, checkpoint) : new LiveContext(settings);
      const team = release && (await Team.load(workspace, [ranker], release));
      const recommender = team?.canServe
        ? new Recommender(workspace, context, team, `${ranker}@${isoTime(release!.until)}`)
        : new Recommender(workspace, context, undefined, null);
      await recommender.readOn();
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
      return this.readOn();
    });
  }

  private async readOn(): Promise<void> {
    const { workspace, context, catalogue } = this;
    const { horizon } = workspace.manifest.clicks.traffic;
    if (horizon === undefined) await catalogue.startClock(Date.now());
    else {
      const { cursor, origin } = this.position ?? (await this.start(horizon));
      const until = Math.max(horizon, cursor.until);
      const backlog = await openBacklog(workspace, context, { cursor, origin, until });
      for await (const { start, articles, clicks } of backlog.hours()) {
        context.advance(start);
        context.describe(articles);
        for (const click of clicks) context.observe(click);
      }
      this.position = { cursor: backlog.cursorAt(until), origin };
    }
    await catalogue.loadCurrent(Date.now());
    if (!this.team) await catalogue.fillPool();
    await this.team?.update(workspace, knownIds(context));
  }

  /** With no checkpoint, the latest clicks are enough to tell what is trending. */
  private async start(horizon: number): Promise<{ cursor: Cursor; origin: number }> {
    const { workspace } = this;
    const origin = (await firstHour(workspace, horizon)) ?? horizon;
    const from = await recentHours(workspace, origin, horizon, workspace.settings.workspace.rewarmClicks);
    return { cursor: startingAt(workspace, from), origin };
  }

  /** Reads the facts, titles and vectors of those of these articles that it has not met. Unknown ids leave no trace. */
  async learn(ids: readonly string[]): Promise<void> {
    const unmet = ids.filter((id) => !this.catalogue.get(id) || !this.context.find(id));
    if (unmet.length === 0) return;
    await this.reads.add(async () => {
      await this.catalogue.load(idList(unmet));
      await this.team?.fetch(this.workspace, unmet);
    });
  }

  /** Reads the context now, and nothing from disk. Ask for many answers before taking any, and they are scored together. */
  answer(query: Query, controls: Controls): () => Answer {
    this.catalogue.tick(Date.now());
    const recommendation = recommend(query, this.team?.leader, controls);
    return () => {
      const { items, source } = recommendation();
      const listed = items.map(({ article: { id }, ...rest }) => {
        const { title, url } = this.catalogue.get(id) ?? {};
        return { article_id: id, ...rest, title, url };
      });
      return { items: listed, model: this.model, source };
    };
  }

  /** What to read next. The session's articles are never listed, nor by default the reader's earlier reads. */
  async recommend({ session = [], userId, context, ...controls }: RecommendRequest = {}): Promise<Answer> {
    const { count = DEFAULT_COUNT, excludeRead = true, candidates = [] } = controls;
    checkCount(count);
    await this.learn([...session, ...candidates]);
    return this.answer(listQuery(this.context, session, userId, context), { ...controls, count, excludeRead })();
  }

  /** The articles nearest to one by content. */
  async similar(id: string, count = DEFAULT_COUNT): Promise<{ items: ListedArticle[] }> {
    const now = presentTime(this.context, Date.now());
    return { items: await this.reads.add(() => similarArticles(this.workspace, id, count, now)) };
  }

  [Symbol.dispose](): void {
    this.workspace[Symbol.dispose]();
  }
}
