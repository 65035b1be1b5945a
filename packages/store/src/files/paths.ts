import { realpathSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import { InputError } from '@nextread/shared';
import { globSync } from 'tinyglobby';
import { SKIPPED_PREFIX } from './bad-rows.ts';

/** Hidden files, the notes and markers that come with an export, and nextread's own files of skipped rows. */
const NOT_DATA = new RegExp(`(^|/)(\\.[^./]|__MACOSX/)|(^|/)(_|readme|licen[cs]e|${SKIPPED_PREFIX})[^/]*$|\\.md$`, 'i');

/** Whether to read a file that lies at `name` within a folder or an archive. */
export const isData = (name: string): boolean => !NOT_DATA.test(name);

const HIVE_NULL = '__HIVE_DEFAULT_PARTITION__';

/** Puts `hour-2` before `hour-10`, in every locale. */
export const byName = new Intl.Collator('en', { numeric: true }).compare;

/**
 * Expands `paths` to distinct files: in the order given, and by name within a folder or a glob. A folder may be empty,
 * but a missing path or a glob with no match is an error.
 */
export function findFiles(paths: readonly string[]): string[] {
  const files = new Map(paths.flatMap(expand).map((path) => [realpathSync(path), path]));
  return [...files.values()];
}

/** The same files in an order that does not depend on how they were named. */
export const sortFiles = (files: readonly string[]): string[] =>
  files
    .map((path) => ({ path, real: realpathSync(path) }))
    .sort((a, b) => byName(a.real, b.real) || (a.real < b.real ? -1 : 1))
    .map(({ path }) => path);

function expand(path: string): string[] {
  const entry = statSync(path, { throwIfNoEntry: false });
  if (entry?.isFile()) return [path];
  if (entry && !entry.isDirectory()) throw new InputError(`${path}: not a regular file. Save it to one first.`);
  const found = entry
    ? globSync('**', { cwd: path, ignore: '**/_*' })
        .filter(isData)
        .map((name) => join(path, name))
    : globSync(path, { absolute: isAbsolute(path), expandDirectories: false });
  if (!entry && found.length === 0) throw new InputError(`${path}: no such file.`);
  return found.sort(byName);
}

/** The columns that Hive, Spark and pandas write as folders, such as `category=local/`. */
export function partitionKeys(path: string): Map<string, string> {
  const folders = [...path.matchAll(/(?<=^|[/\\])([\p{L}\d_]+)=([^/\\]*)(?=[/\\])/gu)];
  return new Map(folders.map(([, key, value]) => [key!, value === HIVE_NULL ? '' : percentDecode(value!)]));
}
