import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { NextreadError } from '@nextread/shared';
import { tryLockFile, type Workspace } from '@nextread/shared/workspace';
import type { RedisAddress } from '../../redis/address.ts';
import type { ClickLog } from './click-log.ts';
import { FileLog } from './file-log.ts';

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

export async function openLog(workspace: Workspace, redis: RedisAddress | undefined): Promise<ClickLog> {
  if (!redis) return new FileLog(workspace.dir);
  const { StreamLog } = await import('../../redis/stream-log.ts');
  await workspace.commit(({ site = randomUUID() }) => ({ site }));
  return StreamLog.open(redis, workspace.manifest.site!, workspace.settings);
}
