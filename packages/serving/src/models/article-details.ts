import type { Article } from '@nextread/shared';
import { findDescriptions, type Workspace } from '@nextread/store/workspace';

/** The titles, tags and other columns that users' own rankers and signals read. Without those, nothing is fetched. */
export class ArticleDetails {
  private static readonly all = new WeakMap<Workspace, ArticleDetails>();
  private readonly articles = new Map<string, Article>();
  private isNeeded: boolean;
  private batches: number;

  private constructor(private readonly workspace: Workspace) {
    // A server makes its control's ranker only after it has read the articles.
    this.isNeeded = Object.hasOwn(workspace.settings.customRankers, workspace.settings.server.baseline);
    this.batches = workspace.manifest.articles.batches;
  }

  /** All the rankers of one open workspace share them. */
  static of(workspace: Workspace): ArticleDetails {
    return ArticleDetails.all.getOrInsertComputed(workspace, () => new ArticleDetails(workspace));
  }

  /** For `RankerSetup.catalogue`. */
  readonly catalogue = (): ReadonlyMap<string, Article> => {
    this.isNeeded = true;
    return this.articles;
  };

  /** Reads those of these articles that it lacks. */
  async fetch(ids: readonly string[]): Promise<void> {
    const missing = this.isNeeded ? ids.filter((id) => !this.articles.has(id)) : [];
    if (missing.length === 0) return;
    // An article may be posted during the read, and the stored version must not replace that one.
    for (const article of await findDescriptions(this.workspace, missing))
      if (!this.articles.has(article.id)) this.articles.set(article.id, article);
  }

  /** Reads again the articles that have changed in the workspace. */
  async update(): Promise<void> {
    const { workspace, batches } = this;
    this.batches = workspace.manifest.articles.batches;
    if (this.batches === batches || this.articles.size === 0) return;
    for (const article of await findDescriptions(workspace, [...this.articles.keys()], batches))
      this.articles.set(article.id, article);
  }

  /** Takes in an article that was posted to a server. */
  post({ body: _, ...article }: Article): void {
    if (this.isNeeded) this.articles.set(article.id, article);
  }
}
