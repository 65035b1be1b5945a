/** The numbered manifests. A process holds a shared lock on the one that it reads, which keeps its files from being deleted. */
import { existsSync, fstatSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { link, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { NextreadError } from '@nextread/shared';
import { checksummedJson, parseChecksummed } from './integrity.ts';
import { tryLockFile } from './lock.ts';
import { EMPTY_MANIFEST, FORMAT, type Manifest } from './manifest.ts';
import { migrated } from './migrations.ts';
import { filesOf, filesOn, isOrphaned, removeFiles, sync } from './store.ts';

export interface HeldManifest extends Disposable {
  readonly manifest: Manifest;
}

const folderOf = (dir: string): string => join(dir, 'manifests');
const pathOf = (dir: string, version: number): string =>
  join(folderOf(dir), `${String(version).padStart(12, '0')}.json`);

function versionsIn(dir: string): number[] {
  const names = existsSync(folderOf(dir)) ? readdirSync(folderOf(dir)) : [];
  return names.filter((name) => /^\d{12}\.json$/.test(name)).map((name) => Number.parseInt(name, 10));
}

/** 0 where there is no workspace yet. */
export const latestVersion = (dir: string): number => Math.max(0, ...versionsIn(dir));

/** Undefined for a damaged one. Those of the first release have no checksum, and start with their format. */
function parseManifest(bytes: Buffer): Manifest | undefined {
  if (!bytes.toString().startsWith('{"format":')) return parseChecksummed(bytes);
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

function readManifest(dir: string, version: number): Manifest {
  const path = pathOf(dir, version);
  const manifest = parseManifest(readFileSync(path));
  if (manifest?.version !== version)
    throw new NextreadError(`${path} is damaged. Restore the workspace from a backup.`);
  const current = migrated(manifest);
  if (current) return current;
  throw new NextreadError(`${path} has format ${manifest.format}, and this version of nextread reads ${FORMAT}.`);
}

export function holdLatest(dir: string): HeldManifest {
  for (;;) {
    const version = latestVersion(dir);
    if (version === 0) return { manifest: EMPTY_MANIFEST, [Symbol.dispose]() {} };
    const path = pathOf(dir, version);
    let lock: ReturnType<typeof tryLockFile>;
    try {
      lock = tryLockFile(path, 'r');
      if (lock && fstatSync(lock.descriptor).nlink > 0) return { ...lock, manifest: readManifest(dir, version) };
    } catch (error) {
      // Only a newer commit deletes a manifest, and then the next round finds that one.
      if (latestVersion(dir) === version) {
        lock?.[Symbol.dispose]();
        throw error;
      }
    }
    lock?.[Symbol.dispose]();
  }
}

/** Makes `manifest` the newest, whole or not at all. The caller has the commit lock. */
export async function publish(dir: string, manifest: Manifest): Promise<void> {
  const draft = join(folderOf(dir), 'draft');
  await mkdir(folderOf(dir), { recursive: true });
  // A draft that a killed process left may be a second name for a real manifest.
  await rm(draft, { force: true });
  try {
    await writeFile(draft, checksummedJson(manifest));
    await sync(draft);
    await link(draft, pathOf(dir, manifest.version));
  } finally {
    await rm(draft, { force: true });
  }
}

/**
 * Deletes the old manifests that nobody holds, and the files that only they named. It gives the files that the remaining
 * manifests name. The caller has the commit lock.
 */
export async function sweep(dir: string, newest: Manifest): Promise<Set<string>> {
  await sync(folderOf(dir));
  const needed = new Set(filesOf(newest));
  const released = new Set<string>();
  for (const version of versionsIn(dir).filter((version) => version < newest.version)) {
    const path = pathOf(dir, version);
    using lock = tryLockFile(path, 'r+');
    // A damaged one must not stop commits. Its holder may need any file, and without a holder its files become orphans.
    const manifest = parseManifest(readFileSync(path));
    for (const file of manifest || lock ? filesOf(manifest) : filesOn(dir)) (lock ? released : needed).add(file);
    if (lock) rmSync(path);
  }
  const isGarbage = (file: string) => !needed.has(file) && (released.has(file) || isOrphaned(dir, file));
  removeFiles(dir, filesOn(dir).filter(isGarbage));
  return needed;
}
