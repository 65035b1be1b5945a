import type { Article } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import { Database } from './database.ts';
import { findFiles } from './paths.ts';
import { ARTICLES } from './schemas.ts';
import { type Staged, stageFiles } from './stage.ts';
import { afterDropping, checkNotEmpty, type ReadSummary } from './summary.ts';
import { type ArticleUrl, mayBeUrl, urlsOfArticles } from './url-matching.ts';

export interface StagedArticles extends Staged {
  /** For each `source_file`: the columns that the file lacks. */
  readonly lacking: readonly (readonly string[])[];
}

const FIELDS = ARTICLES.fields.map(({ name }) => name).filter((name) => name !== 'article_id');
/** The columns that describe an article, as against those that say whether it is withdrawn. */
const CONTENT = FIELDS.filter((name) => name !== 'withdrawn' && name !== 'updated_at');

/** The columns that version 0.1.0 did not have. */
export const EXTRA_COLUMNS = ['image', 'teaser', 'language', 'categories', 'fields', 'earlier_urls'];

export const allNull = (columns: readonly string[]): string => columns.map((name) => `${name} IS NULL`).join(' AND ');

/**
 * SQL for whether a row holds nothing but an id and `withdrawn`, with or without a date. It changes only that.
 * A withdrawal may also have columns of the site's own, such as a reason.
 */
const isFlag = (content: readonly string[]): string => `(withdrawn IS NOT NULL AND ${allNull(content)})`;
const IS_FLAG = `(${isFlag(CONTENT.filter((name) => name !== 'fields'))} AND (withdrawn OR fields IS NULL))`;
/** The same for a stored row, which has inherited what its file lacked. `text_hash` spares a query the long columns. */
export const IS_STORED_FLAG = isFlag([
  'text_hash',
  ...CONTENT.filter((name) => !['title', 'body', ...EXTRA_COLUMNS].includes(name)),
]);

/** SQL for whether a row makes its id an article. A withdrawal does not, nor does a flag that was posted. */
export const isArticleRow = (flag: string): string => `NOT (${flag} AND (withdrawn OR source_row < 0))`;

/** Columns for `articlesOf`, as they are in its relation. */
export const asStored = (...names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, name]));

const ARTICLE_COLUMNS = FIELDS.filter((name) => name !== 'earlier_urls');

/** Every column of `currentArticles` that an `Article` has. */
export const WHOLE_ARTICLE = asStored(...ARTICLE_COLUMNS, 'withdrawn_at', 'absent');

/** Reads article files into a table that may have several rows for an id. A file named later is ingested later. */
export async function stageArticles(
  database: Database,
  paths: readonly string[],
  settings: Settings,
): Promise<StagedArticles> {
  const files = findFiles(paths);
  const staged = (await stageFiles(database, files, [ARTICLES], settings))[0]!;
  const inherited = [...CONTENT, 'updated_at'].filter((name) => name !== 'fields');
  return { ...staged, lacking: staged.provided.map((names) => inherited.filter((name) => !names.includes(name))) };
}

/** Each of the site's own columns is inherited by itself. */
const mergedFields = (table: string): string =>
  `json_merge_patch(coalesce(current.fields, '{}'), coalesce(${table}.fields, '{}'))::VARCHAR`;

/**
 * Gives the rows of `table` the values that their articles had in the columns that their file lacks. `earlier` is a
 * relation of versions that came before them all, with a `source_file` below 0.
 */
export async function fillLacking(
  database: Database,
  { table, lacking }: Pick<StagedArticles, 'table' | 'lacking'>,
  earlier?: string,
): Promise<void> {
  for (let first = 0, next = 1; first < lacking.length; first = next++) {
    while (String(lacking[next]) === String(lacking[first])) next++;
    if (first === 0 && !earlier) continue;
    const ofFiles = `${table}.source_file >= ${first} AND ${table}.source_file < ${next}`;
    const before = `(FROM (FROM ${table} WHERE source_file < ${first} ${earlier ? `UNION ALL BY NAME FROM ${earlier}` : ''})
      WHERE article_id IN (SELECT article_id FROM ${table} WHERE ${ofFiles}))`;
    const update = (assignments: readonly string[], rows: string) =>
      database.run(`UPDATE ${table} SET ${assignments} FROM ${currentArticles(before)} AS current
        WHERE ${table}.article_id = current.article_id AND ${table}.rowid IN (SELECT rowid FROM ${table} WHERE ${ofFiles} AND ${rows})`);
    // A posted version is dated by the server, and only a file with a later date of its own may replace it.
    const inherited = (name: string) =>
      name === 'updated_at' ? 'CASE WHEN current.source_row >= 0 THEN current.updated_at END' : `current.${name}`;
    const columns = lacking[first]!.map((name) => `${name} = ${inherited(name)}`);
    await update([...columns, `fields = ${mergedFields(table)}`], `NOT ${IS_FLAG}`);
    const lifts = `${IS_FLAG} AND NOT withdrawn AND updated_at IS NULL`;
    await update(['updated_at = current.withdrawn_at'], lifts);
  }
}

/**
 * A subquery with one row for each id in the relation `rows`: of those that describe it, the one with the latest
 * `updated_at`, and else the latest ingested. `withdrawn` is the last word said on it, so a row that is silent lifts
 * nothing. A withdrawal with no date stands until a row ingested after it lifts it. See `ArticleFacts` for the columns
 * `withdrawn_at` and `absent`.
 */
export function currentArticles(rows: string, flag = IS_FLAG): string {
  const ingested = 'source_file, source_row';
  const age = `updated_at IS NOT NULL, updated_at, ${ingested}`;
  const ofVersion = (column: string) => `arg_max(${column}, (NOT is_flag, ${age})) AS ${column}`;
  const said = 'FILTER (withdrawn IS NOT NULL)';
  return `(
    SELECT versions.* REPLACE (is_undated OR latest.withdrawn AS withdrawn), absent,
      CASE WHEN is_undated IS NOT TRUE THEN said_at END AS withdrawn_at
    FROM ${rows} AS versions JOIN (
      SELECT article_id, ${ofVersion('source_file')}, ${ofVersion('source_row')},
        arg_max(withdrawn, (${age})) AS withdrawn, max(updated_at) ${said} AS said_at,
        arg_max(withdrawn AND updated_at IS NULL, (${ingested})) ${said} AS is_undated,
        nullif(NOT bool_or(is_article), false) AS absent
      FROM (SELECT *, ${flag} AS is_flag, ${isArticleRow(flag)} AS is_article FROM ${rows}) GROUP BY article_id
    ) AS latest USING (article_id, ${ingested}))`;
}

/** The rows of a relation of articles, in order of id, with only `columns`: SQL by name. No others are read. */
export async function articlesOf(
  database: Database,
  relation: string,
  { body = 'NULL', ...columns }: Readonly<Record<string, string>> = asStored(...ARTICLE_COLUMNS),
): Promise<Article[]> {
  const camelCase = (name: string) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  const asObject = (json: string) => `nullif(json_merge_patch('{}', ${json})::VARCHAR, '{}')::JSON`;
  const entries = Object.entries(columns).map(
    ([name, sql]) => `"${camelCase(name)}": ${name === 'fields' ? asObject(sql) : sql}`,
  );
  // The short fields cross as one JSON value, in which a merge patch leaves out the nulls.
  const sql = `SELECT json_merge_patch('{}', to_json({${['id: article_id', ...entries]}})), ${body} FROM ${relation}`;
  const articles: Article[] = [];
  for await (const chunk of database.chunks(sql))
    for (const [json, body] of chunk.getRows() as [json: string, body: string | null][])
      articles.push(body === null ? JSON.parse(json) : { ...JSON.parse(json), body });
  // Sorted here, so that DuckDB need not hold every body at once.
  return articles.sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** The current version of each article in some files, in order of id, and the URLs of all its versions. */
export async function readArticles(
  paths: readonly string[],
  settings: Settings,
): Promise<{ articles: Article[]; urls: ArticleUrl[]; summary: ReadSummary }> {
  using database = await Database.open(settings.input);
  const { table, summary, lacking } = await stageArticles(database, paths, settings);
  if (paths.length > 0) checkNotEmpty(summary, paths);
  await fillLacking(database, { table, lacking });
  const articles = await articlesOf(database, currentArticles(table), WHOLE_ARTICLE);
  const urls: ArticleUrl[] = [];
  const sql = `SELECT DISTINCT article_id, url FROM ${urlsOfArticles(table)} WHERE ${mayBeUrl('url')}`;
  for await (const pair of database.rows<[string, string]>(sql)) urls.push(pair);
  return { articles, urls, summary: afterDropping(summary, 'superseded', summary.kept - articles.length) };
}
