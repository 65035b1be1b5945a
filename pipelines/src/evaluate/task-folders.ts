/** Each study on the workers has a folder of its own within `--out`, and holds a lock in it for as long as it runs. */
import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { tryLockFile } from '@nextread/store/workspace';
import { taskFolder } from '../tasks/runner.ts';

const FOLDER_NAME = /^\.tasks-[0-9a-f-]{36}$/;

const tryLockFolder = (path: string) => tryLockFile(join(path, 'lock'), 'a');

export function studyFolder(out: string): ReturnType<typeof taskFolder> {
  const folder = taskFolder(resolve(out, `.tasks-${randomUUID()}`));
  const lock = tryLockFolder(folder.path);
  return {
    path: folder.path,
    [Symbol.dispose]() {
      lock?.[Symbol.dispose]();
      folder[Symbol.dispose]();
    },
  };
}

/** Deletes the folders that killed studies left. */
export function removeAbandonedFolders(out: string): void {
  for (const name of readdirSync(out).filter((name) => FOLDER_NAME.test(name))) {
    const lock = tryLockFolder(join(out, name));
    lock?.[Symbol.dispose]();
    if (lock) rmSync(join(out, name), { recursive: true, force: true, maxRetries: 3 });
  }
}
