/**
 * When two rows are one click. With a `click_id` each, they are if that is the same, within two days.
 * Otherwise they are if the reader, session, article and time are the same.
 */
import { DAY, SECOND } from '@nextread/shared';
import { CLICK_ORDER } from './click-hours.ts';
import type { Database } from './database.ts';

/** A click with an id may come again with another time: that of a retry, or of an export in another zone. */
export const CLICK_ID_REACH = 2 * DAY;

const VISIT = ['user_id', 'session_id', 'article_id'];

const hasIds = async (database: Database, table: string): Promise<boolean> =>
  (await database.count(`${table} WHERE click_id IS NOT NULL`)) > 0;

/** Deletes all but the first row of each click from `table`, and counts those deleted. */
export async function deleteDuplicates(database: Database, table: string): Promise<number> {
  // Hashes pick out the few rows that may be duplicates, so that only those are sorted and compared in full.
  const remove = (key: string, among: string, isDuplicate: string) =>
    database.run(`DELETE FROM ${table} WHERE rowid IN (
      SELECT rowid FROM ${table} WHERE ${among}
        AND hash(${key}) IN (SELECT hash(${key}) FROM ${table} WHERE ${among} GROUP BY 1 HAVING count(*) > 1)
      QUALIFY ${isDuplicate})`);
  const visit = `${VISIT}, timestamp`;
  const isRepeat = `row_number() OVER (PARTITION BY ${visit} ORDER BY click_id IS NULL, ${CLICK_ORDER}) > 1`;
  const repeats = await remove(visit, 'true', `click_id IS NULL AND ${isRepeat}`);
  if (!(await hasIds(database, table))) return repeats;
  const isRetry = `timestamp - lag(timestamp) OVER (PARTITION BY click_id ORDER BY ${CLICK_ORDER}) <= ${CLICK_ID_REACH}`;
  return repeats + (await remove('click_id', 'click_id IS NOT NULL', isRetry));
}

/**
 * Deletes from `table` the clicks that are stored, and counts them. `storedWithin` gives the stored clicks of a period.
 * An export may have cut or rounded a time to whole seconds. A posted click, which has `source_row` below 0, has not.
 */
export async function deleteStored(
  database: Database,
  table: string,
  storedWithin: (from: number, to: number) => string,
): Promise<number> {
  const { from, to } = await database.one<Record<'from' | 'to', number | null>>(
    `SELECT min(timestamp) AS "from", max(timestamp) AS "to" FROM ${table}`,
  );
  if (from === null || to === null) return 0;
  const remove = (reach: number, match: string) =>
    database.run(`DELETE FROM ${table} WHERE rowid IN (
      SELECT fresh.rowid FROM ${table} AS fresh SEMI JOIN ${storedWithin(from - reach, to + reach)} AS stored ON ${match})`);
  const isWhole = (row: string) => `(${row}.timestamp % ${SECOND} = 0 AND ${row}.source_row >= 0)`;
  const sameVisit = (offset: number) => `
    ${VISIT.map((name) => `fresh.${name} IS NOT DISTINCT FROM stored.${name}`).join(' AND ')}
    AND (fresh.timestamp + ${offset}) // ${SECOND} = (stored.timestamp + ${offset}) // ${SECOND}
    AND (fresh.click_id IS NULL OR stored.click_id IS NULL)
    AND (fresh.timestamp = stored.timestamp OR ${isWhole('fresh')} OR ${isWhole('stored')})`;
  const sameId = `fresh.click_id = stored.click_id AND abs(fresh.timestamp - stored.timestamp) <= ${CLICK_ID_REACH}`;
  const retries = (await hasIds(database, table)) ? await remove(CLICK_ID_REACH, sameId) : 0;
  return retries + (await remove(SECOND, sameVisit(0))) + (await remove(SECOND, sameVisit(SECOND / 2)));
}
