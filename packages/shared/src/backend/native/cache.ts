/** Where tfjs-node's addon may be, and the record of a set-up that failed. Nothing here loads TensorFlow. */
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export const PACKAGE = '@tensorflow/tfjs-node';
export const VERSION = '4.22.0';
/** Its path within the package. */
export const ADDON = 'lib/napi-v8/tfjs_binding.node';

/** The folder of nextread's own copy of the package. */
export function cacheFolder(): string {
  const cache = process.env.NEXTREAD_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'nextread');
  return resolve(cache, `tfjs-node-${VERSION}-${process.platform}-${process.arch}`);
}

export const packageIn = (folder: string): string => join(folder, 'node_modules', PACKAGE);
export const addonIn = (folder: string): string => join(packageIn(folder), ADDON);

/** The addons on disk: the dependency's, then the cache's. One may be for another processor, or lack its library. */
export function addonsOnDisk(): string[] {
  const folders = createRequire(import.meta.url).resolve.paths(PACKAGE) ?? [];
  return [...folders.map((folder) => join(folder, PACKAGE, ADDON)), addonIn(cacheFolder())].filter(existsSync);
}

export interface Failure {
  /** What went wrong, and the remedy. */
  readonly cause: string;
  /** The addons that were on disk and did not load. */
  readonly rejected: readonly string[];
}

const failureFile = (): string => `${cacheFolder()}.failed.json`;

export function lastFailure(): Failure | undefined {
  try {
    return JSON.parse(readFileSync(failureFile(), 'utf8'));
  } catch {
    // A record that is absent or cut short only means that the set-up is tried again.
    return undefined;
  }
}

export function recordFailure(failure: Failure): void {
  try {
    writeFileSync(failureFile(), JSON.stringify(failure));
  } catch {
    // In a cache that cannot be written, the next set-up fails at its first step.
  }
}

export function forgetFailure(): void {
  if (existsSync(failureFile())) rmSync(failureFile());
}
