/** The stored index of the articles' URLs, which only grows, so that an earlier URL goes on matching. */
import { literal } from '../files/database.ts';
import type { ScratchTable } from '../files/scratch-table.ts';
import {
  indexUrls,
  matchUrls,
  parseUrls,
  URL_INDEX_COLUMNS,
  type UrlCatalogue,
  urlsOfArticles,
} from '../files/url-matching.ts';
import { normaliseUrl, unmatchedId } from '../urls/index.ts';
import { articleVersions, storedArticles } from './articles.ts';
import type { Manifest, Part, UrlIndex } from './manifest.ts';
import { compact, idList, noRows, readParts, type Tables } from './parts.ts';
import type { Workspace } from './workspace.ts';

const LARGE_PART = 500_000;
const NO_INDEX: UrlIndex = { parts: [], articleBatches: 0, vectorBatches: {} };

/** Imported vectors count, since a site with no catalogue may have keyed them by URL. */
const importedSpaces = ({ spaces }: Manifest) => spaces.filter(({ model }) => !model);

/** The relations of the URLs that the stored index has yet to cover. */
function unindexedUrls(tables: Tables): string[] {
  const { articleBatches, vectorBatches } = tables.manifest.urls ?? NO_INDEX;
  const vectors = importedSpaces(tables.manifest).flatMap(({ name, parts }) =>
    parts.filter(({ batch }) => batch >= (Object.hasOwn(vectorBatches, name) ? vectorBatches[name]! : 0)),
  );
  return [
    ...(articleBatches < tables.manifest.articles.batches
      ? [urlsOfArticles(articleVersions(tables, articleBatches))]
      : []),
    ...(vectors.length > 0 ? [`(SELECT article_id, article_id AS url FROM ${readParts(tables, vectors)})`] : []),
  ];
}

/** The stored index, completed in memory where it is behind. */
export class StoredUrls implements UrlCatalogue, AsyncDisposable {
  private constructor(
    private readonly workspace: Workspace,
    private readonly tables: Tables,
    /** The URLs of the articles that have changed since the index was stored. */
    private readonly recent: ScratchTable | undefined,
  ) {}

  /** `manifest` may hold changes that are about to be committed. */
  static async open(workspace: Workspace, manifest = workspace.manifest): Promise<StoredUrls> {
    const tables: Tables = { manifest, pathOf: (file) => workspace.pathOf(file) };
    const urls = unindexedUrls(tables);
    const recent = urls.length > 0 ? await indexUrls(workspace.database, `(${urls.join(' UNION ALL ')})`) : undefined;
    return new StoredUrls(workspace, tables, recent);
  }

  get #stored(): string {
    const { parts } = this.tables.manifest.urls ?? NO_INDEX;
    return parts.length > 0 ? readParts(this.tables, parts) : noRows(URL_INDEX_COLUMNS);
  }

  get #added(): string {
    if (!this.recent) return noRows(URL_INDEX_COLUMNS);
    return `(FROM ${this.recent} ANTI JOIN ${this.#stored} USING (article_id, url))`;
  }

  get index(): string {
    return this.recent ? `(FROM ${this.#stored} UNION ALL FROM ${this.recent})` : this.#stored;
  }

  articles(ids: string): string {
    return `(SELECT article_id, url, published_at FROM ${storedArticles(this.tables, ids)} WHERE absent IS NULL)`;
  }

  /** A relation of the keys that may now match differently: the new ones, and the shared ones of changed articles. */
  get changedKeys(): string | undefined {
    if (!this.recent) return undefined;
    const keys = `(SELECT key FROM ${this.index} SEMI JOIN ${this.recent} USING (article_id))`;
    return `(SELECT key FROM ${this.#added} UNION
      SELECT key FROM ${this.index} SEMI JOIN ${keys} USING (key) GROUP BY key HAVING count(DISTINCT article_id) > 1)`;
  }

  /** Stores what the index lacks. The caller has the `ingest` lock. */
  async store(): Promise<UrlIndex> {
    const { manifest } = this.tables;
    const added = this.recent ? await this.#writePart(this.#added) : [];
    const parts = await compact(this.workspace, [...(manifest.urls?.parts ?? []), ...added], LARGE_PART, (some) =>
      this.#writePart(readParts(this.tables, some)),
    );
    const vectorBatches = Object.fromEntries(importedSpaces(manifest).map(({ name, batches }) => [name, batches]));
    return { parts, articleBatches: manifest.articles.batches, vectorBatches };
  }

  async #writePart(urls: string): Promise<Part[]> {
    const { database } = this.workspace;
    const rows = await database.count(urls);
    if (rows === 0) return [];
    // In order of key, so that a look-up skips most row groups.
    const write = (path: string) =>
      database.run(`COPY (FROM ${urls} ORDER BY key) TO ${literal(path)} (FORMAT parquet, ROW_GROUP_SIZE 16384)`);
    return [{ ...(await this.workspace.store('urls', write)), rows, batch: this.tables.manifest.articles.batches }];
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.recent?.[Symbol.asyncDispose]();
  }
}

/** The id of the stored article that each of `urls` leads to now. A URL or path that matches none is left out. */
export async function findByUrls(workspace: Workspace, urls: Iterable<string>): Promise<Map<string, string>> {
  const wanted = [...urls].filter((url) => normaliseUrl(url) !== undefined);
  if (wanted.length === 0) return new Map();
  const { database } = workspace;
  await using catalogue = await StoredUrls.open(workspace);
  await using parsed = await parseUrls(database, `(SELECT article_id AS text FROM ${idList(wanted)})`);
  await using matches = await matchUrls(database, parsed, catalogue);
  const now = workspace.clock();
  const { json } = await database.one<{ json: string | null }>(`
    SELECT to_json(list([text, article_id])) AS json FROM ${matches} WHERE is_matched AND since <= ${now} AND ${now} < until`);
  return new Map(JSON.parse(json ?? '[]'));
}

/** The id under which a click on each of `names` is stored: an id as it is, a URL's article, or else its normal form. */
export async function resolveArticleIds(workspace: Workspace, names: readonly string[]): Promise<string[]> {
  const found = await findByUrls(workspace, names);
  return names.map((name) => {
    const page = normaliseUrl(name);
    return page === undefined ? name : (found.get(name) ?? unmatchedId(page));
  });
}
