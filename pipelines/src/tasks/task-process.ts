/** What BullMQ loads into a worker's child process. */
import type { SandboxedJob } from 'bullmq';
import { type Task, TaskExecutor, type TaskResult } from './tasks.ts';

const executor = new TaskExecutor();

// Its worker was killed, so nobody is left to hand in a result.
process.once('disconnect', () => process.exit(1));

export default ({ data }: SandboxedJob<Task>): Promise<TaskResult> => executor.perform(data);
