import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '@nextread/shared';
import type { Redis } from 'ioredis';
import { failureOf, redisFailure } from '../redis/connection.ts';
import { type Entry, latest, type Position, START } from './event-log.ts';
import { idOf, PAGE, parseRow } from './stream-rows.ts';

/** How long a read waits for an entry, and how long after a failure the next one starts. */
export const BLOCK = SECOND;
const RETRY_PAUSE = 0.1 * SECOND;
/** A read costs several times what an entry does, so reads are this far apart unless the entries are wanted sooner. */
const READ_DELAY = 0.02 * SECOND;
/** How long `catchUp` waits for Redis. Past that, a list without the latest clicks is better than none. */
const CATCH_UP_TIMEOUT = 0.1 * SECOND;

export interface Following {
  /** The keys of the stream, and of how far it is trimmed. */
  readonly stream: string;
  readonly trimmed: string;
  /** Whether this process is waiting for an entry of its own. */
  isAppending(): boolean;
  onEntry(entry: Entry): void;
  readonly onGap: (() => void) | undefined;
}

/** Passes on each entry of a Redis stream, in order and once. */
export class StreamFollower {
  private isClosed = false;
  /** The appends that wait for it to reach their entries. */
  private readonly waiting = new Map<Position, () => void>();
  /** Set from the start of the delay to the end of the read. `stop` ends the delay. */
  private delayedRead: { stop(): void; readonly read: Promise<unknown> } | undefined;

  /** It takes over `reader`. A read that waits holds up every command behind it, so no one else may use that. */
  constructor(
    private readonly reader: Redis,
    private position: Position,
    private readonly following: Following,
  ) {}

  /** Skips what is `trimmed`, passes on `stored`, and then follows in the background. */
  async start(trimmed: Position, stored: AsyncIterable<Entry>): Promise<void> {
    this.position = latest(this.position, trimmed);
    for await (const entry of stored) this.deliver(entry);
    void this.keepFollowing();
  }

  /** Resolves once the entry at `position` has been passed on. */
  reached(position: Position, timeout: number): Promise<void> | undefined {
    if (this.position >= position) return undefined;
    this.delayedRead?.stop();
    return new Promise((resolve, reject) => {
      const deadline = setTimeout(() => {
        this.waiting.delete(position);
        reject(redisFailure(this.reader.options, new Error('an entry was stored, but could not be read back')));
      }, timeout);
      this.waiting.set(position, () => {
        clearTimeout(deadline);
        this.waiting.delete(position);
        resolve();
      });
    });
  }

  /** Resolves once the entries of any delayed read have been passed on. */
  catchUp(): Promise<void> | undefined {
    const { delayedRead } = this;
    if (!delayedRead) return undefined;
    delayedRead.stop();
    const timeout = timer(CATCH_UP_TIMEOUT);
    delayedRead.read.then(timeout.stop, timeout.stop);
    return timeout.ended;
  }

  reconnect(): void {
    if (this.reader.status === 'ready') this.reader.disconnect(true);
  }

  close(): void {
    this.isClosed = true;
    this.delayedRead?.stop();
    this.reader.disconnect();
  }

  private deliver(entry: Entry): void {
    this.position = entry.position;
    this.following.onEntry(entry);
  }

  private async keepFollowing(): Promise<void> {
    for (let rows = 0; !this.isClosed;) {
      const isDelayed = rows > 0 && rows < PAGE && !this.following.isAppending();
      for (const [position, resolve] of this.waiting) if (position <= this.position) resolve();
      rows = await (isDelayed ? this.readAfterDelay() : this.read(true));
    }
  }

  private async readAfterDelay(): Promise<number> {
    const { ended, stop } = timer(READ_DELAY);
    const read = ended.then(() => this.read(false));
    this.delayedRead = { stop, read };
    const rows = await read;
    this.delayedRead = undefined;
    return rows;
  }

  /** Passes on the next rows, and says how many there were. */
  private async read(blocks: boolean): Promise<number> {
    const from = this.position;
    const { rows = [], trimmed = START } =
      (await this.rowsAfter(from, blocks)
        .catch(failureOf(this.reader))
        .catch(() => (this.isClosed ? undefined : sleep(RETRY_PAUSE, undefined)))) ?? {};
    if (this.isClosed) return 0;
    for (const { position, event } of rows) {
      // The archiver reports a damaged row.
      if (event) this.deliver({ position, event });
      else this.position = position;
    }
    if (trimmed > from) {
      this.position = latest(this.position, trimmed);
      this.following.onGap?.();
    }
    return rows.length;
  }

  /** Where the rows do not follow on from `position`, or none came in time, it also says how far the stream is trimmed. */
  private async rowsAfter(position: Position, blocks: boolean) {
    const { reader, following } = this;
    const streams = await (blocks
      ? reader.xread('COUNT', PAGE, 'BLOCK', BLOCK, 'STREAMS', following.stream, idOf(position))
      : reader.xread('COUNT', PAGE, 'STREAMS', following.stream, idOf(position)));
    const rows = (streams?.[0]?.[1] ?? []).map(parseRow);
    const followsOn = rows[0] ? position !== START && rows[0].after === position : !blocks;
    return { rows, trimmed: followsOn ? START : ((await reader.get(following.trimmed)) ?? START) };
  }
}

/** `ended` resolves after `milliseconds`, or at `stop`. */
function timer(milliseconds: number): { readonly ended: Promise<void>; stop(): void } {
  const { promise: ended, resolve } = Promise.withResolvers<void>();
  const timeout = setTimeout(resolve, milliseconds);
  return {
    ended,
    stop() {
      clearTimeout(timeout);
      resolve();
    },
  };
}
