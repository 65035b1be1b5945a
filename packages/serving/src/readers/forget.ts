import { setTimeout } from 'node:timers/promises';
import { readerKey } from '@nextread/nar';
import { SECOND } from '@nextread/shared';
import { archive, FileLog, lossFiles, redactLosses } from '@nextread/store/log';
import { type Checkpoint, clickCount, type Workspace, withoutReader } from '@nextread/store/workspace';
import { withoutExperimentReader } from '../experiments/index.ts';
import { loadContext } from '../models/checkpoints.ts';
import { openForReader, type ReaderOptions } from './options.ts';
import { redisSteps } from './redis-steps.ts';

/** How long other processes get to finish with the files that name the reader. */
const READERS_TIMEOUT = 10 * SECOND;
const POLL_PAUSE = 0.1 * SECOND;

export interface Forgotten {
  readonly clicks: number;
  /** Where the reader may still be, a sentence each. It is absent if the reader was removed everywhere. */
  readonly unreached?: readonly string[];
}

/** Removes a reader from the stored clicks, every kept checkpoint, the experiments and the event log, for good. */
export async function forgetReader(options: ReaderOptions): Promise<Forgotten> {
  const { userId } = options;
  using workspace = await openForReader(options);
  const { dir } = workspace;
  const unreached: string[] = [];
  const inRedis = await redisSteps(workspace, options, unreached);

  // Only so that the reader's latest clicks are counted. `erase` reports a failure.
  await inRedis?.archive().catch(() => {});
  const { clicks, held } = await removeStored(workspace, userId).catch(async (error) => {
    await inRedis?.close();
    throw error;
  });
  // Archiving now drops the reader's clicks, and trims away any that were posted meanwhile.
  await inRedis?.erase();
  await archive(workspace, new FileLog(dir));
  redactLosses(dir, userId);
  for (const path of lossFiles(dir)) unreached.push(`${path} holds damaged bytes, which may be the reader's clicks.`);
  const left = await whenReleased(workspace, held);
  if (left.length > 0)
    unreached.push(`Another process still reads ${left.join(', ')}. Run forget again once it has ended or caught up.`);
  return { clicks, ...(unreached.length > 0 && { unreached }) };
}

/** `held` are the old files that other processes are reading. */
async function removeStored(workspace: Workspace, userId: string): Promise<{ clicks: number; held: string[] }> {
  using _training = await workspace.lock('train');
  using _ingesting = await workspace.lock('ingest');
  const before = clickCount(workspace);
  const checkpoints: Checkpoint[] = [];
  for (const checkpoint of workspace.manifest.checkpoints) {
    const context = await loadContext(workspace, checkpoint);
    context.forget(readerKey({ userId }));
    checkpoints.push({ ...checkpoint, context: await workspace.save('checkpoints', 'context', context.save()) });
  }
  // A reader's answers are found through their clicks too, so this comes first.
  const withoutAnswers = await withoutExperimentReader(workspace, userId);
  await workspace.commit(withoutAnswers, await withoutReader(workspace, userId), () => ({ checkpoints }));
  return { clicks: before - clickCount(workspace), held: await workspace.purge('clicks', 'checkpoints', 'answers') };
}

/** Deletes `files` as their readers finish, and gives those that are left in the end. */
async function whenReleased(workspace: Workspace, files: readonly string[]): Promise<readonly string[]> {
  let left = files;
  for (const deadline = performance.now() + READERS_TIMEOUT; left.length > 0 && performance.now() < deadline;) {
    await setTimeout(POLL_PAUSE);
    const needed = await workspace.sweep();
    left = left.filter((file) => needed.has(file));
  }
  return left;
}
