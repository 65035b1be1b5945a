import { open, stat } from 'node:fs/promises';
import { constants, gunzipSync } from 'node:zlib';
import { InputError } from '../errors.ts';
import type { Settings } from '../settings/index.ts';
import { checkFileSize, copyAsText, copyBytes } from './copy.ts';
import { openCsv } from './csv.ts';
import type { Database } from './database.ts';
import { openJson } from './json.ts';
import { openParquet } from './parquet.ts';
import type { Schema } from './schemas.ts';
import type { Source } from './source.ts';

const HEAD_BYTES = 2 ** 18;
const PARQUET = Buffer.from('PAR1').toString('hex');

/** Formats that people bring by mistake, by their first bytes in hexadecimal. */
const UNREAD_FORMATS: Record<string, string> = {
  '504b0304': 'a zip archive or an Excel workbook',
  d0cf11e0: 'an Excel workbook',
  '28b52ffd': 'compressed with zstd',
  fd377a58: 'compressed with xz',
  '425a6839': 'compressed with bzip2',
  '934e554d': 'a NumPy array',
};

async function readStart(path: string, length: number): Promise<Buffer> {
  await using file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length));
  return buffer.subarray(0, bytesRead);
}

async function startsAsParquet(gzipped: string): Promise<boolean> {
  const start = await readStart(gzipped, 1024);
  try {
    return gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH }).toString('hex', 0, 4) === PARQUET;
  } catch {
    return false; // The damage is reported when the file is copied.
  }
}

/**
 * Opens a file by what it holds, whatever its name, as the one of `schemas` that suits it. An empty file gives
 * nothing. The source lasts until the next is opened in the same database.
 */
export async function openSource(
  database: Database,
  path: string,
  schemas: readonly Schema[],
  { input }: Settings,
): Promise<Source | undefined> {
  checkFileSize(path, (await stat(path)).size, input);
  const magic = (await readStart(path, 4)).toString('hex');
  const unread = UNREAD_FORMATS[magic];
  if (unread) throw new InputError(`${path}: this is ${unread}. Give CSV, JSON Lines or Parquet, gzipped or not.`);

  const tables = schemas.filter(({ eventLog }) => !eventLog);
  const copy = database.folder.file('source');
  const gzipped = magic.startsWith('1f8b');
  if (magic === PARQUET) return openParquet(database, { path, copy: path }, tables, input);
  if (gzipped && (await startsAsParquet(path))) {
    await copyBytes({ path, gzipped }, copy, input);
    return openParquet(database, { path, copy }, tables, input);
  }

  await copyAsText({ path, gzipped }, copy, input);
  const file = { path, copy, head: (await readStart(copy, HEAD_BYTES)).toString() };
  if (file.head.trim() === '') return undefined;
  const log = schemas.find(({ eventLog }) =>
    input.format ? eventLog?.format === input.format : eventLog?.signature?.test(file.head),
  );
  const candidates = log ? [log] : tables;
  return /^\s*(\{|\[\s*[{\]])/.test(file.head)
    ? openJson(database, file, candidates, input)
    : openCsv(file, candidates, input);
}
