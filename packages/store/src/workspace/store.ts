/** The immutable files of a workspace: how they are named, made durable and deleted. */
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { DAY } from '@nextread/shared';
import type { StoredFile } from './manifest.ts';

const EXTENSIONS = {
  clicks: 'parquet',
  articles: 'parquet',
  urls: 'parquet',
  vectors: 'parquet',
  models: 'arrow',
  checkpoints: 'arrow',
  indexes: 'usearch',
  records: 'arrow',
  readers: 'arrow',
  answers: 'parquet',
};
/** A folder under `store/`. Each holds one kind of file. */
export type StoreFolder = keyof typeof EXTENSIONS;
const STORE_FOLDERS = Object.keys(EXTENSIONS) as StoreFolder[];

/** Nothing else is ever deleted, so a user's own files are safe in the same folder. */
const OWN_NAME = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\.(parquet|arrow|usearch)$/;
/** A file that no manifest names may be one that a running job has yet to commit. */
const ORPHAN_AGE = DAY;

export const newName = (folder: StoreFolder, label?: string): string =>
  `${label ? `${label}-` : ''}${randomUUID()}.${EXTENSIONS[folder]}`;

export function newFile(dir: string, folder: StoreFolder, label?: string): string {
  mkdirSync(join(dir, 'store', folder), { recursive: true });
  return `store/${folder}/${newName(folder, label)}`;
}

/** Waits until a file's bytes, or a folder's names, are on disk. */
export async function sync(path: string): Promise<void> {
  // Windows flushes only a handle that can write, and has no such handle for a folder.
  const isWindows = process.platform === 'win32';
  if (isWindows && statSync(path).isDirectory()) return;
  const handle = await open(path, isWindows ? 'r+' : 'r');
  await handle.sync().finally(() => handle.close());
}

/** Every file that a manifest, or a piece of one, names. */
export function storedFilesOf(value: unknown): StoredFile[] {
  if (typeof value !== 'object' || value === null) return [];
  const isFile = 'file' in value && typeof value.file === 'string' && OWN_NAME.test(value.file);
  return [...(isFile ? [value as StoredFile] : []), ...Object.values(value).flatMap(storedFilesOf)];
}

export const filesOf = (value: unknown): string[] => storedFilesOf(value).map(({ file }) => file);

export function filesOn(dir: string, folders: readonly StoreFolder[] = STORE_FOLDERS): string[] {
  return folders
    .map((folder) => `store/${folder}`)
    .filter((folder) => existsSync(join(dir, folder)))
    .flatMap((folder) => readdirSync(join(dir, folder)).map((name) => `${folder}/${name}`))
    .filter((file) => OWN_NAME.test(file));
}

export const isOrphaned = (dir: string, file: string): boolean =>
  Date.now() - (statSync(join(dir, file), { throwIfNoEntry: false })?.mtimeMs ?? 0) > ORPHAN_AGE;

/** Where a process records that it has read `file` in full, and found it sound. */
export const checkRecordOf = (dir: string, file: string): string => join(dir, 'checked', `${basename(file)}.txt`);

export function removeFiles(dir: string, files: Iterable<string>): void {
  for (const file of files)
    for (const path of [join(dir, file), checkRecordOf(dir, file)]) rmSync(path, { force: true });
}
