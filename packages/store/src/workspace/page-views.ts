/** The page views that the page script recorded, among the stored clicks. */
import { HOUR, startOfHour } from '@nextread/shared';
import type { Database } from '../files/database.ts';
import { IS_POSTED } from './parts.ts';

/** Starts every reader id and session id that the server makes for the page script. */
export const PAGE_ID_PREFIX = 'nr-page-';

/**
 * Deletes from `table` the rows of files whose article the page script counted in the same hour, and counts them. An export
 * has other ids for the same readers, so its rows cannot be matched one by one. Going by article keeps the rows of pages
 * that do not carry the script. `storedWithin` gives the stored clicks of a period.
 */
export async function deleteCovered(
  database: Database,
  table: string,
  storedWithin: (from: number, to: number) => string,
): Promise<number> {
  const { from, to } = await database.one<Record<'from' | 'to', number | null>>(
    `SELECT min(timestamp) AS "from", max(timestamp) AS "to" FROM ${table} WHERE NOT (${IS_POSTED})`,
  );
  if (from === null || to === null) return 0;
  return database.run(`DELETE FROM ${table} AS fresh USING (
      SELECT DISTINCT article_id, timestamp // ${HOUR} AS hour FROM ${storedWithin(startOfHour(from), startOfHour(to) + HOUR)}
      WHERE ${IS_POSTED} AND starts_with(coalesce(user_id, session_id), '${PAGE_ID_PREFIX}')) AS covered
    WHERE fresh.article_id = covered.article_id AND fresh.timestamp // ${HOUR} = covered.hour`);
}
