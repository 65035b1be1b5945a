/** Hands tasks to `nextread worker`, as BullMQ jobs. */
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { DAY, NextreadError, SECOND, type Settings, VERSION } from '@nextread/shared';
import type { RedisAddress } from '@nextread/store/redis';
import { connect, redisFailure } from '@nextread/store/redis/connection';
import { FORMAT } from '@nextread/store/workspace';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import type { JobRunner } from './runner.ts';
import type { Task, TaskResult } from './tasks.ts';

/** A worker takes only the tasks of its own version and workspace format. */
export const QUEUE = `nextread-${VERSION}-format-${FORMAT}`;
/** How often a task may fail, and how often its worker may go silent. */
export const ATTEMPTS = 3;
const POLL_PAUSE = 0.1 * SECOND;
/** How often a command with tasks looks for workers. The first look is put off too, since one may be starting. */
const WORKER_CHECK = 2 * SECOND;
/** The jobs of a command that was killed are collected by nobody. */
const KEPT = { age: DAY / SECOND };

/** Its commands wait while Redis is down, and then go on. */
export const connectForJobs = (address: RedisAddress): Promise<Redis> =>
  connect(address, { maxRetriesPerRequest: null });

export class QueueRunner implements JobRunner {
  private readonly queue: Queue<Task, TaskResult>;
  private nextWorkerCheck: number | undefined;
  private hasWorkers = true;

  private constructor(
    private readonly redis: Redis,
    readonly width: number,
  ) {
    const defaultJobOptions = { attempts: ATTEMPTS, removeOnComplete: KEPT, removeOnFail: KEPT };
    this.queue = new Queue(QUEUE, { connection: redis, defaultJobOptions });
    // A lost connection is made again, and any other failure rejects its command.
    this.queue.on('error', () => {});
  }

  static async open(address: RedisAddress, settings: Settings): Promise<QueueRunner> {
    return new QueueRunner(await connectForJobs(address), settings.redis.tasksAtOnce);
  }

  async run(task: Task): Promise<TaskResult> {
    const { returnvalue, failedReason } = await this.finish(task).catch((error) => {
      throw redisFailure(this.redis.options, error);
    });
    if (returnvalue) return returnvalue;
    throw new NextreadError(`The workers failed at a task, the last time with: ${failedReason}`);
  }

  /** It asks for the job's state, since an event could be missed while Redis restarts. */
  private async finish(task: Task) {
    const { queue } = this;
    const jobId = randomUUID();
    for (; ; await setTimeout(POLL_PAUSE)) {
      const state = await queue.getJobState(jobId);
      // It is new, or Redis has lost it.
      if (state === 'unknown') await queue.add(task.kind, task, { jobId });
      const job = state === 'completed' || state === 'failed' ? await queue.getJob(jobId) : undefined;
      if (job) {
        await queue.remove(jobId);
        return job;
      }
      await this.checkWorkers();
    }
  }

  /** Says so once each time that there is no worker, since the command would otherwise seem to hang. */
  private async checkWorkers(): Promise<void> {
    this.nextWorkerCheck ??= performance.now() + WORKER_CHECK;
    if (performance.now() < this.nextWorkerCheck) return;
    this.nextWorkerCheck = performance.now() + WORKER_CHECK;
    const { host, port, db } = this.redis.options;
    // Redis lists the clients of all its databases, and may not let this user list any.
    const workers = await this.queue.getWorkers().catch(() => undefined);
    const hasWorkers = workers?.some((worker) => Number(worker.db ?? db) === db) ?? true;
    if (this.hasWorkers && !hasWorkers)
      process.stderr.write(
        `nextread: Waiting for a "nextread worker" of version ${VERSION}. None is connected to Redis at ${host}:${port}/${db}.\n`,
      );
    this.hasWorkers = hasWorkers;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.queue.close();
    this.redis.disconnect();
  }
}
