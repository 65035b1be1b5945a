/** Fits the rows of feeds and WordPress documents to the articles that are already known. */
import type { Origin } from '../feeds/index.ts';
import type { Database } from './database.ts';
import { ScratchTable } from './scratch-table.ts';
import type { StagedSources } from './sources.ts';
import { afterDropping, type ReadSummary } from './summary.ts';
import { indexUrls, urlsOfArticles } from './url-matching.ts';

/** Relations of the stored versions of articles, and of their URLs with `URL_INDEX_COLUMNS`. */
export interface StoredCatalogue {
  readonly versions: string;
  readonly index: string;
}

/** Changes the staged table, and gives its new summary. */
export async function reconcileFeedRows(
  database: Database,
  { table, origins, summary }: Pick<StagedSources, 'table' | 'origins' | 'summary'>,
  stored?: StoredCatalogue,
): Promise<ReadSummary> {
  const filesOf = (origin: Origin) => origins.flatMap((each, file) => (each === origin ? file : []));
  const [feeds, exports] = [filesOf('feed'), filesOf('cms')];
  if (feeds.length > 0) await adoptKnownIds(database, table, feeds, stored);
  if (exports.length === 0) return summary;

  // A draft must not leave a withdrawal that would hide the post once it is published.
  const published = (rows: string) =>
    `SELECT article_id, coalesce(updated_at, published_at) AS time FROM ${rows} WHERE withdrawn IS NOT TRUE`;
  const versions = [table, ...(stored ? [stored.versions] : [])].map(published).join(' UNION ALL ');
  const drafts =
    await database.run(`DELETE FROM ${table} WHERE source_file IN (${exports}) AND withdrawn AND rowid NOT IN (
    SELECT own.rowid FROM ${table} AS own JOIN (${versions}) AS version USING (article_id)
    WHERE own.withdrawn GROUP BY own.rowid HAVING min(own.updated_at) > coalesce(max(time), 0))`);
  return afterDropping(summary, 'not published', drafts);
}

/**
 * Gives a feed's item the id of the article that has its URL: a stored one, one in a file that is no feed, or one in an
 * earlier feed. An item whose number belongs to another site's article takes its URL as its id instead.
 */
async function adoptKnownIds(database: Database, table: string, feeds: readonly number[], stored?: StoredCatalogue) {
  await using urls = await indexUrls(database, urlsOfArticles(table));
  const urlsOf = (rows: string) =>
    `(SELECT DISTINCT article_id, host, key, url = own_url AS is_link FROM (
      SELECT url AS own_url, article_id, unnest([url] || coalesce(earlier_urls, [])) AS url FROM ${rows})
    JOIN (SELECT DISTINCT url, host, key FROM ${urls}) USING (url))`;
  for (const file of feeds) {
    const others = `(FROM ${table} WHERE source_file < ${file} OR source_file NOT IN (${feeds}))`;
    const known = `(SELECT article_id, host, key FROM ${urlsOf(others)}
      ${stored ? `UNION ALL SELECT article_id, host, key FROM ${stored.index}` : ''})`;
    const knownIds = `(SELECT article_id FROM ${others} ${stored ? `UNION ALL SELECT article_id FROM ${stored.versions}` : ''})`;
    await using own = await ScratchTable.create(
      database,
      `AS FROM ${urlsOf(`(FROM ${table} WHERE source_file = ${file})`)}`,
    );
    await database.run(`
      WITH foreign_ids AS (
        SELECT article_id FROM ${own} AS own JOIN ${known} AS known USING (article_id)
        WHERE regexp_full_match(article_id, '\\d+')
        GROUP BY 1 HAVING NOT bool_or(coalesce(own.host = known.host, true))
      ), new_ids AS (
        SELECT own.article_id AS old_id, coalesce(min(known.article_id),
          CASE WHEN own.article_id IN (FROM foreign_ids) THEN min('https://' || own.host || own.key) END) AS new_id
        FROM ${own} AS own LEFT JOIN ${known} AS known
          ON own.key = known.key AND own.key <> '/' AND coalesce(own.host = known.host, true)
        WHERE is_link AND (own.article_id IN (FROM foreign_ids) OR own.article_id NOT IN ${knownIds})
        GROUP BY 1
      )
      UPDATE ${table} SET article_id = new_id FROM new_ids
      WHERE source_file = ${file} AND article_id = old_id AND new_id IS NOT NULL`);
  }
}
