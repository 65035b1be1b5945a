import { rm, stat } from 'node:fs/promises';
import { isAccessLog, openAccessLog } from './access-log.ts';
import { HEAD_BYTES } from './copy.ts';
import { openCsv } from './csv.ts';
import { searchHeader } from './dialect.ts';
import { JSON_START, openJson } from './json.ts';
import { unwrapDocument } from './json-document.ts';
import { openParquet } from './parquet.ts';
import type { FileBatch, NumberedSource, Reading, Source, TextFile } from './source.ts';
import { TemporaryFolder } from './temporary-folder.ts';
import { type Unpacked, unpacker } from './unpack.ts';

/** Small files are read in batches of this size: large enough to amortise a statement, and cheap to read again. */
const BATCH_BYTES = 2 ** 25;
const BATCH_FILES = 256;

const withoutLogs = (reading: Reading): Reading => ({
  ...reading,
  schemas: reading.schemas.filter(({ eventLog }) => !eventLog),
});

/** Tells a file's format from its content. Gives undefined if it is empty. */
async function openSource(file: Unpacked, all: Reading): Promise<Source | undefined> {
  if (!('head' in file)) return openParquet(file, withoutLogs(all));
  if (file.head.length < HEAD_BYTES / 4 && file.head.trim() === '') return undefined;
  const { format } = all.input;
  const log = all.schemas.find(({ eventLog }) =>
    format ? eventLog?.format === format : eventLog?.signature?.test(file.head.trimStart()),
  );
  const reading = log ? { ...all, schemas: [log] } : withoutLogs(all);
  if (JSON_START.test(file.head)) return openJson(await unwrapDocument(file, reading), reading);
  return !log && isAccessLog(file.head) ? openAccessLog(file, reading) : openCsv(file, reading);
}

/** Of a workbook's sheets, those with the columns needed are read. If it has none, the first is, for its error. */
function withoutOtherSheets(files: readonly Unpacked[], reading: Reading): Unpacked[] {
  const sheets = files.filter((file): file is TextFile => 'workbook' in file && file.head.trim() !== '');
  const tables = sheets.filter((sheet) => searchHeader(sheet, withoutLogs(reading))[0].missing.length === 0);
  const isRead = (sheet: TextFile) =>
    tables.includes(sheet) || sheet === [...tables, ...sheets].find(({ workbook }) => workbook === sheet.workbook);
  return files.filter((file) => !('workbook' in file) || isRead(file));
}

/** Opens each file within `paths`, and gives undefined for an empty one. While one is in use, the next is unpacked. */
async function* openSources(
  paths: readonly string[],
  reading: Reading,
  folder: TemporaryFolder,
): AsyncGenerator<NumberedSource | undefined> {
  const unpack = unpacker(reading.input);
  const start = (index: number) =>
    Promise.allSettled(paths.slice(index, index + 1).map((path) => unpack(path, folder.file(String(index)))));
  let [next, number] = [start(0), 0];
  try {
    for (let index = 0; index < paths.length; index++) {
      const unpacked = (await next)[0]!;
      if (unpacked.status === 'rejected') throw unpacked.reason;
      next = start(index + 1);
      for (const file of withoutOtherSheets(unpacked.value, reading)) {
        const source = await openSource(file, reading);
        yield source && { ...file, ...source, number };
        number++;
      }
    }
  } finally {
    await next;
  }
}

/** Opens each file with the schema that fits it, and batches small files of one shape. A batch is valid until the next. */
export async function* openBatches(paths: readonly string[], reading: Reading): AsyncGenerator<FileBatch> {
  using folder = new TemporaryFolder();
  let sources: NumberedSource[] = [];
  let batchBytes = 0;
  async function* flush() {
    const ended = sources;
    [sources, batchBytes] = [[], 0];
    if (ended.length > 0) yield ended;
    for (const source of ended) await rm(source.folder, { recursive: true, force: true });
  }
  try {
    for await (const source of openSources(paths, reading, folder)) {
      if (!source) {
        yield [];
        continue;
      }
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
