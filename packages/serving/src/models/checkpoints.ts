/** Reading checkpoints, and what to say when one is damaged. */
import { setImmediate } from 'node:timers/promises';
import { LiveContext, type SavedContext } from '@nextread/nar';
import { HOUR } from '@nextread/shared';
import type { Checkpoint, Manifest, Release, Workspace } from '@nextread/store/workspace';
import type { Source } from './model-set.ts';
import { isoTime } from './open-workspace.ts';

export const remedyFor = ({ cursor }: Checkpoint): string =>
  `No clicks are lost. Replace this checkpoint with "nextread nar train --rebuild-from ${isoTime(cursor.until - HOUR)}".`;

export async function loadContext(workspace: Workspace, checkpoint: Checkpoint): Promise<LiveContext> {
  const saved = await workspace.load<SavedContext>(checkpoint.context, remedyFor(checkpoint));
  return LiveContext.load(workspace.settings, saved, setImmediate);
}

export const releaseOf = ({ cursor, models }: Checkpoint): Release => ({ until: cursor.until, models });

/** The weights that serve, if any hour has been trained on. */
export function servingRelease({ pin, checkpoints }: Manifest): (Release & Source) | undefined {
  if (pin) return { ...pin, training: false, remedy: 'Return to the newest weights with "nextread promote".' };
  const newest = checkpoints.at(-1);
  return newest && { ...releaseOf(newest), training: false, remedy: remedyFor(newest) };
}

/** Whether `ranker` has weights in `release` that have yet to pass the gate, and so do not serve. */
export const isUnproven = ({ models }: Release, ranker: string): boolean =>
  models.rankers.some(({ name, proven }) => name === ranker && !proven);
