/** The articles that a recommender has read from the workspace or been posted, with what a list shows of them. */
import type { LiveContext } from '@nextread/nar';
import { type Article, HOUR } from '@nextread/shared';
import {
  asStored,
  FACTS,
  findArticles,
  idList,
  publishedBy,
  recentArticleIds,
  type Workspace,
} from '@nextread/store/workspace';

/** What serving reads of an article. Its withdrawal has no date, and so takes effect at once. */
export const listedColumns = (present: number): Record<string, string> => ({
  ...FACTS,
  ...asStored('title', 'url', 'updated_at'),
  published_at: publishedBy(present),
});

export const withdrawnNow = (article: Article): Article => ({ ...article, withdrawnAt: undefined });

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

  /** Reads these articles. One that it has already stays as it is. */
  load(ids: readonly string[]): Promise<void> {
    return this.read(idList(ids), false);
  }

  private async read(ids: string, replace: boolean): Promise<void> {
    const articles = await findArticles(this.workspace, ids, listedColumns(this.context.present));
    this.put(articles.map((article) => (replace ? article : (this.articles.get(article.id) ?? article))));
  }

  /** Reads the live pool's articles, and those that are new or soon will be. */
  async loadCurrent({ replace = true } = {}): Promise<void> {
    const { context } = this;
    const { now, present, pool, settings } = context;
    for (const id of this.articles.keys()) if (!context.find(id) && !this.posted.has(id)) this.articles.delete(id);
    const held = replace ? [...pool.articles.map(({ id }) => id), ...this.articles.keys()] : [];
    const span = settings.context.publishedHours * HOUR;
    await this.read(recentArticleIds(this.workspace, { now, span, present, also: held }), replace);
  }

  private put(articles: readonly Article[]): void {
    for (const article of articles) this.articles.set(article.id, article);
    this.context.describe(articles.map(withdrawnNow));
  }
}
