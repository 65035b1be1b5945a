/** The click log of many machines: a Redis stream, with one event to an entry. */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND, type Settings } from '@nextread/shared';
import { type Redis, ReplyError } from 'ioredis';
import { type ClickLog, type Entry, type LogEvent, type Position, START } from '../server/log/click-log.ts';
import type { RedisAddress } from './address.ts';
import { checkDurability, connect, redisFailure } from './connection.ts';

/** Entries in one reply. */
const PAGE = 256;
/** How long a read waits for an entry, and how long after a failure the next one starts. */
const BLOCK = SECOND;
const RETRY_PAUSE = 0.1 * SECOND;

/** Erases the entries before ARGV[1], and records that the log is trimmed up to the position ARGV[2]. */
const TRIM = `
  redis.call('XTRIM', KEYS[1], 'MINID', ARGV[1])
  if ARGV[2] > (redis.call('GET', KEYS[2]) or '') then redis.call('SET', KEYS[2], ARGV[2]) end`;

/** An id is two numbers, the milliseconds and a count. Padded, they sort as text. */
const positionOf = (id: string): Position => id.replace(/\d+/g, (number) => number.padStart(16, '0'));

function idOf(position: Position, later = 0): string {
  const [time = 0, count = 0] = position.split('-').map(Number);
  return `${time}-${count + later}`;
}

const entryOf = ([id, [, event]]: [string, string[]]): Entry => ({
  position: positionOf(id),
  event: JSON.parse(event!),
});

interface Follower {
  /** A connection of its own, since a read that waits holds up every command behind it. */
  readonly reader: Redis;
  position: Position;
  /** The appends that wait for it to reach their entries. */
  readonly waiting: Map<Position, () => void>;
}

/** Any number of processes may append and follow. While Redis is down, calls fail at once and followers wait. */
export class StreamLog implements ClickLog {
  private readonly followers = new Set<Follower>();
  private readonly appends = new Set<Promise<void>>();
  private readonly stream: string;
  private readonly trimmed: string;

  private constructor(
    readonly name: string,
    key: string,
    private readonly redis: Redis,
    private readonly connectReader: () => Promise<Redis>,
    private readonly timeout: number,
  ) {
    this.stream = `${key}:clicks`;
    this.trimmed = `${key}:trimmed`;
  }

  /** `site` keeps apart the workspaces that share a Redis. */
  static async open(address: RedisAddress, site: string, settings: Settings): Promise<StreamLog> {
    const timeout = settings.redis.timeoutSeconds * SECOND;
    // A command is never queued or sent again: its request has been refused by then.
    const options = { enableOfflineQueue: false, maxRetriesPerRequest: 0, autoResendUnfulfilledCommands: false };
    const connectFor = (wait: number) => connect(address, { ...options, commandTimeout: wait });
    const redis = await connectFor(timeout);
    try {
      if (settings.redis.checkDurability) await checkDurability(redis);
      // Another Redis has another name, so a position in one stream is never taken for a position in the other.
      const key = `nextread:${site}`;
      const name = await redis
        .setnx(`${key}:name`, `redis-${randomUUID()}`)
        .then(() => redis.get(`${key}:name`))
        .catch(failureOf(redis));
      return new StreamLog(name!, key, redis, () => connectFor(BLOCK + timeout), timeout);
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

  private async add(event: LogEvent): Promise<void> {
    const id = await this.redis.xadd(this.stream, '*', 'event', JSON.stringify(event)).catch(failureOf(this.redis));
    for (const follower of this.followers) await this.reached(follower, positionOf(id!));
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

  async *replay(position: Position): AsyncGenerator<Entry> {
    for (let after = position; ; ) {
      const page = await this.redis
        .xrange(this.stream, idOf(after, 1), '+', 'COUNT', PAGE)
        .catch(failureOf(this.redis));
      yield* page.map(entryOf);
      if (page.length < PAGE) return;
      after = positionOf(page.at(-1)![0]);
    }
  }

  async follow(position: Position, listener: (entry: Entry) => void, onGap?: () => void): Promise<void> {
    const follower: Follower = { reader: await this.connectReader(), position, waiting: new Map() };
    this.followers.add(follower);
    const hear = (entry: Entry) => {
      follower.position = entry.position;
      listener(entry);
    };
    // What is trimmed by now is no gap: it was gone before `follow` resolved.
    const trimmed = (await this.redis.get(this.trimmed).catch(failureOf(this.redis))) ?? START;
    if (trimmed > position) follower.position = trimmed;
    for await (const entry of this.replay(follower.position)) hear(entry);
    void this.keepFollowing(follower, hear, onGap);
  }

  private async keepFollowing(follower: Follower, hear: (entry: Entry) => void, onGap?: () => void): Promise<void> {
    const { reader, waiting } = follower;
    while (this.followers.has(follower)) {
      const from = follower.position;
      for (const [position, resolve] of waiting) if (position <= from) resolve();
      const [streams, trimmed] = await Promise.all([
        reader.xread('COUNT', PAGE, 'BLOCK', BLOCK, 'STREAMS', this.stream, idOf(from)),
        reader.get(this.trimmed),
      ])
        .catch(failureOf(reader))
        .catch(() => sleep(RETRY_PAUSE, []));
      if (!this.followers.has(follower)) return;
      const page = streams?.[0]?.[1] ?? [];
      for (const row of page) hear(entryOf(row));
      if (!trimmed || trimmed <= from) continue;
      if (trimmed > follower.position) follower.position = trimmed;
      onGap?.();
    }
  }

  async trim(position: Position): Promise<void> {
    if (position === START) return;
    await this.redis.eval(TRIM, 2, this.stream, this.trimmed, idOf(position, 1), position).catch(failureOf(this.redis));
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.appends);
    for (const { reader } of this.followers) reader.disconnect();
    this.followers.clear();
    this.redis.disconnect();
  }
}

const failureOf = (redis: Redis) => (error: unknown) => {
  if (redis.status !== 'ready') throw redisFailure(redis.options, new Error('the connection is down'));
  // It timed out, and a connection whose far end has vanished would stay open for minutes.
  if (!(error instanceof ReplyError)) redis.disconnect(true);
  throw redisFailure(redis.options, error);
};
