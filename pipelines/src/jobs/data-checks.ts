/** Signs in the latest clicks that a site is sending something other than it means to. */
import { SHARED_ID } from '@nextread/nar/serving';
import { isoTime } from '@nextread/serving/models';
import { DAY } from '@nextread/shared';
import { clicksWithin, storedArticles, type Workspace, watermarkOf } from '@nextread/store/workspace';

/** Fewer readers than this are editors at a preview. */
const MANY_READERS = 10;
/** The most findings of each kind that are named. */
const NAMED = 5;

/** A sentence for each embargoed article that many readers have opened in the last day. */
export async function openedEmbargoes(workspace: Workspace): Promise<string[]> {
  const now = workspace.clock();
  const opened = `(
    SELECT article_id, count(DISTINCT coalesce(user_id, session_id)) AS readers
    FROM ${clicksWithin(workspace, now - DAY, now + DAY)} GROUP BY 1 HAVING readers >= ${MANY_READERS})`;
  const rows = await workspace.database.all<{ id: string; readers: number; due: number }>(`
    SELECT article_id AS id, readers, published_at AS due
    FROM ${storedArticles(workspace, opened)} JOIN ${opened} USING (article_id)
    WHERE published_at > ${now} AND withdrawn IS NOT TRUE ORDER BY readers DESC, id LIMIT ${NAMED}`);
  return rows.map(
    ({ id, readers, due }) =>
      `The article ${JSON.stringify(id)} is under embargo until ${isoTime(due)}, but ${readers} readers have opened it. ` +
      'If it is public, check the time zone of its published_at.',
  );
}

/** A sentence for each reader id that many sessions have lately used at once. */
export async function sharedReaderIds(workspace: Workspace): Promise<string[]> {
  const watermark = watermarkOf(workspace);
  if (watermark === undefined) return [];
  const { sessions, period, memory } = SHARED_ID;
  const rows = await workspace.database.all<{ id: string; total: number }>(`
    SELECT user_id AS id, count(*) AS total FROM (
      SELECT user_id, start - lag(start, ${sessions - 1}) OVER (PARTITION BY user_id ORDER BY start) AS span FROM (
        SELECT user_id, min(timestamp) AS start FROM ${clicksWithin(workspace, watermark - memory, watermark + DAY)}
        WHERE user_id IS NOT NULL AND session_id IS NOT NULL GROUP BY user_id, session_id))
    GROUP BY 1 HAVING min(span) <= ${period} ORDER BY total DESC, id LIMIT ${NAMED}`);
  return rows.map(
    ({ id, total }) =>
      `The reader id ${JSON.stringify(id)} is shared by ${total} recent sessions, so it counts as absent. ` +
      'Leave user_id out for readers who are not logged in.',
  );
}
