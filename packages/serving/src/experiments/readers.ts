/** What experiments hold on a reader. */
import { readerKey } from '@nextread/nar';
import { answersTo, type ReaderDay, withoutAnswersTo } from '@nextread/store/log';
import { type Change, sessionIdsOf, type Workspace } from '@nextread/store/workspace';
import { pseudonymOf } from './assignment.ts';

/** A visit that began before a login is counted under its session, which the reader's stored clicks name. */
async function pseudonymsOf(workspace: Workspace, userId: string): Promise<number[]> {
  const experiments = workspace.manifest.experiments?.all ?? [];
  if (experiments.length === 0) return [];
  const sessionIds = await sessionIdsOf(workspace, userId);
  const keys = [readerKey({ userId }), ...sessionIds.map((sessionId) => readerKey({ sessionId }))];
  return experiments.flatMap((experiment) => keys.map((key) => pseudonymOf(experiment, key)));
}

/** The reader's group and counts, for each experiment, placement and day. It takes the `ingest` lock. */
export async function experimentRecordsOf(workspace: Workspace, userId: string): Promise<ReaderDay[]> {
  if (!workspace.manifest.experiments) return [];
  using _lock = workspace.hasOverlay ? undefined : await workspace.lock('ingest');
  return await answersTo(workspace, await pseudonymsOf(workspace, userId));
}

/** Takes the reader out of every experiment. The caller has the `ingest` lock, and has yet to remove their clicks. */
export const withoutExperimentReader = async (workspace: Workspace, userId: string): Promise<Change> =>
  withoutAnswersTo(workspace, await pseudonymsOf(workspace, userId));
