/** The readers who asked to be forgotten. Only a digest of each id is kept, so that their later clicks can be dropped. */
import { createHash } from 'node:crypto';
import type { Workspace } from './workspace.ts';

/** The same as DuckDB's `sha256`. */
export const readerDigest = (userId: string): string => createHash('sha256').update(userId).digest('hex');

export async function forgottenDigests(workspace: Workspace): Promise<string[]> {
  const { forgotten } = workspace.manifest.clicks;
  return forgotten ? (await workspace.load<{ digests: string[] }>(forgotten)).digests : [];
}
