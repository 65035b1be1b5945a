/** Counts and data-quality checks over a workspace, for `status`. */
import { DAY } from '@nextread/shared';
import { catalogueIds, storedArticles } from './articles.ts';
import { clicksWithin, storedClicks, watermarkOf } from './clicks.ts';
import type { Space } from './manifest.ts';
import { storedVectors } from './vectors.ts';
import type { Workspace } from './workspace.ts';

export const articleCount = (workspace: Workspace): Promise<number> =>
  workspace.database.count(`(SELECT DISTINCT article_id FROM ${catalogueIds(workspace)})`);

export const vectorCount = (workspace: Workspace, space: Space): Promise<number> =>
  workspace.database.count(storedVectors(workspace, space));

/** The clicks that came after their hour had been trained on. */
export async function lateClickCount(workspace: Workspace): Promise<number> {
  const newest = workspace.manifest.checkpoints.at(-1);
  if (!newest) return 0;
  const { until, clickBatches } = newest.cursor;
  const parts = workspace.manifest.clicks.parts.filter(({ from, batch }) => batch >= clickBatches && from < until);
  const late = `${storedClicks(workspace, parts)} WHERE source_file >= ${clickBatches} AND timestamp < ${until}`;
  return newest.lateClicks + (await workspace.database.count(late));
}

/** The embargoed articles that at least `minReaders` have opened in the last day, most read first. */
export function findOpenedEmbargoes(
  workspace: Workspace,
  minReaders: number,
  limit: number,
): Promise<{ id: string; readers: number; publishedAt: number }[]> {
  const now = workspace.clock();
  const opened = `(
    SELECT article_id, count(DISTINCT coalesce(user_id, session_id)) AS readers
    FROM ${clicksWithin(workspace, now - DAY, now + DAY)} GROUP BY 1 HAVING readers >= ${minReaders})`;
  return workspace.database.all(`
    SELECT article_id AS id, readers, published_at AS "publishedAt"
    FROM ${storedArticles(workspace, opened)} JOIN ${opened} USING (article_id)
    WHERE published_at > ${now} AND withdrawn IS NOT TRUE ORDER BY readers DESC, id LIMIT ${limit}`);
}

/** The reader ids that started `sessions` sessions within `period`, in the `memory` before the watermark. */
export async function findSharedReaderIds(
  workspace: Workspace,
  { sessions, period, memory }: Readonly<Record<'sessions' | 'period' | 'memory', number>>,
  limit: number,
): Promise<{ id: string; total: number }[]> {
  const watermark = watermarkOf(workspace);
  if (watermark === undefined) return [];
  return await workspace.database.all(`
    SELECT user_id AS id, count(*) AS total FROM (
      SELECT user_id, start - lag(start, ${sessions - 1}) OVER (PARTITION BY user_id ORDER BY start) AS span FROM (
        SELECT user_id, min(timestamp) AS start FROM ${clicksWithin(workspace, watermark - memory, watermark + DAY)}
        WHERE user_id IS NOT NULL AND session_id IS NOT NULL GROUP BY user_id, session_id))
    GROUP BY 1 HAVING min(span) <= ${period} ORDER BY total DESC, id LIMIT ${limit}`);
}
