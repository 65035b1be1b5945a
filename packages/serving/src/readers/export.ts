import { forgottenDigests, readerDigest, readersClicks } from '@nextread/store/workspace';
import { experimentRecordsOf } from '../experiments/index.ts';
import { openForReader, type ReaderOptions } from './options.ts';
import { redisSteps } from './redis-steps.ts';

export interface ReaderExport {
  readonly user_id: string;
  /** Whether the reader has been erased, so that only a digest of the id is held. */
  readonly forgotten: boolean;
  /** What checkpoints and a running server hold on the reader is derived from these. */
  readonly clicks: readonly Record<string, string>[];
  /** The reader's group and counts, for each experiment, placement and day. */
  readonly experiments: readonly object[];
  /** Where more of the reader's clicks may be, a sentence each. It is absent if everything was read. */
  readonly unreached?: readonly string[];
}

/** All that is held on a reader, the clicks that a server has only just acknowledged included. */
export async function exportReader(options: ReaderOptions): Promise<ReaderExport> {
  const { userId } = options;
  // Archiving commits, and a commit would keep the given settings.
  using workspace = await openForReader({ ...options, settings: undefined });
  const unreached: string[] = [];
  const inRedis = await redisSteps(workspace, { redis: options.redis ?? options.settings?.redis?.url }, unreached);
  await inRedis?.archive().catch(inRedis.report).finally(inRedis.close);
  return {
    user_id: userId,
    forgotten: (await forgottenDigests(workspace)).includes(readerDigest(userId)),
    clicks: await readersClicks(workspace, userId),
    experiments: await experimentRecordsOf(workspace, userId),
    ...(unreached.length > 0 && { unreached }),
  };
}
