import type { Article } from '../domain.ts';
import type { Settings } from '../settings/index.ts';
import { Database } from './database.ts';
import { findFiles } from './paths.ts';
import { ARTICLES } from './schemas.ts';
import { type Staged, stageFiles } from './stage.ts';
import { afterDropping, checkNotEmpty, type ReadSummary } from './summary.ts';

/** Reads article files into a table that may have several rows for an id. A file named later is ingested later. */
export async function stageArticles(database: Database, paths: readonly string[], settings: Settings): Promise<Staged> {
  return (await stageFiles(database, findFiles(paths), [ARTICLES], settings))[0]!;
}

/**
 * A subquery with one row for each id in the relation `rows`: the one with the latest `updated_at`, and else the
 * latest ingested. `withdrawn` is the last word said on it, so a row that is silent lifts nothing. A withdrawal with no
 * date stands until a row ingested after it lifts it.
 */
export function currentArticles(rows: string): string {
  const ingested = 'source_file, source_row';
  const age = `(updated_at IS NOT NULL, updated_at, ${ingested})`;
  return `(
    SELECT versions.* REPLACE (latest.withdrawn AS withdrawn)
    FROM ${rows} AS versions JOIN (
      SELECT article_id, arg_max(source_file, ${age}) AS source_file, arg_max(source_row, ${age}) AS source_row,
        arg_max(withdrawn, ${age}) OR arg_max(withdrawn AND updated_at IS NULL, (${ingested})) FILTER (withdrawn IS NOT NULL)
          AS withdrawn
      FROM ${rows} GROUP BY article_id
    ) AS latest USING (article_id, ${ingested}))`;
}

/** The rows of a relation with the article columns, in order of id. */
export async function articlesOf(database: Database, relation: string): Promise<Article[]> {
  const camelCase = (name: string) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  const entries = ARTICLES.fields
    .filter(({ name }) => name !== 'body')
    .map(({ name }) => `${name === 'article_id' ? 'id' : camelCase(name)}: ${name}`);
  // The short fields cross as one JSON value, in which a merge patch leaves out the nulls.
  const sql = `SELECT json_merge_patch('{}', to_json({${entries}})), body FROM ${relation}`;
  const articles: Article[] = [];
  for await (const chunk of database.chunks(sql))
    for (const [json, body] of chunk.getRows() as [json: string, body: string | null][])
      articles.push(body === null ? JSON.parse(json) : { ...JSON.parse(json), body });
  // Sorted here, so that DuckDB need not hold every body at once.
  return articles.sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** The current version of each article in some files, in order of id. */
export async function readArticles(
  paths: readonly string[],
  settings: Settings,
): Promise<{ articles: Article[]; summary: ReadSummary }> {
  using database = await Database.open(settings.input);
  const { table, summary } = await stageArticles(database, paths, settings);
  if (paths.length > 0) checkNotEmpty(summary, paths);
  const articles = await articlesOf(database, currentArticles(table));
  return { articles, summary: afterDropping(summary, 'superseded', summary.kept - articles.length) };
}
