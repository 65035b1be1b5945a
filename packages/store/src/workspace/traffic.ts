import { HOUR } from '@nextread/shared';
import { clicksWithin } from './clicks.ts';
import type { Workspace } from './workspace.ts';

export interface HourOfTraffic {
  /** The hour ends with this millisecond. */
  readonly until: number;
  readonly clicks: number;
  /** A session with no reader id counts as one reader. */
  readonly readers: number;
}

/** The stored traffic of each of the `hours` hours that end at `until`, oldest first. */
export function hourlyTraffic(workspace: Workspace, until: number, hours: number): Promise<HourOfTraffic[]> {
  return workspace.database.all(`
    SELECT ${until} - age * ${HOUR} AS until, coalesce(clicks, 0) AS clicks, coalesce(readers, 0) AS readers
    FROM range(${hours}) AS ages(age) LEFT JOIN (
      SELECT (${until} - timestamp) // ${HOUR} AS age, count(*) AS clicks,
        count(DISTINCT hash(coalesce(user_id, session_id))) AS readers
      FROM ${clicksWithin(workspace, until - hours * HOUR + 1, until)} GROUP BY 1) USING (age)
    ORDER BY age DESC`);
}
