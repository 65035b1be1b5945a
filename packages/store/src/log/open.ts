import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { NextreadError } from '@nextread/shared';
import type { RedisAddress } from '../redis/address.ts';
import { tryLockFile } from '../workspace/lock.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { archivedUpTo } from './archive.ts';
import { type EventLog, latest } from './event-log.ts';
import { FileLog } from './file-log.ts';
import { logsWithHeads, readHead, writeHead } from './head.ts';
import { recordRedis } from './last-used.ts';
import type { StreamLog } from './stream-log.ts';

/** A workspace is served by one server with its own log, or by any number of replicas. */
export function lockServing({ dir }: Workspace, isReplica: boolean): Disposable {
  const path = join(dir, 'locks', 'serve');
  mkdirSync(join(dir, 'locks'), { recursive: true });
  appendFileSync(path, '');
  const lock = tryLockFile(path, isReplica ? 'r' : 'a');
  if (lock) return lock;
  throw new NextreadError(
    `Another "nextread serve" is already running on ${dir}, so this one leaves. To run several, give them all --redis.`,
  );
}

/** Opens the log that a server appends to. Its positions go on from the workspace's. */
export async function openLog(workspace: Workspace, redis: RedisAddress | undefined): Promise<EventLog> {
  const { dir } = workspace;
  if (!redis) return new FileLog(dir, archivedUpTo(workspace.manifest, { name: 'inbox' }));
  await workspace.commit(({ site = randomUUID() }) => ({ site }));
  const log = await openStream(workspace, redis);
  try {
    recordRedis(dir, redis);
  } catch {
    // A replica must start on a full disk too. `forget` then asks for the address.
  }
  return log;
}

/** Opens the stream of a site that has one. `overrides` are laid over the settings for Redis. */
export async function openStream(
  { dir, manifest, settings }: Workspace,
  address: RedisAddress,
  overrides: { readonly checkDurability?: boolean } = {},
): Promise<StreamLog> {
  const { StreamLog } = await import('./stream-log.ts');
  const names = [...Object.keys(manifest.archived?.positions ?? {}), ...logsWithHeads(dir)];
  return StreamLog.open(
    address,
    manifest.site!,
    { ...settings, redis: { ...settings.redis, ...overrides } },
    {
      name: names.findLast((name) => name.startsWith('redis-')),
      read: (name) => latest(archivedUpTo(manifest, { name }), readHead(dir, name)),
      write: (name, position) => writeHead(dir, name, position),
    },
  );
}
