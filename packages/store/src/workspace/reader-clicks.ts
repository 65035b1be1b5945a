import { CLICK_ORDER } from '../files/click-hours.ts';
import { CLICKS } from '../files/schemas.ts';
import { isReadersClick, storedClicks } from './clicks.ts';
import type { Workspace } from './workspace.ts';

/** A reader's stored clicks, oldest first, with the columns of a file. Times are ISO 8601, and empty cells are left out. */
export async function readersClicks(workspace: Workspace, userId: string): Promise<Record<string, string>[]> {
  const rows = await workspace.database.all<{ timestamp: number }>(`
    SELECT ${CLICKS.fields.map(({ name }) => name)} FROM ${storedClicks(workspace)}
    WHERE ${await isReadersClick(workspace, userId)} ORDER BY ${CLICK_ORDER}`);
  return rows.map((row) => {
    const cells = Object.entries({ ...row, timestamp: new Date(row.timestamp).toISOString() });
    return Object.fromEntries(cells.filter(([, value]) => value !== null));
  });
}
