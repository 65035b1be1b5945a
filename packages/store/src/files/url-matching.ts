/**
 * Joins clicks to articles by URL. A click that names a URL keeps its normal form in the column `page`, so that it can
 * be matched again when the catalogue changes. Its `article_id` is the matching article's, or else that page.
 */
import { hostOf, lookupKeys, normaliseUrl, unmatchedId } from '../urls/index.ts';
import { deleteDuplicates } from './click-identity.ts';
import type { Database } from './database.ts';
import { ScratchTable } from './scratch-table.ts';

/** URLs cross to JavaScript and back in batches of this many. */
const BATCH_SIZE = 20_000;
const UNMATCHED_PAGES_SHOWN = 5;
const [ALWAYS_BEFORE, ALWAYS_AFTER] = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER];

/** One row for each URL that an article has or had. `url` is as it was given, and `key` is its normal path and query. */
export const URL_INDEX_COLUMNS = 'article_id VARCHAR, url VARCHAR, host VARCHAR, key VARCHAR';

/** A URL that an article has or had. */
export type ArticleUrl = readonly [id: string, url: string];

export interface UrlCatalogue {
  /** A relation with `URL_INDEX_COLUMNS`. */
  readonly index: string;
  /** A relation with the current `article_id`, `url` and `published_at` of at least the articles in the relation `ids`. */
  articles(ids: string): string;
}

/** SQL for whether text may be a URL. `normaliseUrl` decides. */
export const mayBeUrl = (text: string): string => `contains(${text}, '/')`;

/** Has `fill` fill a new table, which is dropped if that fails. */
async function filledTable(database: Database, columns: string, fill: (name: string) => Promise<unknown>) {
  const table = await ScratchTable.create(database, `(${columns})`);
  try {
    await fill(table.name);
    return table;
  } catch (error) {
    await table[Symbol.asyncDispose]();
    throw error;
  }
}

/** A table of the distinct URLs in the column `text` of a relation, each with its `page`, unmatched `id`, `host` and `keys`. */
export function parseUrls(database: Database, texts: string): Promise<ScratchTable> {
  const columns = 'text VARCHAR, page VARCHAR, id VARCHAR, host VARCHAR, keys VARCHAR[]';
  return filledTable(database, columns, async (parsed) => {
    await using urls = await ScratchTable.create(
      database,
      `AS SELECT DISTINCT text FROM ${texts} WHERE ${mayBeUrl('text')}`,
    );
    const size = await database.count(urls.name);
    for (let first = 0; first < size; first += BATCH_SIZE) {
      const { json } = await database.one<{ json: string }>(
        `SELECT to_json(list(text)) AS json FROM ${urls} WHERE rowid >= ${first} AND rowid < ${first + BATCH_SIZE}`,
      );
      const rows = (JSON.parse(json) as string[]).flatMap((text) => {
        const page = normaliseUrl(text);
        return page === undefined
          ? []
          : { text, page, id: unmatchedId(page), host: hostOf(page), keys: lookupKeys(page) };
      });
      const types = '[{"text": "VARCHAR", "page": "VARCHAR", "id": "VARCHAR", "host": "VARCHAR", "keys": ["VARCHAR"]}]';
      await database.run(`INSERT INTO ${parsed} SELECT unnest(from_json($1::VARCHAR, '${types}'), max_depth := 2)`, [
        JSON.stringify(rows),
      ]);
    }
  });
}

/** A relation of the `article_id` and each `url` of some rows of articles. An id may be a URL too. */
export const urlsOfArticles = (rows: string): string =>
  `(SELECT article_id, unnest([article_id, url] || coalesce(earlier_urls, [])) AS url FROM ${rows})`;

/** A table with `URL_INDEX_COLUMNS`, from a relation with `article_id` and `url`. */
export async function indexUrls(database: Database, urls: string): Promise<ScratchTable> {
  await using parsed = await parseUrls(database, `(SELECT url AS text FROM ${urls})`);
  return await ScratchTable.create(
    database,
    `AS SELECT DISTINCT article_id, url, host, keys[1] AS key FROM ${urls} JOIN ${parsed} ON url = text`,
  );
}

/**
 * A table that gives, for each `text` of the result of `parseUrls`, its `article_id` and `page` in the period from
 * `since` to `until`. A text's periods cover all time, and do not overlap.
 *
 * A text that is an article's id is that article, and has no `page`. Otherwise the article whose URL shares the most
 * parameters wins. Where several have had one URL, each takes it over at its publication: first those that have since
 * moved, and then those that have it now.
 */
export async function matchUrls(database: Database, parsed: ScratchTable, catalogue: UrlCatalogue) {
  await using candidates = await ScratchTable.create(
    database,
    `AS SELECT text, page, article_id, url, length(key) AS specificity, own.host = known.host AS is_same_host
    FROM (SELECT text, page, host, unnest(keys) AS key FROM ${parsed}) AS own JOIN ${catalogue.index} AS known USING (key)
    WHERE coalesce(own.host = known.host, true)`,
  );
  const newestFirst = 'PARTITION BY text ORDER BY is_current DESC, published DESC, article_id DESC';
  return await ScratchTable.create(
    database,
    `AS WITH best AS (
      SELECT candidates.*, coalesce(candidates.url = articles.url, false) AS is_current,
        coalesce(published_at, ${ALWAYS_BEFORE}) AS published
      FROM ${candidates} AS candidates
      LEFT JOIN ${catalogue.articles(`(SELECT article_id FROM ${candidates})`)} AS articles USING (article_id)
      QUALIFY rank() OVER (PARTITION BY text
        ORDER BY text = article_id DESC, articles.article_id IS NULL, specificity DESC, is_same_host NULLS LAST) = 1
    ), holders AS (
      SELECT text, page, article_id, published, bool_or(is_current) AS is_current FROM best GROUP BY ALL
    )
    SELECT text, CASE WHEN text <> article_id THEN page END AS page, article_id, true AS is_matched,
      CASE WHEN lead(text) OVER (${newestFirst}) IS NULL THEN ${ALWAYS_BEFORE} ELSE published END AS since,
      coalesce(min(published) OVER (${newestFirst} ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING), ${ALWAYS_AFTER}) AS until
    FROM holders
    UNION ALL
    SELECT text, page, id, false, ${ALWAYS_BEFORE}, ${ALWAYS_AFTER} FROM ${parsed} ANTI JOIN holders USING (text)`,
  );
}

/** A relation of what each of `clicks` names, for `parseUrls`. */
export const namedBy = (clicks: string): string => `(SELECT coalesce(page, article_id) AS text FROM ${clicks})`;

/** `clicks` joined to the result of `matchUrls`, under the names `clicks` and `matches`. */
export const withMatches = (clicks: string, matches: ScratchTable): string => `
  ${clicks} AS clicks LEFT JOIN ${matches} AS matches
  ON coalesce(clicks.page, clicks.article_id) = text AND timestamp >= since AND timestamp < until`;

/** A relation of `clicks` with the `article_id` and `page` that `matches` gives them. */
export const matchedClicks = (clicks: string, matches: ScratchTable): string => `(
  SELECT clicks.* REPLACE (coalesce(matches.article_id, clicks.article_id) AS article_id, matches.page AS page)
  FROM ${withMatches(clicks, matches)})`;

/**
 * Resolves the URLs in a table of clicks, and then deletes its duplicates and counts them. `catalogueOf` is called
 * only if there are any URLs.
 */
export async function resolveClicks(
  database: Database,
  table: string,
  catalogueOf: () => Promise<UrlCatalogue & AsyncDisposable>,
): Promise<number> {
  await database.run(`ALTER TABLE ${table} ADD IF NOT EXISTS page VARCHAR`);
  await using parsed = await parseUrls(database, namedBy(table));
  if ((await database.count(parsed.name)) > 0) {
    await using catalogue = await catalogueOf();
    await using matches = await matchUrls(database, parsed, catalogue);
    // One thread keeps the rows' order, which spares `writeClicks` a sort.
    await database.onOneThread(() =>
      database.run(`CREATE OR REPLACE TABLE ${table} AS FROM ${matchedClicks(table, matches)}`),
    );
  }
  return await deleteDuplicates(database, table);
}

/** The catalogue of some relations: `urls` as for `indexUrls`, and `articles` as in `UrlCatalogue`. */
export async function catalogueOf(database: Database, urls: string, articles: string) {
  const index = await indexUrls(database, urls);
  return { index: index.name, articles: () => articles, [Symbol.asyncDispose]: () => index[Symbol.asyncDispose]() };
}

export interface MatchReport {
  /** The share of clicks that are on a known article. */
  readonly matchRate: number;
  /** The commonest pages or ids of the other clicks. */
  readonly unmatchedPages: readonly { readonly page: string; readonly clicks: number }[];
}

/** `clicks` is a relation with at least one row, and `articles` one with an `article_id`. */
export async function reportMatch(database: Database, clicks: string, articles: string): Promise<MatchReport> {
  const rows = await database.all<{ page: string; clicks: number; unmatched: number }>(`
    SELECT article_id AS page, count(*) AS clicks, (sum(count(*)) OVER ())::BIGINT AS unmatched
    FROM ${clicks} ANTI JOIN ${articles} USING (article_id) GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ${UNMATCHED_PAGES_SHOWN}`);
  const total = await database.count(clicks);
  return {
    matchRate: (total - (rows[0]?.unmatched ?? 0)) / total,
    unmatchedPages: rows.map(({ page, clicks }) => ({ page, clicks })),
  };
}
