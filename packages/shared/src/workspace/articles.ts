/** Stored articles: every version that was ever ingested, from which `currentArticles` picks. */
import type { Article } from '../domain.ts';
import { articlesOf, currentArticles } from '../files/articles.ts';
import { literal } from '../files/database.ts';
import { ARTICLES, columnDefinitions } from '../files/schemas.ts';
import type { Change, Part } from './manifest.ts';
import { compact, noRows, readParts } from './parts.ts';
import type { Workspace } from './workspace.ts';

const LARGE_PART = 50_000;
/** More undated newcomers than this in one batch are an archive, and not the day's news. */
const MOST_ARRIVALS = 200;

/**
 * `row_hash` tells a version that is stored already. `text_hash` covers what ACR reads, and is null without text.
 * `arrived_at` is the data's clock when an undated article first came.
 */
const OWN_COLUMNS = 'row_hash UBIGINT, text_hash UBIGINT, arrived_at BIGINT';

/** DuckDB's own `hash` may change between its versions. */
export const stableHash = (columns: readonly string[]): string => `md5_number_upper(json_array(${columns})::VARCHAR)`;

export const TEXT_HASH = stableHash(['title', 'body', 'publisher']);

/** A relation of the versions that came in batch `since` or later, each with its `part` and its `place` there. */
export function articleVersions(workspace: Workspace, since = 0): string {
  const { parts } = workspace.manifest.articles;
  if (parts.length === 0) return noRows(`${columnDefinitions(ARTICLES)}, ${OWN_COLUMNS}, part UBIGINT, place BIGINT`);
  return `(SELECT *, file_index AS part, file_row_number AS place FROM ${readParts(workspace, parts)}
    WHERE source_file >= ${since})`;
}

/** A relation of the current versions of the articles whose ids the relation `ids` holds, or of all. */
export function storedArticles(workspace: Workspace, ids?: string): string {
  const versions = articleVersions(workspace);
  return currentArticles(ids ? `(FROM ${versions} SEMI JOIN (FROM ${ids}) USING (article_id))` : versions);
}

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
  const wanted = database.newName('wanted');
  await database.run(`CREATE TABLE ${wanted} AS SELECT DISTINCT article_id FROM ${ids}`);
  const isEmpty = (await database.count(wanted)) === 0;
  const articles = isEmpty ? [] : await articlesOf(database, onlyColumns(storedArticles(workspace, wanted), columns));
  await database.run(`DROP TABLE ${wanted}`);
  return articles;
}

/** A relation with all of an article's columns, of which those not in `columns` are null. */
export function onlyColumns(articles: string, columns: Readonly<Record<string, string>>): string {
  const chosen = ARTICLES.fields.slice(1).map(({ name }) => `${columns[name] ?? 'NULL'} AS ${name}`);
  return `(SELECT article_id, ${chosen} FROM ${articles})`;
}

/** Columns for `findArticles`, as they are stored. */
export const asStored = (...names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, name]));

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
 * Stores a table of article rows, but for the versions that are stored already: so an old export reverts nothing. The
 * exception is an undated withdrawal of an article that stands, which is obeyed however often it has come before.
 * The caller has the `ingest` lock.
 */
export async function addArticles(
  workspace: Workspace,
  table: string,
): Promise<{ change: Change; dropped: Record<string, number> }> {
  const { database, manifest } = workspace;
  const { articles, clicks } = manifest;
  const rowHash = stableHash(ARTICLES.fields.map(({ name }) => name));
  const earlier = database.newName('earlier');
  await database.run(`CREATE TABLE ${earlier} AS
    SELECT article_id, row_hash, arrived_at, updated_at, withdrawn, source_file, source_row
    FROM ${articleVersions(workspace)} SEMI JOIN ${table} USING (article_id)`);
  const repeated = await database.run(`DELETE FROM ${table}
    WHERE article_id IN (SELECT article_id FROM ${earlier}) AND ${rowHash} IN (SELECT row_hash FROM ${earlier})
    AND NOT (withdrawn IS TRUE AND updated_at IS NULL
      AND article_id IN (SELECT article_id FROM ${currentArticles(earlier)} WHERE withdrawn IS NOT TRUE))`);

  const arrivals = await database.count(`${table} ANTI JOIN ${earlier} USING (article_id) WHERE published_at IS NULL`);
  const now = (arrivals <= MOST_ARRIVALS && clicks.traffic.latest) || 'NULL';
  const [part] = await writePart(
    workspace,
    `(SELECT ${table}.* REPLACE (source_file + ${articles.batches} AS source_file), ${rowHash} AS row_hash,
        CASE WHEN coalesce(title, body) IS NOT NULL THEN ${TEXT_HASH} END AS text_hash,
        CASE WHEN known THEN arrival WHEN published_at IS NULL THEN ${now} END::BIGINT AS arrived_at
      FROM ${table} LEFT JOIN (SELECT article_id, true AS known, min(arrived_at) AS arrival FROM ${earlier} GROUP BY 1)
      USING (article_id))`,
  );
  await database.run(`DROP TABLE ${earlier}`);
  const dropped = { 'already stored': repeated };
  if (!part) return { change: () => ({}), dropped };
  const parts = await compact(workspace, [...articles.parts, part], LARGE_PART, (some) =>
    writePart(workspace, readParts(workspace, some)),
  );
  return { change: () => ({ articles: { parts, batches: part.batch + 1 } }), dropped };
}
