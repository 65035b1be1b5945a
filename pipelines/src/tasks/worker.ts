import { join } from 'node:path';
import { SECOND, type Settings } from '@nextread/shared';
import type { RedisAddress } from '@nextread/store/redis';
import { redisFailure } from '@nextread/store/redis/connection';

import { Worker } from 'bullmq';
import { ATTEMPTS, connectForJobs, QUEUE } from './queue-runner.ts';

/** The build puts task-process.ts here, beside every chunk. */
const TASK_PROCESS = join(import.meta.dirname, 'task-process.js');

/**
 * Takes tasks until it is closed, and then finishes those under way. They run in child processes, which leaves this one
 * free to renew their locks. BullMQ refuses the result of an attempt whose lock has lapsed.
 */
export async function startWorker(
  address: RedisAddress,
  { redis: { concurrency, stalledSeconds } }: Settings,
  say: (line: string) => void,
): Promise<{ close(): Promise<void> }> {
  const connection = await connectForJobs(address);
  const stalledAfter = Math.round(stalledSeconds * SECOND);
  const worker = new Worker(QUEUE, TASK_PROCESS, {
    connection,
    concurrency,
    lockDuration: stalledAfter,
    stalledInterval: stalledAfter,
    maxStalledCount: ATTEMPTS,
  });
  let lastFailure = '';
  worker.on('active', ({ name, id }) => say(`Started ${name} ${id}`));
  worker.on('completed', ({ name, id }) => say(`Finished ${name} ${id}`));
  worker.on('failed', (job, { message }) => say(`Failed ${job?.name} ${job?.id}: ${message}`));
  worker.on('error', (error) => {
    // Each attempt to reconnect fails in the same way.
    const { message } = redisFailure(address, error);
    if (message !== lastFailure) say(message);
    lastFailure = message;
  });
  await worker.waitUntilReady();
  return {
    async close() {
      // With Redis down, no task could be handed in.
      await worker.close(connection.status !== 'ready');
      connection.disconnect();
    },
  };
}
