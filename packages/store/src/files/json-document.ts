/** A file that is one JSON object, with its rows under a key or laid out as a data frame writes them. */
import { readFile, stat, writeFile } from 'node:fs/promises';
import { InputError } from '@nextread/shared';
import { bestLayout } from './columns.ts';
import { filledLines } from './lines.ts';
import { scratchPath } from './scratch-path.ts';
import type { Reading, TextFile } from './source.ts';

type Row = Record<string, unknown>;

/** A document is parsed in memory. */
const MAX_DOCUMENT_MEGABYTES = 100;
const MAX_DEPTH = 4;

/** An object of the document. A number is an instance of a class, which keeps its digits. */
const isObject = (value: unknown): value is Row => value instanceof Object && value.constructor === Object;
const isCollection = (value: unknown): value is Row => isObject(value) || Array.isArray(value);

/** pandas' default, `{column: {index: value}}`, and `{column: [values]}`. */
function fromColumns(document: Row): Row[] {
  const rows = new Map<string, Row>();
  for (const [name, column] of Object.entries(document))
    for (const [index, value] of Object.entries(column as Row))
      rows.set(index, { index, ...rows.get(index), [name]: value });
  return [...rows.values()];
}

/** Every way to read rows out of `value`, the likeliest first. */
function* readings(value: unknown, depth = 0): Generator<Row[]> {
  if (Array.isArray(value) && value.length > 0 && value.every(isObject)) yield value;
  if (!isObject(value) || depth === MAX_DEPTH) return;
  const { columns, data } = value;
  // pandas' orient="split"
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray))
    yield data.map((cells) => Object.fromEntries(columns.map((name, at) => [name, cells[at]])));
  const members = Object.values(value);
  if (members.length > 0 && members.every(isCollection)) {
    const sizes = new Set(members.map((member) => Object.keys(member).length));
    if (sizes.size === 1) yield fromColumns(value);
    // pandas' orient="index", or any object keyed by id
    if (members.every(isObject)) yield Object.entries(value).map(([index, row]) => ({ index, ...(row as Row) }));
  }
  for (const member of members) yield* readings(member, depth + 1);
}

/** Whether the file is not JSON Lines of several rows. */
async function mayBeDocument(path: string): Promise<boolean> {
  let lines = 0;
  for await (const { text } of filledLines(path)) {
    if (++lines === 2) return !text.trimStart().startsWith('{');
    if (!text.trimEnd().endsWith('}')) return true;
  }
  return true;
}

/** If `file` is such a document, gives its rows as a JSON list. Any other file is returned as it is. */
export async function unwrapDocument(file: TextFile, { schemas, input }: Reading): Promise<TextFile> {
  const { path, head } = file;
  if (!head.trimStart().startsWith('{') || /^\{.*\}\n\{/m.test(head)) return file;
  const isLarge = (await stat(file.copy)).size > MAX_DOCUMENT_MEGABYTES * 1e6;
  if (isLarge && (head.includes('\n') ? /^\s*\{\s*\n/.test(head) : true))
    throw new InputError(
      `${path}: one JSON object may hold at most ${MAX_DOCUMENT_MEGABYTES} MB. Write a row on each line, ` +
        'as pandas does with orient="records", lines=True.',
    );
  if (isLarge || !(await mayBeDocument(file.copy))) return file;

  const { parse, stringify } = await import('lossless-json');
  let document: Row;
  try {
    document = parse(await readFile(file.copy, 'utf8')) as Row;
  } catch (error) {
    if (!/^\s*\{\s*\n/.test(head)) return file; // It is read as JSON Lines, which names the line.
    throw new InputError(`${path}: not valid JSON: ${(error as Error).message}`, { cause: error });
  }
  const layoutOf = (rows: readonly Row[]) =>
    bestLayout(path, [[...new Set(rows.slice(0, 100).flatMap(Object.keys))]], schemas, input);
  const own = layoutOf([document]);
  const id = own.columns.find(({ field }) => field.name === 'article_id');
  const idValue = id?.keys.length === 1 && document[id.name];
  // MongoDB writes one id as an object too, under a key such as $oid.
  const isColumn =
    isCollection(idValue) && !Object.keys(idValue)[0]?.startsWith('$') && Object.values(document).every(isCollection);
  const isRow = own.missing.length === 0 && !isColumn;
  if (isRow && !head.trim().includes('\n')) return file;

  const found = isRow ? [[document]] : [...readings(document)];
  const lists = Object.values(document).filter(Array.isArray);
  const isEmptyPage = lists.length > 0 && lists.every(({ length }) => length === 0) && !id;
  // Where no reading has the columns needed, the largest is the one whose columns the error should list.
  const size = (rows: readonly Row[]) => rows.length * Object.keys(rows[0] ?? {}).length;
  const rows =
    found.find((rows) => layoutOf(rows).missing.length === 0) ??
    (isEmptyPage ? [] : found.reduce((most, rows) => (size(rows) > size(most) ? rows : most), found[0] ?? [document]));
  const [copy, text] = [scratchPath(file, 'rows'), stringify(rows)!];
  await writeFile(copy, text);
  return { ...file, copy, head: text.slice(0, head.length + 1000) };
}
