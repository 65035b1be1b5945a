import { mkdir, open, rm, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { constants, gunzipSync } from 'node:zlib';
import { InputError } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import { checkFileSize, copyAsText, copyBytes } from './copy.ts';
import { openCsv } from './csv.ts';
import type { Database } from './database.ts';
import { openJson } from './json.ts';
import { openParquet } from './parquet.ts';
import type { Schema } from './schemas.ts';
import type { FileBatch, NumberedSource, PlainFile, Source, TextFile } from './source.ts';
import { TemporaryFolder } from './temporary-folder.ts';

const HEAD_BYTES = 2 ** 18;
/** Small files are read in batches of this size: large enough to amortise a statement, and cheap to read again. */
const BATCH_BYTES = 2 ** 25;
const BATCH_FILES = 256;
const PARQUET = Buffer.from('PAR1').toString('hex');

/** Matches an object, a list of objects, or a stray line and then an object. CSV would double the quote of the key. */
const JSON_START = /^\s*(\{|\[\s*[{\]]|.*\n+\{"[^"]+"\s*:)/;

/** Formats that people bring by mistake, by their first bytes in hexadecimal. */
const UNSUPPORTED_FORMATS: Record<string, string> = {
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

/** Detects a file's format from its content, and puts a decoded copy in `folder` if DuckDB needs one. */
async function prepare(path: string, folder: string, input: Settings['input']): Promise<PlainFile | TextFile> {
  checkFileSize(path, (await stat(path)).size, input);
  const magic = (await readStart(path, 4)).toString('hex');
  const unsupported = UNSUPPORTED_FORMATS[magic];
  if (unsupported)
    throw new InputError(`${path}: this is ${unsupported}. Give CSV, JSON Lines or Parquet, gzipped or not.`);
  if (magic === PARQUET) return { path, copy: resolve(path) };

  await mkdir(folder);
  const copy = join(folder, 'copy');
  const gzipped = magic.startsWith('1f8b');
  if (gzipped && (await startsAsParquet(path))) {
    await copyBytes({ path, gzipped }, copy, input);
    return { path, copy };
  }
  await copyAsText({ path, gzipped }, copy, input);
  return { path, copy, head: (await readStart(copy, HEAD_BYTES)).toString() };
}

async function openSource(
  database: Database,
  file: PlainFile | TextFile,
  schemas: readonly Schema[],
  input: Settings['input'],
): Promise<Source | undefined> {
  const tables = schemas.filter(({ eventLog }) => !eventLog);
  if (!('head' in file)) return openParquet(database, file, tables, input);
  if (file.head.length < HEAD_BYTES / 4 && file.head.trim() === '') return undefined;
  const log = schemas.find(({ eventLog }) =>
    input.format ? eventLog?.format === input.format : eventLog?.signature?.test(file.head.trimStart()),
  );
  const candidates = log ? [log] : tables;
  return JSON_START.test(file.head) ? openJson(database, file, candidates, input) : openCsv(file, candidates, input);
}

/** Opens the `files` that are not empty. While one is in use, the next is unzipped. */
async function* openSources(
  database: Database,
  files: readonly string[],
  schemas: readonly Schema[],
  input: Settings['input'],
  folderOf: (number: number) => string,
): AsyncGenerator<NumberedSource> {
  const start = (index: number) =>
    Promise.allSettled(files.slice(index, index + 1).map((path) => prepare(path, folderOf(index), input)));
  let next = start(0);
  try {
    for (let number = 0; number < files.length; number++) {
      const prepared = (await next)[0]!;
      if (prepared.status === 'rejected') throw prepared.reason;
      next = start(number + 1);
      const source = await openSource(database, prepared.value, schemas, input);
      if (source) yield { ...source, copy: prepared.value.copy, number };
    }
  } finally {
    await next;
  }
}

/**
 * Opens each non-empty file with the schema that fits it, and batches small files of the same shape. A batch is valid
 * until the next is requested.
 */
export async function* openBatches(
  database: Database,
  files: readonly string[],
  schemas: readonly Schema[],
  { input }: Settings,
): AsyncGenerator<FileBatch> {
  using folder = new TemporaryFolder();
  const folderOf = (number: number) => folder.file(String(number));
  let sources: NumberedSource[] = [];
  let batchBytes = 0;
  async function* flush() {
    const ended = sources;
    [sources, batchBytes] = [[], 0];
    if (ended.length > 0) yield ended;
    for (const { number } of ended) await rm(folderOf(number), { recursive: true, force: true });
  }
  try {
    for await (const source of openSources(database, files, schemas, input, folderOf)) {
      const { size } = await stat(source.copy);
      const last = sources.at(-1);
      const follows = last?.number === source.number - 1 && last.batch?.shape === source.batch?.shape;
      if (!follows || batchBytes + size > BATCH_BYTES) yield* flush();
      sources.push(source);
      batchBytes += size;
      if (!source.batch || batchBytes > BATCH_BYTES || sources.length === BATCH_FILES) yield* flush();
    }
  } catch (error) {
    // Read the files before the refused one first, so that the earliest error is the one reported.
    yield* flush();
    throw error;
  }
  yield* flush();
}
