/** Signs in the latest clicks that a site is sending something other than it means to. */
import { SHARED_ID } from '@nextread/nar/serving';
import { findOpenedEmbargoes, findSharedReaderIds, type Workspace } from '@nextread/store/workspace';
import { isoTime } from '../models/index.ts';

/** Fewer readers than this may be editors previewing it. */
const MANY_READERS = 10;
/** The most findings of each kind that are named. */
const MAX_FINDINGS = 5;

/** A sentence for each embargoed article that many readers have opened in the last day. */
export async function openedEmbargoes(workspace: Workspace): Promise<string[]> {
  const rows = await findOpenedEmbargoes(workspace, MANY_READERS, MAX_FINDINGS);
  return rows.map(
    ({ id, readers, publishedAt }) =>
      `The article ${JSON.stringify(id)} is under embargo until ${isoTime(publishedAt)}, but ${readers} readers have opened it. ` +
      'If it is public, check the time zone of its published_at.',
  );
}

/** A sentence for each reader id that many sessions have lately used at once. */
export async function sharedReaderIds(workspace: Workspace): Promise<string[]> {
  const rows = await findSharedReaderIds(workspace, SHARED_ID, MAX_FINDINGS);
  return rows.map(
    ({ id, total }) =>
      `The reader id ${JSON.stringify(id)} is shared by ${total} recent sessions, so it counts as absent. ` +
      'Leave user_id out for readers who are not logged in.',
  );
}
