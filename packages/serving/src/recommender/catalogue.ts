/** The articles that a recommender has read from the workspace or been posted, with what a list shows of them. */
import { LiveArticle, type LiveContext } from '@nextread/nar';
import { type Article, HOUR } from '@nextread/shared';
import { findArticles, idList, recentArticleIds, type Workspace } from '@nextread/store/workspace';
import { type ArticleIndex, listedColumns } from '../indexes/index.ts';
import { knownIds } from '../models/backlog.ts';

/** In serving, a withdrawal has no date, and so takes effect at once. */
export const withdrawnNow = (article: Article): Article =>
  article.withdrawnAt === undefined ? article : { ...article, withdrawnAt: undefined };

export const newestFirst = (a: Article, b: Article): number =>
  (b.publishedAt ?? -Number.MAX_VALUE) - (a.publishedAt ?? -Number.MAX_VALUE);

export class Catalogue {
  /** Told of the articles that it takes in. */
  onChange: ((articles: readonly Article[]) => void) | undefined;
  /** For the candidates that are not in `articles`. */
  private readonly facts = new WeakMap<LiveArticle, Article>();
  private readonly articles = new Map<string, Article>();
  /** The older articles that retrieval can return. They are not described to the context, which would take undated ones for new. */
  private archived = new Map<string, Article>();
  /** The ids of those that were posted to a server, and that the workspace may not show yet. */
  private readonly posted = new Set<string>();

  constructor(
    private readonly workspace: Workspace,
    private readonly context: LiveContext,
    private readonly index: ArticleIndex,
  ) {}

  get(id: string): Article | undefined {
    return this.articles.get(id);
  }

  has(id: string): boolean {
    return this.articles.has(id) && !this.articles.get(id)!.absent;
  }

  all(): Article[] {
    return [...this.articles.values()];
  }

  /** What rules can see of a candidate. Undefined for one of the catalogue's that has not been read. */
  factsOf(article: LiveArticle): Article | undefined {
    const held = this.articles.get(article.id) ?? this.archived.get(article.id);
    if (held) return held;
    if (!article.isInCatalogue && !this.facts.has(article)) this.facts.set(article, { id: article.id });
    return this.facts.get(article);
  }

  /** A candidate for one list, which the live context need not hold. */
  candidateOf(article: Article): LiveArticle {
    const candidate = LiveArticle.of(withdrawnNow(article));
    this.facts.set(candidate, article);
    return candidate;
  }

  postedArticles(): Article[] {
    return [...this.posted].flatMap((id) => this.articles.get(id) ?? []);
  }

  /** Takes in an article that was posted to a server. Its text is not kept. */
  post({ body: _, ...article }: Article): void {
    this.posted.add(article.id);
    this.put([article]);
  }

  /** Takes in the stored versions of articles that have changed. One with an unarchived post stays as it is. */
  async update(ids: readonly string[], isUnarchived: (id: string) => boolean): Promise<void> {
    const stored = await findArticles(this.workspace, idList(ids), listedColumns(this.context.present));
    for (const id of this.posted) if (!isUnarchived(id)) this.posted.delete(id);
    this.put(stored.filter(({ id }) => !this.posted.has(id)));
  }

  /** Reads these articles. One that it has already stays as it is. */
  async load(ids: readonly string[]): Promise<void> {
    if (!this.index.covers(this.workspace.manifest)) return this.read(idList(ids), false);
    this.put(ids.flatMap((id) => this.articles.get(id) ?? this.index.get(id, this.context.present) ?? []));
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
    await this.loadArchived(replace);
  }

  private async loadArchived(replace: boolean): Promise<void> {
    const { context } = this;
    const ids = knownIds(context).filter((id) => !this.articles.has(id));
    const kept = replace ? [] : ids.flatMap((id) => this.archived.get(id) ?? []);
    const missing = replace ? ids : ids.filter((id) => !this.archived.has(id));
    const read = await findArticles(this.workspace, idList(missing), listedColumns(context.present));
    this.archived = new Map([...kept, ...read].map((article) => [article.id, article]));
    context.describe(read.filter(({ id, withdrawn }) => withdrawn && !this.articles.has(id)).map(withdrawnNow));
  }

  private put(articles: readonly Article[]): void {
    for (const article of articles) this.articles.set(article.id, article);
    this.context.describe(articles.map(withdrawnNow));
    this.onChange?.(articles);
  }
}
