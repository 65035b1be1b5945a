/** A copy of a workspace at one commit, made while anything else runs. */
import { randomUUID } from 'node:crypto';
import { constants, existsSync, readdirSync } from 'node:fs';
import { copyFile, cp, mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '@nextread/shared';
import { publish } from './history.ts';
import { CheckedFiles } from './integrity.ts';
import { storedFilesOf, sync } from './store.ts';
import type { Workspace } from './workspace.ts';

/** What a workspace keeps outside its manifest. The event log is left out, since it has just been archived. */
const UNLISTED = ['answers', 'keys', 'damaged', 'reader-salt', 'redis.json'];

export interface Backup {
  /** The stored files copied, and their size. */
  readonly files: number;
  readonly bytes: number;
}

/** Makes the folder `out`, which is itself a workspace. It appears whole and checked, or not at all. */
export async function backUp(workspace: Workspace, out: string): Promise<Backup> {
  const target = resolve(out);
  if (existsSync(target) && readdirSync(target).length > 0)
    throw new InputError(`${out}: this folder is not empty. A backup needs a new one.`);
  const draft = `${target}.partial-${randomUUID()}`;
  await mkdir(draft, { recursive: true, mode: 0o700 });
  try {
    await copyUnlisted(workspace, draft);
    // The workspace holds this manifest, so no commit deletes its files.
    const { manifest } = workspace;
    const files = [...new Map(storedFilesOf(manifest).map((stored) => [stored.file, stored])).values()];
    for (const stored of files) {
      await mkdir(dirname(join(draft, stored.file)), { recursive: true });
      await copyFile(workspace.pathOf(stored), join(draft, stored.file), constants.COPYFILE_FICLONE);
    }
    await new CheckedFiles(draft).verify(files);
    await publish(draft, manifest);
    for (const path of ['', ...readdirSync(draft, { recursive: true, encoding: 'utf8' })])
      await sync(join(draft, path));
    await rename(draft, target);
    await sync(dirname(target));
    return { files: files.length, bytes: files.reduce((sum, { bytes }) => sum + bytes, 0) };
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

/** Logged answers move into the manifest under the `ingest` lock, so with that held each is in the copy once. */
async function copyUnlisted(workspace: Workspace, draft: string): Promise<void> {
  using _lock = await workspace.lock('ingest');
  for (const name of UNLISTED.filter((name) => existsSync(join(workspace.dir, name))))
    await cp(join(workspace.dir, name), join(draft, name), { recursive: true });
}
