/** What BullMQ loads into a worker's child process. */
import type { SandboxedJob } from 'bullmq';
import { Performer, type Task, type TaskResult } from '../tasks/tasks.ts';

const performer = new Performer();

// Its worker was killed, so nobody is left to hand in a result.
process.once('disconnect', () => process.exit(1));

export default ({ data }: SandboxedJob<Task>): Promise<TaskResult> => performer.perform(data);
