/** The event log of many machines: a Redis stream, with one event to an entry. */
import { randomUUID } from 'node:crypto';
import { SECOND, type Settings } from '@nextread/shared';
import type { Redis } from 'ioredis';
import type { RedisAddress } from '../redis/address.ts';
import { checkDurability, connect, failureOf } from '../redis/connection.ts';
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
import { BLOCK, StreamFollower } from './stream-follower.ts';
import { idOf, PAGE, parseRow } from './stream-rows.ts';
import { APPEND, BOUNDS, REPACK, TRIM } from './stream-scripts.ts';

/** The head is written to the shared file system at most this often. */
const HEAD_PAUSE = 0.1 * SECOND;

/** What is known of a site's stream outside Redis, by which a Redis that was reset or restored is noticed. */
export interface HeadStore {
  /** The name that the log had last. */
  readonly name: string | undefined;
  read(name: string): Position;
  write(name: string, position: Position): void;
}

/** Any number of processes may append and follow. While Redis is down, calls fail at once and followers wait. */
export class StreamLog implements EventLog {
  private readonly followers = new Set<StreamFollower>();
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
      for (const follower of this.followers) follower.reconnect();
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
    for (const follower of this.followers) await follower.reached(position, this.timeout);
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

  async *scan(position: Position): AsyncGenerator<Entry | Loss> {
    const { last } = this;
    const [trimmed, head] = await this.run<[Position, Position]>(BOUNDS);
    const source = `${this.stream} in Redis`;
    let cursor = position;
    const gapUpTo = (end: Position): Loss[] =>
      end > cursor ? [{ position: end, source, bytes: Buffer.alloc(0) }] : [];
    yield* gapUpTo(trimmed);
    cursor = latest(cursor, trimmed);
    for (let isFull = true; isFull;) {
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
    const follower = new StreamFollower(await this.connectReader(), position, {
      stream: this.stream,
      trimmed: this.trimmed,
      isAppending: () => this.appends.size > 0,
      onEntry: (entry) => {
        this.last = latest(this.last, entry.position);
        listener(entry);
      },
      onGap,
    });
    this.followers.add(follower);
    // What is trimmed by now is no gap: it was gone before `follow` resolved.
    const trimmed = (await this.redis.get(this.trimmed).catch(failureOf(this.redis))) ?? START;
    await follower.start(trimmed, this.replay(latest(position, trimmed)));
  }

  async catchUp(): Promise<void> {
    for (const follower of this.followers) await follower.catchUp();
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
    for (const follower of this.followers) follower.close();
    this.followers.clear();
    this.redis.disconnect();
  }
}
