import { mkdirSync, rmSync } from 'node:fs';
import type { Settings } from '@nextread/shared';
import type { RedisAddress } from '@nextread/store/redis';
import PQueue from 'p-queue';
import { type Task, TaskExecutor, type TaskResult } from './tasks.ts';

export interface JobRunner extends AsyncDisposable {
  /** How many tasks to run at once. */
  readonly width: number;
  /** Resolves with the result of one attempt, however many were made. */
  run(task: Task): Promise<TaskResult>;
}

class LocalRunner implements JobRunner {
  /** While one shard is embedded, the next is read and the last is written. */
  readonly width = 2;
  private readonly executor = new TaskExecutor();

  run(task: Task): Promise<TaskResult> {
    return this.executor.perform(task);
  }

  async [Symbol.asyncDispose](): Promise<void> {}
}

export async function openRunner(redis: RedisAddress | undefined, settings: Settings): Promise<JobRunner> {
  return redis ? (await import('./queue-runner.ts')).QueueRunner.open(redis, settings) : new LocalRunner();
}

/** Runs `tasks`, and passes each result to `onResult`, one at a time. After a failure, it waits for running tasks. */
export async function runTasks(
  runner: JobRunner,
  tasks: readonly Task[],
  onResult: (result: TaskResult, index: number) => unknown,
): Promise<void> {
  const [taskQueue, resultQueue] = [new PQueue({ concurrency: runner.width }), new PQueue({ concurrency: 1 })];
  const steps = tasks.map((task, index) => async () => {
    const result = await runner.run(task);
    await resultQueue.add(async () => onResult(result, index));
  });
  await taskQueue.addAll(steps).finally(() => {
    taskQueue.clear();
    return taskQueue.onIdle();
  });
}

/** Creates an empty folder for task output, replacing any that a killed run left. Disposing of it deletes it. */
export function taskFolder(path: string): Disposable & { readonly path: string } {
  // A stale attempt may be adding a file.
  const remove = () => rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  remove();
  mkdirSync(path);
  return { path, [Symbol.dispose]: remove };
}
