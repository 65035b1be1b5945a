/** The event log holds what was posted to a server, from its acknowledgement until it is archived in the workspace. */
import type { Click } from '@nextread/shared';
import type { ArticleEvent } from './article-events.ts';

/** Plain JSON data. */
export type LogEvent = ArticleEvent | { readonly type: 'clicks'; readonly clicks: readonly Click[] };

/** A position in the log. Later positions sort later as text, also across restarts and trims. */
export type Position = string;

/** Before every entry. */
export const START: Position = '';

export interface Entry {
  readonly position: Position;
  readonly event: LogEvent;
}

/** Acknowledged entries that cannot be read. `position` is the last of them. */
export interface Loss {
  readonly position: Position;
  /** The file or stream. */
  readonly source: string;
  /** The damaged bytes. It is empty where the entries are missing altogether. */
  readonly bytes: Buffer;
}

export const isEntry = (item: Entry | Loss): item is Entry => 'event' in item;

export async function* entriesOf(items: AsyncIterable<Entry | Loss>): AsyncGenerator<Entry> {
  for await (const item of items) if (isEntry(item)) yield item;
}

export const latest = (...positions: (Position | undefined)[]): Position =>
  positions
    .map((position) => position ?? START)
    .sort()
    .at(-1) ?? START;

/** Other processes may replay and trim at any time. */
export interface EventLog {
  /** Positions can be compared only within one name. */
  readonly name: string;
  /** Resolves once the event would survive a power cut, and this log's followers have been given it. */
  append(event: LogEvent): Promise<void>;
  /** The entries after `position` that have not been trimmed, in order. It ends at the log's end. */
  replay(position: Position): AsyncIterable<Entry>;
  /** The same, with a loss wherever entries are damaged or gone. Those that were trimmed count as gone. */
  scan(position: Position): AsyncIterable<Entry | Loss>;
  /**
   * Gives `listener` those entries, resolves, and then gives it each new one, in order and once, until `close`.
   * `onGap` is called where entries may have been trimmed before it could be given them.
   */
  follow(position: Position, listener: (entry: Entry) => void, onGap?: () => void): Promise<void>;
  /** A follower may delay reading other processes' entries. This resolves once it has been given those. */
  catchUp?(): Promise<void>;
  /** Erases the entries up to and including `position`. */
  trim(position: Position): Promise<void>;
  /** Waits for the appends under way. */
  close(): Promise<void>;
}

/** How many clicks or article changes an event holds. */
export const sizeOf = (event: LogEvent): number => (event.type === 'clicks' ? event.clicks.length : 1);
