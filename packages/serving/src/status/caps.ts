import { DAY, HOUR } from '@nextread/shared';
import type { Workspace } from '@nextread/store/workspace';

/** A sentence for each cap on the live context that the newest checkpoint has reached. */
export function* reachedCaps({ manifest, settings: { context } }: Workspace): Generator<string> {
  const checkpoint = manifest.checkpoints.at(-1);
  if (checkpoint?.historiesFrom !== undefined) {
    const span = checkpoint.cursor.until - checkpoint.historiesFrom;
    const length = span < 2 * DAY ? `${(span / HOUR).toFixed(1)} hours` : `${Math.round(span / DAY)} days`;
    yield `Readers' histories reach back only ${length}, since context.maxClicks is ${context.maxClicks}. Raise it if memory allows.`;
  }
  if (checkpoint?.areSessionsCapped)
    yield `Idle sessions are closed early, since context.maxSessions is ${context.maxSessions}. Raise it if memory allows.`;
}
