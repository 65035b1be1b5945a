/** Fills a list that the live pool leaves short with the newest articles of the whole catalogue. */
import type { Controls, EmbeddingStore, Query, Recommendation } from '@nextread/nar';
import { filled } from '@nextread/nar/serving';
import { type Article, HOUR } from '@nextread/shared';
import { findArticles, type NewestSearch, newestArticleIds, type Workspace } from '@nextread/store/workspace';
import type PQueue from 'p-queue';
import { listedColumns } from '../indexes/index.ts';
import { type Catalogue, newestFirst } from './catalogue.ts';

/** The first page of a search holds this many articles, and each further one four times as many. */
const FIRST_PAGE = 128;
const MOST_PAGES = 256;

export class BackCatalogue {
  /** By search, for the articles of batch `batches`. */
  private readonly pages = new Map<string, Promise<Article[]>>();
  private batches = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly catalogue: Catalogue,
    /** The queue of the workspace's statements. */
    private readonly reads: PQueue,
  ) {}

  /** `list`, made as long as the catalogue allows. */
  async fill(
    query: Query,
    list: Recommendation,
    controls: Controls,
    content?: EmbeddingStore,
  ): Promise<Recommendation> {
    const { context } = query;
    const { categories, excludeCategories = [], maxAgeHours = Infinity, count } = controls;
    for (let size = FIRST_PAGE; list.items.length < count; size *= 4) {
      const listed = list.items.map(({ article }) => this.catalogue.factsOf(article)?.category);
      const excluded = [...excludeCategories, ...fullCategories(listed, controls.maxPerCategory)].sort();
      const page = await this.page({ categories, excluded, size }, context.present);
      const isLast = page.length < size || page.at(-1)!.publishedAt! < context.present - maxAgeHours * HOUR;
      const articles = [...this.catalogue.postedArticles(), ...page.map((one) => this.catalogue.get(one.id) ?? one)];
      list = filled(query, list, this.candidates(articles.sort(newestFirst)), controls, content);
      if (isLast) break;
    }
    if (!context.hasCatalogue && list.items.length < count) {
      const clicked = [...context.clicked.values()].sort((a, b) => b.lastClickAt - a.lastClickAt);
      list = filled(query, list, clicked, controls, content);
    }
    return list;
  }

  /** The `size` newest articles. */
  newest(size: number, present: number): Promise<Article[]> {
    return this.page({ categories: undefined, excluded: [], size }, present);
  }

  private *candidates(articles: readonly Article[]) {
    for (const article of articles) yield this.catalogue.candidateOf(article);
  }

  private page(search: NewestSearch, present: number): Promise<Article[]> {
    const { pages, workspace } = this;
    const { batches } = workspace.manifest.articles;
    if (batches === 0) return Promise.resolve([]);
    if (batches !== this.batches || pages.size >= MOST_PAGES) pages.clear();
    this.batches = batches;
    const key = JSON.stringify(search);
    const page = pages.get(key) ?? this.reads.add(() => this.read(search, present));
    page.catch(() => pages.delete(key));
    pages.set(key, page);
    return page;
  }

  /** Embargoed articles are read too, since the page may outlast their embargo. */
  private async read(search: NewestSearch, present: number): Promise<Article[]> {
    const ids = newestArticleIds(this.workspace, search, present);
    return (await findArticles(this.workspace, ids, listedColumns(present))).sort(newestFirst);
  }
}

function fullCategories(listed: readonly (string | undefined)[], cap = Infinity): string[] {
  const isFull = (name: string) => listed.filter((other) => other === name).length >= cap;
  return [...new Set(listed)].filter((name): name is string => name !== undefined && isFull(name));
}
