import { HOUR } from '@nextread/shared';
import type { Workspace } from '@nextread/store/workspace';
import { isoTime } from '../models/index.ts';

/** A model for a new vector space that has yet to pass the gate. */
export interface Switch {
  readonly space: string | null;
  readonly since: string;
  readonly overdue: boolean;
}

export function switchOf({ manifest, settings }: Workspace): Switch | null {
  const newest = manifest.checkpoints.at(-1);
  if (!newest?.challenger) return null;
  const { space = null, since } = newest.challenger;
  return {
    space,
    since: isoTime(since)!,
    overdue: newest.cursor.until - since >= settings.workspace.switchHours * HOUR,
  };
}

export const describeOverdue = ({ space, since }: Switch): string =>
  `The model for the space ${space} has not passed the gate since ${since}. "nextread promote" forces it.`;
