/** Has Redis rewrite its files, so that they hold nothing that was deleted. */
import { setTimeout } from 'node:timers/promises';
import { MINUTE, SECOND } from '@nextread/shared';
import type { Redis } from 'ioredis';

const POLL_PAUSE = 0.05 * SECOND;
const TIMEOUT = 5 * MINUTE;

/** Waits until Redis is writing no file, and gives its INFO. */
async function idle(redis: Redis): Promise<string> {
  for (const deadline = performance.now() + TIMEOUT; performance.now() < deadline; await setTimeout(POLL_PAUSE)) {
    const info = await redis.info();
    if (!/^(aof_rewrite_in_progress|aof_rewrite_scheduled|rdb_bgsave_in_progress):1/m.test(info)) return info;
  }
  throw new Error('it has not finished writing its files');
}

export async function rewriteFiles(redis: Redis): Promise<void> {
  const info = await idle(redis);
  if (info.includes('aof_enabled:1')) {
    await redis.bgrewriteaof();
    if (!(await idle(redis)).includes('aof_last_bgrewrite_status:ok')) throw new Error('BGREWRITEAOF failed');
  }
  const [, schedule] = (await redis.config('GET', 'save').catch(() => [])) as string[];
  if (schedule !== '' || !/^rdb_saves:0/m.test(info)) {
    await redis.bgsave();
    if (!(await idle(redis)).includes('rdb_last_bgsave_status:ok')) throw new Error('BGSAVE failed');
  }
}
