/** The event log of many machines: a Redis stream, with one event to an entry. */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND, type Settings } from '@nextread/shared';
import { type Redis, ReplyError } from 'ioredis';
import type { RedisAddress } from '../redis/address.ts';
import { checkDurability, connect, redisFailure } from '../redis/connection.ts';
import { hexChecksum } from '../workspace/integrity.ts';
import {
  type Entry,
  type EventLog,
  entriesOf,
  type LogEvent,
  type Loss,
  latest,
  type Position,
  START,
} from './event-log.ts';
import { rewriteFiles } from './persistence.ts';
import { APPEND, BOUNDS, REPACK, TRIM } from './stream-scripts.ts';
import { parseUncheckedEvent } from './unchecked-event.ts';

/** Entries in one reply. */
const PAGE = 256;
/** How long a read waits for an entry, and how long after a failure the next one starts. */
const BLOCK = SECOND;
const RETRY_PAUSE = 0.1 * SECOND;
/** The head is written to the shared file system at most this often. */
const HEAD_PAUSE = 0.1 * SECOND;

/** An id is two numbers, the milliseconds and a count. Padded, they sort as text. */
const positionOf = (id: string): Position => id.replace(/\d+/g, (number) => number.padStart(16, '0'));

function idOf(position: Position, later = 0): string {
  const [time = 0, count = 0] = position.split('-').map(Number);
  return `${time}-${count + later}`;
}

/** `event` is undefined where the row is damaged. The first release wrote only the field `event`. */
function parseRow([id, fields]: [string, string[]]) {
  const [, text = '', , checksum, , after = START] = fields;
  const isUnchecked = fields.length === 2;
  const event: LogEvent | undefined = isUnchecked
    ? parseUncheckedEvent(text)
    : checksum === hexChecksum(text)
      ? JSON.parse(text)
      : undefined;
  const position = positionOf(id);
  return { position, after: after < position ? after : START, event, text };
}

/** What is known of a site's stream outside Redis, by which a Redis that was reset or restored is noticed. */
export interface HeadStore {
  /** The name that the log had last. */
  readonly name: string | undefined;
  read(name: string): Position;
  write(name: string, position: Position): void;
}

interface Follower {
  /** A connection of its own, since a read that waits holds up every command behind it. */
  readonly reader: Redis;
  position: Position;
  /** The appends that wait for it to reach their entries. */
  readonly waiting: Map<Position, () => void>;
}

/** Any number of processes may append and follow. While Redis is down, calls fail at once and followers wait. */
export class StreamLog implements EventLog {
  private readonly followers = new Set<Follower>();
  private readonly appends = new Set<Promise<void>>();
  private readonly stream: string;
  private readonly trimmed: string;
  /** As the scripts take them. */
  private readonly keys: readonly string[];
  /** The last position that this process knows to have been used. */
  private last: Position;
  private headTimer: NodeJS.Timeout | undefined;

  private constructor(
    readonly name: string,
    key: string,
    private readonly redis: Redis,
    private readonly connectReader: () => Promise<Redis>,
    private readonly timeout: number,
    private readonly heads: HeadStore | undefined,
  ) {
    this.stream = `${key}:clicks`;
    this.trimmed = `${key}:trimmed`;
    this.keys = [this.stream, this.trimmed, `${key}:head`, `${key}:name`];
    this.last = heads?.read(name) ?? START;
    // A new connection may lead to another server, and the followers must go there too.
    redis.on('ready', () => {
      for (const { reader } of this.followers) if (reader.status === 'ready') reader.disconnect(true);
    });
  }

  /** `site` keeps apart the workspaces that share a Redis. */
  static async open(address: RedisAddress, site: string, settings: Settings, heads?: HeadStore): Promise<StreamLog> {
    const timeout = settings.redis.timeoutSeconds * SECOND;
    // A command is never queued or sent again: its request has been refused by then.
    const options = { enableOfflineQueue: false, maxRetriesPerRequest: 0, autoResendUnfulfilledCommands: false };
    const connectFor = (wait: number) => connect(address, { ...options, commandTimeout: wait });
    const redis = await connectFor(timeout);
    try {
      if (settings.redis.checkDurability) await checkDurability(redis);
      // An empty Redis takes over the site's log, and goes on from its last position.
      const key = `nextread:${site}`;
      const name = await redis
        .setnx(`${key}:name`, heads?.name ?? `redis-${randomUUID()}`)
        .then(() => redis.get(`${key}:name`))
        .catch(failureOf(redis));
      return new StreamLog(name!, key, redis, () => connectFor(BLOCK + timeout), timeout, heads);
    } catch (error) {
      redis.disconnect();
      throw error;
    }
  }

  append(event: LogEvent): Promise<void> {
    const appended = this.add(event).finally(() => this.appends.delete(appended));
    this.appends.add(appended);
    return appended;
  }

  private run<Result>(script: string, ...args: string[]): Promise<Result> {
    const { redis, keys } = this;
    return redis.eval(script, keys.length, ...keys, ...args).catch(failureOf(redis)) as Promise<Result>;
  }

  private async add(event: LogEvent): Promise<void> {
    const text = JSON.stringify(event);
    const position = await this.run<Position>(APPEND, text, hexChecksum(text), this.last, this.name);
    this.last = latest(this.last, position);
    this.headTimer ??= setTimeout(() => this.saveHead(), HEAD_PAUSE);
    for (const follower of this.followers) await this.reached(follower, position);
  }

  private saveHead(): void {
    clearTimeout(this.headTimer);
    this.headTimer = undefined;
    try {
      this.heads?.write(this.name, this.last);
    } catch {
      // The entries are safe in Redis, so a full disk is no reason to refuse them.
    }
  }

  private reached({ position: current, waiting }: Follower, position: Position): Promise<void> | undefined {
    if (current >= position) return undefined;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        waiting.delete(position);
        reject(redisFailure(this.redis.options, new Error('an entry was stored, but could not be read back')));
      }, this.timeout);
      waiting.set(position, () => {
        clearTimeout(timer);
        waiting.delete(position);
        resolve();
      });
    });
  }

  async *scan(position: Position): AsyncGenerator<Entry | Loss> {
    const { last } = this;
    const [trimmed, head] = await this.run<[Position, Position]>(BOUNDS);
    const source = `${this.stream} in Redis`;
    let cursor = position;
    const gapUpTo = (end: Position): Loss[] =>
      end > cursor ? [{ position: end, source, bytes: Buffer.alloc(0) }] : [];
    yield* gapUpTo(trimmed);
    cursor = latest(cursor, trimmed);
    for (let isFull = true; isFull; ) {
      const page = await this.redis
        .xrange(this.stream, idOf(cursor, 1), '+', 'COUNT', PAGE)
        .catch(failureOf(this.redis));
      for (const { position, after, event, text } of page.map(parseRow)) {
        yield* gapUpTo(after);
        yield event ? { position, event } : { position, source, bytes: Buffer.from(text) };
        cursor = position;
      }
      isFull = page.length === PAGE;
    }
    yield* gapUpTo(latest(head, last));
  }

  replay(position: Position): AsyncGenerator<Entry> {
    return entriesOf(this.scan(position));
  }

  async follow(position: Position, listener: (entry: Entry) => void, onGap?: () => void): Promise<void> {
    const follower: Follower = { reader: await this.connectReader(), position, waiting: new Map() };
    this.followers.add(follower);
    const deliver = (entry: Entry) => {
      follower.position = entry.position;
      this.last = latest(this.last, entry.position);
      listener(entry);
    };
    // What is trimmed by now is no gap: it was gone before `follow` resolved.
    const trimmed = (await this.redis.get(this.trimmed).catch(failureOf(this.redis))) ?? START;
    if (trimmed > position) follower.position = trimmed;
    for await (const entry of this.replay(follower.position)) deliver(entry);
    void this.keepFollowing(follower, deliver, onGap);
  }

  private async keepFollowing(follower: Follower, deliver: (entry: Entry) => void, onGap?: () => void): Promise<void> {
    const { reader, waiting } = follower;
    while (this.followers.has(follower)) {
      const from = follower.position;
      for (const [position, resolve] of waiting) if (position <= from) resolve();
      const { rows = [], trimmed = START } =
        (await this.readAfter(reader, from)
          .catch(failureOf(reader))
          .catch(() => sleep(RETRY_PAUSE, undefined))) ?? {};
      if (!this.followers.has(follower)) return;
      for (const { position, event } of rows) {
        // The archiver reports a damaged row.
        if (event) deliver({ position, event });
        else follower.position = position;
      }
      if (trimmed <= from) continue;
      if (trimmed > follower.position) follower.position = trimmed;
      onGap?.();
    }
  }

  /** Waits for rows. Where the first does not follow on from `position`, it also says how far the stream is trimmed. */
  private async readAfter(reader: Redis, position: Position) {
    const streams = await reader.xread('COUNT', PAGE, 'BLOCK', BLOCK, 'STREAMS', this.stream, idOf(position));
    const rows = (streams?.[0]?.[1] ?? []).map(parseRow);
    const followsOn = position !== START && rows[0]?.after === position;
    return { rows, trimmed: followsOn ? START : ((await reader.get(this.trimmed)) ?? START) };
  }

  async trim(position: Position): Promise<void> {
    if (position === START) return;
    this.last = latest(this.last, position);
    await this.run(TRIM, idOf(position, 1), position);
  }

  /** Removes what has been trimmed from the memory and the files of Redis. */
  async eraseTrimmed(): Promise<void> {
    await this.run(REPACK);
    await rewriteFiles(this.redis).catch(failureOf(this.redis));
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.appends);
    if (this.headTimer) this.saveHead();
    for (const { reader } of this.followers) reader.disconnect();
    this.followers.clear();
    this.redis.disconnect();
  }
}

const failureOf = (redis: Redis) => (error: unknown) => {
  if (redis.status !== 'ready' && !(error instanceof ReplyError))
    throw redisFailure(redis.options, new Error('the connection is down'));
  // It timed out, and a connection whose far end has vanished would stay open for minutes.
  if (!(error instanceof ReplyError)) redis.disconnect(true);
  throw redisFailure(redis.options, error);
};
