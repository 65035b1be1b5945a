/** Stored articles: every version that was ever ingested, from which `currentArticles` picks. */
import type { Article } from '@nextread/shared';
import {
  allNull,
  articlesOf,
  asArticleJson,
  currentArticles,
  EXTRA_COLUMNS,
  fillLacking,
  IS_STORED_FLAG,
  isArticleRow,
  type StagedArticles,
} from '../files/articles.ts';
import { isCatalogue } from '../files/clicks.ts';
import { literal } from '../files/database.ts';
import { ARTICLES, columnDefinitions } from '../files/schemas.ts';
import { ScratchTable } from '../files/scratch-table.ts';
import { storedClicks } from './clicks.ts';
import type { Change, Part } from './manifest.ts';
import { compact, IS_POSTED, noRows, readParts, type Tables } from './parts.ts';
import type { Workspace } from './workspace.ts';

export { asStored } from '../files/articles.ts';

const LARGE_PART = 50_000;
/** The versions of up to this many articles are copied out first, which scans the catalogue once and not twice. */
const FEW_ARTICLES = 1000;
/** A batch with more new undated articles than this is an archive import, so they are not dated by their arrival. */
const MAX_ARRIVALS = 200;

/**
 * `row_hash` and `extra_hash` identify a version, so that none is stored twice. The second covers `EXTRA_COLUMNS`, and is
 * null where those are. `text_hash` covers what ACR reads, and is null without text. `arrived_at` is the wall clock when
 * an undated article first came.
 */
const OWN_COLUMNS = 'row_hash UBIGINT, extra_hash UBIGINT, text_hash UBIGINT, arrived_at BIGINT';

/** DuckDB's own `hash` may change between its versions. */
export const stableHash = (columns: readonly string[]): string => `md5_number_upper(json_array(${columns})::VARCHAR)`;

export const TEXT_HASH = stableHash(['title', 'body', 'publisher']);

/** A relation of the versions that came in batch `since` or later, each with its `part` and its `row_index` there. */
export function articleVersions(tables: Tables, since = 0): string {
  const { parts } = tables.manifest.articles;
  const none = noRows(`${columnDefinitions(ARTICLES)}, ${OWN_COLUMNS}, part UBIGINT, row_index BIGINT`);
  if (parts.length === 0) return none;
  // The union supplies the columns that the parts of version 0.1.0 lack.
  return `(FROM ${none} UNION ALL BY NAME
    SELECT *, file_index AS part, file_row_number AS row_index FROM ${readParts(tables, parts)} WHERE source_file >= ${since})`;
}

/** A relation of the current versions of the articles whose ids the relation `ids` holds, or of all. */
export function storedArticles(tables: Tables, ids?: string): string {
  const versions = articleVersions(tables);
  return currentArticles(
    ids ? `(FROM ${versions} SEMI JOIN (FROM ${ids}) USING (article_id))` : versions,
    IS_STORED_FLAG,
  );
}

/** A relation of the ids of the stored articles, some more than once. */
export const catalogueIds = (workspace: Workspace): string =>
  `(SELECT article_id FROM ${articleVersions(workspace)} WHERE ${isArticleRow(IS_STORED_FLAG)})`;

/** See `isCatalogue`. */
export const hasCatalogue = async (workspace: Workspace): Promise<boolean> =>
  workspace.manifest.articles.parts.length > 0 &&
  isCatalogue(workspace.database, catalogueIds(workspace), storedClicks(workspace));

/**
 * The articles whose ids the relation `ids` holds, in order of id, with only the `columns` asked for: SQL by name.
 * The other columns are never read.
 */
export async function findArticles(
  workspace: Workspace,
  ids: string,
  columns: Readonly<Record<string, string>>,
): Promise<Article[]> {
  const { database } = workspace;
  await using wanted = await ScratchTable.create(database, `AS SELECT DISTINCT article_id FROM ${ids}`);
  const count = await database.count(wanted.name);
  if (count === 0) return [];
  if (count > FEW_ARTICLES || columns.body)
    return await articlesOf(database, storedArticles(workspace, wanted.name), columns);
  await using versions = await ScratchTable.create(
    database,
    `AS SELECT * EXCLUDE (body) FROM ${articleVersions(workspace)} SEMI JOIN ${wanted} USING (article_id)`,
  );
  return await articlesOf(database, currentArticles(versions.name, IS_STORED_FLAG), columns);
}

/** The current version of each article that has one in batch `since` or later, as JSON with `columns`, some at a time. */
export async function* articlesAsJson(
  workspace: Workspace,
  columns: Readonly<Record<string, string>>,
  since: number,
): AsyncGenerator<[id: string, json: string][]> {
  const changed = since > 0 ? `(SELECT article_id FROM ${articleVersions(workspace, since)})` : undefined;
  const sql = `SELECT article_id, ${asArticleJson(columns)} FROM ${storedArticles(workspace, changed)}`;
  for await (const chunk of workspace.database.chunks(sql)) yield chunk.getRows() as [string, string][];
}

/** The `count` newest articles that have text, leaving out those published at `until` or later. */
export function newestWithText(
  workspace: Workspace,
  { count, until }: { readonly count: number; readonly until?: number | undefined },
  columns: Readonly<Record<string, string>>,
): Promise<Article[]> {
  const newest = `(
    SELECT article_id FROM ${storedArticles(workspace)}
    WHERE text_hash IS NOT NULL ${until === undefined ? '' : `AND (published_at >= ${until}) IS NOT TRUE`}
    ORDER BY published_at DESC NULLS LAST, md5(article_id) LIMIT ${count})`;
  return findArticles(workspace, newest, columns);
}

async function writePart(workspace: Workspace, rows: string): Promise<Part[]> {
  const { database } = workspace;
  const facts = await database.one<Pick<Part, 'rows' | 'batch'>>(
    `SELECT count(*) AS rows, max(source_file) AS batch FROM ${rows}`,
  );
  if (facts.rows === 0) return [];
  const write = (path: string) =>
    database.run(`COPY (FROM ${rows}) TO ${literal(path)} (FORMAT parquet, ROW_GROUP_SIZE 8192)`);
  return [{ ...(await workspace.store('articles', write)), ...facts }];
}

/**
 * Stores a table of article rows. Versions that are already stored are skipped, so an old export reverts nothing. The
 * exception is an undated withdrawal of an article that is not withdrawn, which applies every time.
 * The caller has the `ingest` lock.
 */
export async function addArticles(
  workspace: Workspace,
  { table, provided = [], origins = [] }: Pick<StagedArticles, 'table'> & Partial<StagedArticles>,
): Promise<{ change: Change; dropped: Record<string, number> }> {
  const { database, manifest } = workspace;
  const { articles, clicks } = manifest;
  const basic = ARTICLES.fields.map(({ name }) => name).filter((name) => !EXTRA_COLUMNS.includes(name));
  await database.run(`ALTER TABLE ${table} ADD row_hash UBIGINT; ALTER TABLE ${table} ADD extra_hash UBIGINT;
    UPDATE ${table} SET row_hash = ${stableHash(basic)},
      extra_hash = CASE WHEN NOT (${allNull(EXTRA_COLUMNS)}) THEN ${stableHash(EXTRA_COLUMNS)} END`);
  await using earlier = await ScratchTable.create(
    database,
    `AS SELECT * EXCLUDE (title, body, ${EXTRA_COLUMNS}) FROM ${articleVersions(workspace)} SEMI JOIN ${table} USING (article_id)`,
  );
  const current = currentArticles(earlier.name, IS_STORED_FLAG);
  // A version that was stored without its extra columns may gain them, but only while it is the current one.
  const replaced = `(SELECT row_hash FROM ${earlier} WHERE extra_hash IS NULL EXCEPT SELECT row_hash FROM ${current})`;
  const isStored = `(row_hash IN ${replaced} OR EXISTS (FROM ${earlier} AS earlier
    WHERE earlier.row_hash = ${table}.row_hash AND earlier.extra_hash IS NOT DISTINCT FROM ${table}.extra_hash))`;
  const active = `(SELECT article_id FROM ${current} WHERE withdrawn IS NOT TRUE)`;
  const repeated = await database.run(`DELETE FROM ${table} WHERE NOT ${IS_POSTED} AND ${isStored}
    AND NOT (withdrawn IS TRUE AND updated_at IS NULL AND article_id IN ${active})`);
  const isChange = (await database.count(`${table} SEMI JOIN ${earlier} USING (article_id)`)) > 0;
  const stored = `(SELECT * REPLACE (source_file - ${articles.batches} AS source_file) FROM ${articleVersions(workspace)})`;
  await fillLacking(database, { table, provided, origins }, isChange ? stored : undefined);

  const known = `(SELECT article_id, true AS known, min(arrived_at) AS arrival FROM ${earlier}
    WHERE ${isArticleRow(IS_STORED_FLAG)} GROUP BY 1)`;
  const arrivals = await database.count(`${table} ANTI JOIN ${known} USING (article_id) WHERE published_at IS NULL`);
  const now = arrivals <= MAX_ARRIVALS && clicks.parts.length > 0 ? workspace.clock() : 'NULL';
  const [part] = await writePart(
    workspace,
    `(SELECT ${table}.* REPLACE (source_file + ${articles.batches} AS source_file),
        CASE WHEN coalesce(title, body) IS NOT NULL THEN ${TEXT_HASH} END AS text_hash,
        CASE WHEN known THEN arrival WHEN published_at IS NULL THEN ${now} END::BIGINT AS arrived_at
      FROM ${table} LEFT JOIN ${known} USING (article_id))`,
  );
  const dropped = { 'already stored': repeated };
  if (!part) return { change: () => ({}), dropped };
  const parts = await compact(workspace, [...articles.parts, part], LARGE_PART, (some) =>
    writePart(workspace, readParts(workspace, some)),
  );
  return { change: () => ({ articles: { parts, batches: part.batch + 1 } }), dropped };
}

/** An undated article counts as published when it arrived. */
export const publishedBy = (present: number): string =>
  `coalesce(published_at, CASE WHEN arrived_at > ${present} THEN ${present} ELSE arrived_at END)`;
