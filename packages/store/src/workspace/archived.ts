import type { Snapshot } from './stored-file.ts';

/** How much of the server's event log is in the workspace. */
export interface Archived {
  /** By the log's name, since a site may move between its own log and a Redis stream. */
  readonly positions: Readonly<Record<string, string>>;
  /** Posted vectors that could not be added yet, since another job had the `vectors` lock. */
  readonly waiting?: Snapshot;
}
