import { hostOf, lookupKeys, normaliseUrl } from '@nextread/store/urls';
import { resolveArticleIds, type Workspace } from '@nextread/store/workspace';
import { LRUCache } from 'lru-cache';
import type PQueue from 'p-queue';
import { BatchedLookup } from './batched-lookup.ts';
import type { Catalogue } from './catalogue.ts';

/** The most characters of URLs and ids that are remembered. */
const CACHE_SIZE = 2 ** 24;

/** A click or a request may name an article by its id or by its URL. This gives the id that the workspace would store. */
export class ArticleIds {
  /** By normalised URL. */
  private readonly ids = new LRUCache<string, string>({
    maxSize: CACHE_SIZE,
    sizeCalculation: (id, url) => id.length + url.length,
  });
  readonly lookup: BatchedLookup;

  constructor(
    workspace: Workspace,
    private readonly catalogue: Catalogue,
    reads: PQueue,
  ) {
    this.lookup = new BatchedLookup(reads, async (urls) => {
      for (const [index, id] of (await resolveArticleIds(workspace, urls)).entries()) this.ids.set(urls[index]!, id);
    });
  }

  /** After this, `of` knows these names. */
  prefetch(names: readonly string[]): Promise<void> {
    return this.lookup.add(names.flatMap((name) => this.urlOf(name) ?? []).filter((url) => !this.ids.has(url)));
  }

  of(name: string): string {
    const url = this.urlOf(name);
    if (url === undefined) return name;
    const stored = this.ids.get(url) ?? url;
    if (stored !== url) return stored;
    const keys = lookupKeys(url);
    const host = hostOf(url);
    const isPage = (own: string | undefined) =>
      own !== undefined && keys.includes(lookupKeys(own)[0]!) && (host === undefined || (hostOf(own) ?? host) === host);
    return this.catalogue.postedArticles().find((article) => isPage(normaliseUrl(article.url ?? '')))?.id ?? url;
  }

  /** Call it when articles have changed. */
  clear(): void {
    this.ids.clear();
  }

  private urlOf(name: string): string | undefined {
    return this.catalogue.has(name) ? undefined : normaliseUrl(name);
  }
}
