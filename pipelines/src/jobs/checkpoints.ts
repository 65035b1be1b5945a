/** Reading checkpoints, and what to say when one is damaged. */
import { LiveContext, type SavedContext } from '@nextread/nar';
import { HOUR } from '@nextread/shared';
import type { Checkpoint, Manifest, Release, Workspace } from '@nextread/shared/workspace';
import { isoTime } from './options.ts';
import type { Source } from './team.ts';

export const remedyFor = ({ cursor }: Checkpoint): string =>
  `No clicks are lost. Replace this checkpoint with "nextread nar train --rebuild-from ${isoTime(cursor.until - HOUR)}".`;

export async function loadContext(workspace: Workspace, checkpoint: Checkpoint): Promise<LiveContext> {
  const saved = await workspace.load<SavedContext>(checkpoint.context, remedyFor(checkpoint));
  return new LiveContext(workspace.settings, saved);
}

export const releaseOf = ({ cursor, team }: Checkpoint): Release => ({ until: cursor.until, team });

/** The weights that serve, if any hour has been trained on. */
export function servingRelease({ pin, checkpoints }: Manifest): (Release & Source) | undefined {
  if (pin) return { ...pin, training: false, remedy: 'Return to the newest weights with "nextread promote".' };
  const newest = checkpoints.at(-1);
  return newest && { ...releaseOf(newest), training: false, remedy: remedyFor(newest) };
}
