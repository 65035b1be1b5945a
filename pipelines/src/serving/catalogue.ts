/** The articles as readers meet them. Training follows the data's own dates; serving also heeds the present. */
import type { LiveContext } from '@nextread/nar';
import { type Article, type ArticleFacts, HOUR, SECOND } from '@nextread/shared';
import {
  articleVersions,
  asStored,
  findArticles,
  IS_POSTED,
  idList,
  storedArticles,
  type Workspace,
} from '@nextread/shared/workspace';
import { FACTS, knownIds } from '../jobs/backlog.ts';

/** An undated article counts as published when it arrived. */
export const PUBLISHED = 'coalesce(published_at, arrived_at)';
const COLUMNS = { ...FACTS, ...asStored('title', 'url'), published_at: PUBLISHED };

/** Before there is a model, a smaller pool than this is filled up with the newest articles. */
const LEAST_POOL = 100;

/** The time up to which dates have taken effect: the wall clock where the data is live, and else the data's own. */
export function presentTime({ now, settings }: Pick<LiveContext, 'now' | 'settings'>, wallClock: number): number {
  return wallClock - now <= settings.context.publishedHours * HOUR ? Math.max(now, wallClock) : now;
}

export class Catalogue {
  private readonly articles = new Map<string, Article>();
  /** Those whose publication or expiry is still to come on the data's clock. */
  private readonly timed = new Map<string, Article>();
  /** Those that were posted to a server. Their dates go by the wall clock, however old the data's is. */
  private readonly posted = new Set<string>();
  /** No date in `timed` comes due on the wall clock before this. */
  private quietUntil = -Infinity;

  constructor(
    private readonly workspace: Workspace,
    private readonly context: LiveContext,
  ) {}

  get(id: string): Article | undefined {
    return this.articles.get(id);
  }

  /** Takes in new or changed articles. A withdrawal takes effect at once, whatever its date. */
  put(articles: readonly Article[]): void {
    const { context } = this;
    for (const article of articles) {
      const { id, publishedAt = -Infinity, expiresAt = -Infinity } = article;
      this.articles.set(id, article);
      if (Math.max(publishedAt, expiresAt) > context.now) this.timed.set(id, article);
      else this.timed.delete(id);
    }
    this.quietUntil = -Infinity;
    this.describe(articles);
  }

  /** `put`, for an article that was posted to a server. Its text is not kept. */
  post({ body: _, tags: _tags, entities: _entities, ...article }: Article): void {
    this.posted.add(article.id);
    this.put([article]);
  }

  /** Publishes and expires what has come due on the wall clock, though no click may have come since. */
  tick(wallClock: number): void {
    if (wallClock < this.quietUntil) return;
    this.quietUntil = wallClock + SECOND;
    const usualPresent = presentTime(this.context, wallClock);
    const due: ArticleFacts[] = [];
    for (const article of this.timed.values()) {
      const { id, publishedAt = -Infinity, expiresAt = Infinity } = article;
      const live = this.context.find(id);
      const present = this.posted.has(id) ? Math.max(usualPresent, wallClock) : usualPresent;
      for (const date of [publishedAt, expiresAt])
        if (date > wallClock) this.quietUntil = Math.min(this.quietUntil, date);
      if (!live || expiresAt <= present) {
        if (live) due.push({ ...article, withdrawn: true });
        this.timed.delete(id);
      } else if (publishedAt <= present) {
        if (live.publishedAt > this.context.now && live.publishedAt < Infinity)
          due.push({ ...article, publishedAt: this.context.now });
        if (expiresAt === Infinity) this.timed.delete(id);
      }
    }
    if (due.length > 0) this.describe(due);
  }

  private describe(articles: readonly ArticleFacts[]): void {
    this.context.describe(articles.map((article) => ({ ...article, updatedAt: undefined })));
    this.context.advance(this.context.now);
  }

  /** Reads the articles whose ids the relation `ids` holds. Without `replace`, one that it has already stays as it is. */
  async load(ids: string, { replace = true } = {}): Promise<void> {
    const articles = await findArticles(this.workspace, ids, COLUMNS);
    this.put(articles.filter(({ id }) => replace || !this.articles.has(id) || !this.context.find(id)));
  }

  /** Reads what could be listed now or soon, and what the context knows that has been withdrawn. */
  async loadCurrent(wallClock: number, { replace = true } = {}): Promise<void> {
    const { context } = this;
    const span = context.settings.context.publishedHours * HOUR;
    const held = replace ? [...context.pool.articles.map(({ id }) => id), ...this.articles.keys()] : [];
    for (const id of this.articles.keys()) if (!context.find(id)) this.articles.delete(id);
    const posted = await this.workspace.database.all<{ id: string }>(`
      SELECT DISTINCT article_id AS id FROM ${articleVersions(this.workspace)}
      WHERE ${IS_POSTED} AND greatest(published_at, expires_at) > ${context.now}`);
    for (const id of this.posted) if (!this.articles.has(id)) this.posted.delete(id);
    for (const { id } of posted) this.posted.add(id);
    await this.load(
      `(
      FROM ${idList([...held.filter((id) => context.find(id)), ...this.posted])}
      UNION ALL SELECT article_id FROM ${articleVersions(this.workspace)}
        WHERE ${PUBLISHED} BETWEEN ${context.now - span} AND ${presentTime(this.context, wallClock) + span}
      UNION ALL SELECT article_id FROM ${articleVersions(this.workspace)}
        WHERE withdrawn AND article_id IN ${idList(knownIds(context))})`,
      { replace },
    );
  }

  /** With no clicks to set the context's clock, the latest publication does. */
  async startClock(wallClock: number): Promise<void> {
    const { latest } = await this.workspace.database.one<{ latest: number | null }>(
      `SELECT max(published_at) AS latest FROM ${articleVersions(this.workspace)} WHERE published_at <= ${wallClock}`,
    );
    this.context.advance(latest ?? wallClock);
  }

  /** Fills a thin pool with the newest articles, however old, so that a new site gets full lists. */
  async fillPool(): Promise<void> {
    const { context, workspace } = this;
    const { now, pool } = context;
    if (pool.articles.length >= LEAST_POOL) return;
    const newest = `(SELECT article_id FROM ${storedArticles(workspace)}
      WHERE (withdrawn OR published_at > ${now} OR expires_at <= ${now}) IS NOT TRUE
      ORDER BY ${PUBLISHED} DESC NULLS LAST, source_file DESC, source_row DESC LIMIT ${LEAST_POOL})`;
    const undated = now - context.settings.context.publishedHours * HOUR;
    const articles = await findArticles(workspace, newest, {
      ...COLUMNS,
      published_at: `coalesce(${PUBLISHED}, ${undated})`,
    });
    this.put(articles);
    for (const { id } of articles) pool.join(context.article(id), now);
  }
}
