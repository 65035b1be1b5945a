/** Which hours of a workspace's clicks are there to train on. */
import { DAY, HOUR, MINUTE, startOfHour } from '@nextread/shared';
import { clickCount, storedClicks, watermarkOf } from './clicks.ts';
import type { Workspace } from './workspace.ts';

/** Up to this share of the clicks, or two of them, are outliers in time if this long a silence follows them. */
export const OUTLIERS = { share: 0.001, silence: 30 * DAY };

const hourSizes = (workspace: Workspace, until: number): string => `(
  SELECT floor(timestamp / ${HOUR})::BIGINT * ${HOUR} AS start, count(*) AS size
  FROM ${storedClicks(workspace)} WHERE timestamp < ${until} GROUP BY 1)`;

/**
 * The end of the last hour that may be trained on. A `limit` in the past also asserts that the log is complete up to it,
 * so the last hour of a finished log needs no later traffic. Even so, no hour is closed that traffic has not reached.
 */
export function completeUntil(workspace: Workspace, limit = Infinity): number {
  const watermark = watermarkOf(workspace) ?? -Infinity;
  const lateness = workspace.settings.workspace.latenessMinutes * MINUTE;
  const complete = limit <= workspace.clock() ? watermark + HOUR : watermark - lateness;
  return startOfHour(Math.min(limit, complete));
}

/** The start of the first hour with clicks before `until`, ignoring early outliers. */
export async function firstHour(workspace: Workspace, until: number): Promise<number | undefined> {
  const { start } = await workspace.database.one<{ start: number | null }>(`
    SELECT max(start) AS start FROM (
      SELECT start, start - lag(start) OVER hours AS silence, sum(size) OVER hours - size AS earlier
      FROM ${hourSizes(workspace, until)} WINDOW hours AS (ORDER BY start))
    WHERE earlier = 0 OR (silence > ${OUTLIERS.silence} AND earlier <= ${Math.max(2, OUTLIERS.share * clickCount(workspace))})`);
  return start ?? undefined;
}

/** The start of the latest hours before `until` that hold `clicks` clicks between them, but no earlier than `origin`. */
export async function recentHours(
  workspace: Workspace,
  origin: number,
  until: number,
  clicks: number,
): Promise<number> {
  const { start } = await workspace.database.one<{ start: number | null }>(`
    SELECT max(start) AS start
    FROM (SELECT start, sum(size) OVER (ORDER BY start DESC) AS later FROM ${hourSizes(workspace, until)})
    WHERE later >= ${clicks}`);
  return Math.max(origin, start ?? origin);
}
