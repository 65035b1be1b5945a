import { DAY } from '@nextread/shared';
import { keepAnswerClicksBefore } from './answer-files.ts';
import { watermarkOf, withoutClicksBefore } from './clicks.ts';
import type { Workspace } from './workspace.ts';

/**
 * Drops the clicks past `workspace.retentionDays`, a whole day at a time. Those after the oldest checkpoint stay, so
 * that none goes untrained and any kept checkpoint can be rebuilt from.
 */
export async function applyRetention(workspace: Workspace): Promise<void> {
  const { retentionDays } = workspace.settings.workspace;
  const { clicks, checkpoints } = workspace.manifest;
  const watermark = watermarkOf(workspace);
  if (retentionDays === undefined || watermark === undefined || checkpoints.length === 0) return;
  const end = Math.min(watermark - retentionDays * DAY, checkpoints[0]!.cursor.until);
  const cutoff = Math.floor(end / DAY) * DAY;
  if (cutoff <= (clicks.retainedFrom ?? -Infinity)) return;
  using _lock = await workspace.lock('ingest');
  await keepAnswerClicksBefore(workspace, cutoff);
  await workspace.commit(await withoutClicksBefore(workspace, cutoff));
}
