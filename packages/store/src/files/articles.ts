import type { Article } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import type { Origin, ReadOptions } from '../feeds/index.ts';
import { Database } from './database.ts';
import { reconcileFeedRows } from './feed-rows.ts';
import { ARTICLES } from './schemas.ts';
import { type StagedSources, stageSources } from './sources.ts';
import { INGEST_ORDER } from './sql.ts';
import { afterDropping, checkNotEmpty, type ReadSummary } from './summary.ts';
import { type ArticleUrl, mayBeUrl, urlsOfArticles } from './url-matching.ts';

export type StagedArticles = Pick<StagedSources, 'table' | 'provided' | 'origins' | 'summary'>;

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

/** Reads articles into a table that may have several rows for an id. A file or URL named later is ingested later. */
export async function stageArticles(
  database: Database,
  paths: readonly string[],
  settings: Settings,
  options?: ReadOptions,
) {
  const { staged, ...feeds } = await stageSources(database, paths, [ARTICLES], settings, options);
  return { ...staged[0]!, ...feeds };
}

/** SQL assignments that complete a row of `table` from `current`, the version before it. */
function inheritance(table: string, provided: readonly string[], origin: Origin | undefined): string[] {
  const own = (name: string) => `${table}.${name}`;
  // A posted version is dated by the server, and only a file with a later date of its own may replace it.
  const earlier = (name: string) =>
    name === 'updated_at' ? 'CASE WHEN current.source_row >= 0 THEN current.updated_at END' : `current.${name}`;
  // A feed mixes tags in with the categories, so it changes them only if it lacks the article's own.
  const keepsCategories = `${own('category')} IS NULL OR list_contains(coalesce(${own('categories')}, [${own('category')}]), current.category)`;
  const ofFeed = (name: string) => {
    if (name === 'body')
      return `CASE WHEN length(${own(name)}) < length(current.body) THEN current.body ELSE coalesce(${own(name)}, current.body) END`;
    if (name.startsWith('categor')) return `CASE WHEN ${keepsCategories} THEN ${earlier(name)} ELSE ${own(name)} END`;
    return `coalesce(${own(name)}, ${earlier(name)})`;
  };
  const names = [...CONTENT, 'updated_at'].filter((name) => name !== 'fields');
  return [
    ...(origin === 'feed'
      ? names.map((name) => `${name} = ${ofFeed(name)}`)
      : names.filter((name) => !provided.includes(name)).map((name) => `${name} = ${earlier(name)}`)),
    `fields = json_merge_patch(coalesce(current.fields, '{}'), coalesce(${own('fields')}, '{}'))::VARCHAR`,
  ];
}

/**
 * Gives the rows of `table` the values that their articles had in the columns that their file lacks. A feed clears no
 * value, and never shortens a body. `earlier` is a relation of versions that came before them all, with a `source_file`
 * below 0.
 */
export async function fillLacking(
  database: Database,
  { table, provided, origins }: Omit<StagedArticles, 'summary'>,
  earlier?: string,
): Promise<void> {
  const isLike = (a: number, b: number) => !origins[a] && !origins[b] && String(provided[a]) === String(provided[b]);
  for (let first = 0, next = 1; first < provided.length; first = next++) {
    while (isLike(first, next)) next++;
    if (first === 0 && !earlier) continue;
    const ofFiles = `${table}.source_file >= ${first} AND ${table}.source_file < ${next}`;
    const before = `(FROM (FROM ${table} WHERE source_file < ${first} ${earlier ? `UNION ALL BY NAME FROM ${earlier}` : ''})
      WHERE article_id IN (SELECT article_id FROM ${table} WHERE ${ofFiles}))`;
    const update = (assignments: readonly string[], rows: string) =>
      database.run(`UPDATE ${table} SET ${assignments} FROM ${currentArticles(before)} AS current
        WHERE ${table}.article_id = current.article_id AND ${table}.rowid IN (SELECT rowid FROM ${table} WHERE ${ofFiles} AND ${rows})`);
    await update(inheritance(table, provided[first]!, origins[first]), `NOT ${IS_FLAG}`);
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
  // Both sort keys are single numbers, as `INGEST_ORDER` is. An undated row is older than any other, and a flag older still.
  const age = `coalesce(updated_at, -${2n ** 60n})::HUGEINT * ${2n ** 64n} + ${INGEST_ORDER}`;
  const version = `CASE WHEN is_flag THEN age - ${2n ** 126n} ELSE age END`;
  const said = 'FILTER (withdrawn IS NOT NULL)';
  return `(
    SELECT versions.* REPLACE (is_undated OR latest.withdrawn AS withdrawn), absent,
      CASE WHEN is_undated IS NOT TRUE THEN said_at END AS withdrawn_at
    FROM ${rows} AS versions JOIN (
      SELECT article_id, arg_max(source_file, ${version}) AS source_file, arg_max(source_row, ${version}) AS source_row,
        arg_max(withdrawn, age) AS withdrawn, max(updated_at) ${said} AS said_at,
        arg_max(withdrawn AND updated_at IS NULL, ${INGEST_ORDER}) ${said} AS is_undated,
        nullif(NOT bool_or(is_article), false) AS absent
      FROM (SELECT *, ${flag} AS is_flag, ${isArticleRow(flag)} AS is_article, ${age} AS age FROM ${rows})
      GROUP BY article_id
    ) AS latest USING (article_id, source_file, source_row))`;
}

/** SQL for an `Article` as JSON, with its id and `columns`: SQL by name. A merge patch leaves out the nulls. */
export function asArticleJson(columns: Readonly<Record<string, string>>): string {
  const camelCase = (name: string) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  const asObject = (json: string) => `nullif(json_merge_patch('{}', ${json})::VARCHAR, '{}')::JSON`;
  const entries = Object.entries(columns).map(
    ([name, sql]) => `"${camelCase(name)}": ${name === 'fields' ? asObject(sql) : sql}`,
  );
  return `json_merge_patch('{}', to_json({${['id: article_id', ...entries]}}))`;
}

/** The rows of a relation of articles, in order of id, with only `columns`: SQL by name. No others are read. */
export async function articlesOf(
  database: Database,
  relation: string,
  { body = 'NULL', ...columns }: Readonly<Record<string, string>> = asStored(...ARTICLE_COLUMNS),
): Promise<Article[]> {
  // The short fields cross as one value.
  const sql = `SELECT ${asArticleJson(columns)}, ${body} FROM ${relation}`;
  const articles: Article[] = [];
  for await (const chunk of database.chunks(sql))
    for (const [json, body] of chunk.getRows() as [json: string, body: string | null][])
      articles.push(body === null ? JSON.parse(json) : Object.assign(JSON.parse(json), { body }));
  // Sorted here, so that DuckDB need not hold every body at once.
  return articles.sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** The current version of each article in some files, in order of id, and the URLs of all its versions. */
export async function readArticles(
  paths: readonly string[],
  settings: Settings,
): Promise<{ articles: Article[]; urls: ArticleUrl[]; summary: ReadSummary }> {
  using database = await Database.open(settings.input);
  const staged = await stageArticles(database, paths, settings);
  const { table } = staged;
  const summary = await reconcileFeedRows(database, staged);
  if (paths.length > 0) checkNotEmpty(summary, paths);
  await fillLacking(database, staged);
  const articles = await articlesOf(database, currentArticles(table), WHOLE_ARTICLE);
  const sql = `SELECT DISTINCT article_id, url FROM ${urlsOfArticles(table)} WHERE ${mayBeUrl('url')}`;
  const urls: ArticleUrl[] = await Array.fromAsync(database.rows<[string, string]>(sql));
  return { articles, urls, summary: afterDropping(summary, 'superseded', summary.kept - articles.length) };
}
