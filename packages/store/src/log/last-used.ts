/** The workspace's file `redis.json` says which Redis its replicas last used, with no password, so `forget` can find it. */
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RedisAddress } from '../redis/address.ts';
import { checksummedJson, parseChecksummed } from '../workspace/integrity.ts';

export const lastUsedPath = (dir: string): string => join(dir, 'redis.json');

/** A copy of the workspace must not archive the original's stream, so the file is valid only for this very folder. */
const identityOf = (dir: string): string => `${statSync(dir).ino} ${realpathSync(dir)}`;

export function recordRedis(dir: string, { password: _, ...address }: RedisAddress): void {
  const [path, text] = [lastUsedPath(dir), checksummedJson({ folder: identityOf(dir), address })];
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  // A write that failed in place would leave the file empty, which has a meaning.
  const draft = `${path}.${randomUUID()}`;
  try {
    writeFileSync(draft, text);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** An operator empties the file to say that the Redis is gone for good. */
export const isRedisRetired = (dir: string): boolean =>
  existsSync(lastUsedPath(dir)) && readFileSync(lastUsedPath(dir), 'utf8').trim() === '';

export function lastUsedRedis(dir: string): RedisAddress | undefined {
  if (!existsSync(lastUsedPath(dir))) return undefined;
  const used = parseChecksummed<{ folder: string; address: RedisAddress }>(readFileSync(lastUsedPath(dir)));
  if (used?.folder !== identityOf(dir)) return undefined;
  return { ...used.address, password: process.env.NEXTREAD_REDIS_PASSWORD ?? '' };
}
