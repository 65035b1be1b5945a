/** The articles that a recommender has read from the workspace or been posted, with what a list shows of them. */
import type { LiveContext } from '@nextread/nar';
import { type Article, HOUR } from '@nextread/shared';
import {
  articleVersions,
  asStored,
  findArticles,
  idList,
  publishedBy,
  type Workspace,
} from '@nextread/store/workspace';
import { FACTS } from '../models/backlog.ts';

/** What serving reads of an article. Its withdrawal has no date, and so takes effect at once. */
export const listedColumns = (present: number): Record<string, string> => ({
  ...FACTS,
  ...asStored('title', 'url', 'updated_at'),
  published_at: publishedBy(present),
});

export const withdrawnNow = (article: Article): Article => ({ ...article, withdrawnAt: undefined });

/** The most articles that are read for being newer than the last click, and the most for being embargoed. */
const MOST_AHEAD = 5000;

export class Catalogue {
  private readonly articles = new Map<string, Article>();
  /** The ids of those that were posted to a server, and that the workspace may not show yet. */
  private readonly posted = new Set<string>();

  constructor(
    private readonly workspace: Workspace,
    private readonly context: LiveContext,
  ) {}

  get(id: string): Article | undefined {
    return this.articles.get(id);
  }

  postedArticles(): Article[] {
    return [...this.posted].flatMap((id) => this.articles.get(id) ?? []);
  }

  /** Takes in an article that was posted to a server. Its text is not kept. */
  post({ body: _, tags: _tags, entities: _entities, ...article }: Article): void {
    this.posted.add(article.id);
    this.put([article]);
  }

  /** Call it once the workspace holds all that was posted. */
  markStored(): void {
    this.posted.clear();
  }

  /** Reads the articles whose ids the relation `ids` holds. Without `replace`, one that it has already stays as it is. */
  async load(ids: string, { replace = true } = {}): Promise<void> {
    const articles = await findArticles(this.workspace, ids, listedColumns(this.context.present));
    this.put(articles.map((article) => (replace ? article : (this.articles.get(article.id) ?? article))));
  }

  /** Reads the live pool's articles, and those that are new or soon will be. */
  async loadCurrent({ replace = true } = {}): Promise<void> {
    const { context } = this;
    const { now, present, pool, settings } = context;
    for (const id of this.articles.keys()) if (!context.find(id) && !this.posted.has(id)) this.articles.delete(id);
    const held = replace ? [...pool.articles.map(({ id }) => id), ...this.articles.keys()] : [];
    const dated = `SELECT article_id FROM (
      SELECT article_id, ${publishedBy(present)} AS date FROM ${articleVersions(this.workspace)})`;
    await this.load(
      `(FROM ${idList(held)}
      UNION ALL ${dated} WHERE date BETWEEN ${now - settings.context.publishedHours * HOUR} AND ${Math.min(now, present)}
      UNION ALL (${dated} WHERE date > ${now} AND date <= ${present} ORDER BY date DESC LIMIT ${MOST_AHEAD})
      UNION ALL (${dated} WHERE date > ${present} ORDER BY date LIMIT ${MOST_AHEAD}))`,
      { replace },
    );
  }

  private put(articles: readonly Article[]): void {
    for (const article of articles) this.articles.set(article.id, article);
    this.context.describe(articles.map(withdrawnNow));
  }
}
