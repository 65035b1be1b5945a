/** Locks that the kernel holds on open files, so that a process's death releases them at once. */
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { tryLock } from 'fs-native-extensions';

const RETRY_MILLISECONDS = 20;
const IS_WINDOWS = process.platform === 'win32';
/** Windows bars every other handle from the locked bytes, so there the lock is on one byte far past the end. */
const [OFFSET, LENGTH] = IS_WINDOWS ? [2 ** 50, 1] : [0, 0];

export interface Lock extends Disposable {
  readonly descriptor: number;
}

/** Opens a file with `flags` and locks it: shared if it is opened only to read. Undefined if another has it. */
export function tryLockFile(path: string, flags: 'r' | 'r+' | 'a'): Lock | undefined {
  if (flags === 'a') mkdirSync(dirname(path), { recursive: true });
  // Windows locks no handle that can only append.
  const descriptor = openSync(path, IS_WINDOWS && flags === 'a' ? 'a+' : flags);
  const release = () => closeSync(descriptor);
  if (tryLock(descriptor, OFFSET, LENGTH, { shared: flags === 'r' })) return { descriptor, [Symbol.dispose]: release };
  release();
  return undefined;
}

export async function lockFile(path: string): Promise<Lock> {
  for (;;) {
    const lock = tryLockFile(path, 'a');
    if (lock) return lock;
    await setTimeout(RETRY_MILLISECONDS);
  }
}
