/** How a file of delimited text is written: where its header is, and how its cells are set off and quoted. */
import { createReadStream } from 'node:fs';
import { InputError } from '@nextread/shared';
import type { Options } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { listNames } from './check-layout.ts';
import { bestLayout, mappedName, matchedFields } from './columns.ts';
import type { Layout } from './layout.ts';
import { filledLines } from './lines.ts';
import { SNOWPLOW_NAMES } from './presets.ts';
import type { Reading, TextFile } from './source.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_LINES_ABOVE_HEADER = 30;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;

export interface Dialect {
  readonly delimiter: string;
  /** What stands before a quote within a quoted cell. It is empty if cells are never quoted. */
  readonly escape: '"' | '\\' | '';
  /** The lines before the first row: the header, and anything above it. */
  readonly skip: number;
}

export const parserOptions = (dialect: Omit<Dialect, 'skip'>): Options => ({
  delimiter: dialect.delimiter,
  quote: dialect.escape !== '' && '"',
  escape: dialect.escape || false,
  record_delimiter: '\n',
  relax_quotes: true,
  relax_column_count: true,
  ltrim: true,
});

/** csv-parse leaves the quotes on a cell that has spaces after them, where DuckDB does not. */
export const unquote = (cell: string): string => cell.replace(/^"([^"]*)" +$/, '$1');

function splitLine(line: string, delimiter: string): string[] {
  try {
    return (parse(line, parserOptions({ delimiter, escape: '"' }))[0] ?? []).map((name) => unquote(name).trim());
  } catch {
    return []; // A line with an unclosed quote cannot be the header.
  }
}

/** pandas and R write a data frame's index as a first column with no name. */
const withIndex = (names: string[]): string[] => (names[0] === '' && names[1] ? names.with(0, 'index') : names);

/** Picks the header line and the delimiter that together match the most columns. */
export function searchHeader({ path, head }: TextFile, { schemas, input }: Reading): [Layout, Dialect] {
  const search = (lines: number): [Layout, Dialect] => {
    const dialects = new Map(
      head
        .split('\n', lines)
        .flatMap((line, index) =>
          DELIMITERS.map(
            (delimiter) =>
              [withIndex(splitLine(line, delimiter)), { delimiter, escape: '"', skip: index + 1 }] as const,
          ),
        ),
    );
    const layout = bestLayout(path, [...dialects.keys()], schemas, input);
    return [layout, dialects.get(layout.names as string[])!];
  };
  const [layout, dialect] = search(1);
  const own = layout.columns.filter(({ constant, isPart }) => constant === undefined && !isPart);
  return layout.missing.length === 0 && own.length > 1 ? [layout, dialect] : search(MAX_LINES_ABOVE_HEADER + 1);
}

/**
 * Whether the line that was taken for the header is a row: no cell is a field's own name, and one is a number, a date or
 * a URL, or differs from the cell below it only in its digits. Data frames number their columns from 0.
 */
function isRow(head: string, { schema, names, columns }: Layout, { delimiter, skip }: Dialect, { input }: Reading) {
  const isNamed = columns.some(
    ({ field, constant, isPart }) => !isPart && constant === undefined && !mappedName(input, schema, field),
  );
  if (isNamed || names.filter(Boolean).every((name, index) => name === String(index))) return false;
  const below = splitLine(head.split('\n', skip + 1)[skip] ?? '', delimiter);
  const shape = (cell = '') => cell.replace(/\d+/g, '0');
  const parts = new Set(
    columns.filter(({ field, isPart }) => isPart && field.type === 'vector').map(({ name }) => name),
  );
  return names.some(
    (name, index) =>
      !parts.has(name) &&
      /\d|:\/\//.test(name) &&
      (/^\d{5}|^\d+[-/.]\d+[-/.]\d|^https?:/.test(name) || shape(name) === shape(below[index])),
  );
}

/** Recognises Snowplow's enriched events by their width and the event's id, also once a spreadsheet has saved them. */
function snowplowDialect(head: string): Dialect | undefined {
  const lines = head.split('\n', MAX_LINES_ABOVE_HEADER + 1);
  const idAt = SNOWPLOW_NAMES.indexOf('event_id');
  for (const delimiter of DELIMITERS) {
    const event = lines
      .map((line) => line.split(delimiter))
      .find((cells) => cells.length >= SNOWPLOW_NAMES.length && UUID.test(cells[idAt]!));
    if (!event) continue;
    const isQuoted = delimiter !== '\t' || event[idAt]!.startsWith('"');
    // A damaged event is a bad row, and no title.
    return { delimiter, escape: isQuoted ? '"' : '', skip: lines.findIndex((line) => UUID.test(line)) };
  }
  return undefined;
}

/** Finds a file's columns: in a format's own definition, in the file's header, or in `input.headers`. */
export function findHeader(file: TextFile, reading: Reading): [Layout, Dialect] {
  const { path, head } = file;
  const { schemas, input } = reading;
  if (schemas[0]!.eventLog?.headerless) {
    const names = schemas[0]!.fields.map(({ name }) => name);
    return [bestLayout(path, [names], schemas, { ...input, columns: {} }), { delimiter: '\t', escape: '', skip: 0 }];
  }
  const [layout, dialect] = searchHeader(file, reading);
  const hasHeader = !isRow(head, layout, dialect, reading);
  if (hasHeader && layout.missing.length === 0) return [layout, dialect];
  const snowplow = snowplowDialect(head);
  if (snowplow) return [bestLayout(path, [SNOWPLOW_NAMES], schemas, input), snowplow];
  if (hasHeader && matchedFields(layout) > 0) return [layout, dialect];

  const first = head.trimStart().split('\n', 1)[0]!;
  const widthOf = (delimiter: string) => splitLine(first, delimiter).length || first.split(delimiter).length;
  for (const delimiter of ['\t', ...DELIMITERS]) {
    const headers = input.headers.filter((names) => names.length === widthOf(delimiter));
    if (headers.length > 0) return [bestLayout(path, headers, schemas, input), { delimiter, escape: '"', skip: 0 }];
  }
  if (hasHeader && input.headers.length === 0) return [layout, dialect];
  const { names } = layout;
  const looksLikeLfm = names.length === 5 && names.every((name) => /^\d+$/.test(name));
  throw new InputError(
    `${path}: the file seems to have no header row. It starts with ${listNames(names)}.\n` +
      `Name all ${names.length} columns in order with --header, as in --header ${layout.schema.required.map(([name]) => name)},…` +
      `${looksLikeLfm ? ', or use --format lfm-1b if this is that data set' : ''}`,
  );
}

async function holdsQuote(path: string): Promise<boolean> {
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) if (chunk.includes('"')) return true;
  return false;
}

interface Quoting extends Pick<Dialect, 'escape'> {
  /** False if every quote is known to close on its own line. */
  readonly mayBeOpen: boolean;
}

/**
 * Tells how quotes are written. Spark and MySQL put a backslash before one. Many writers of TSV quote nothing, so that a
 * quote which starts a cell would swallow the rows below: that is known by every line being a whole row.
 */
export async function findQuoting(path: string, dialect: Dialect, width: number): Promise<Quoting> {
  if (dialect.escape === '' || !(await holdsQuote(path))) return { escape: dialect.escape, mayBeOpen: false };
  const { delimiter, skip } = dialect;
  const backslashed = new RegExp(String.raw`(^|[${delimiter}])"[^"]*\\"(?!$|[${delimiter}]|"[^${delimiter}])`);
  const opensCell = new RegExp(`(^|[${delimiter}])"[^"]*$`);
  const closedCells = new RegExp(`(?<=^|[${delimiter}])("[^"]*")+(?=$|[${delimiter}])`, 'g');
  let [areWholeRows, isOpen, swallowed, mayBeOpen] = [width > 1, false, 0, false];
  for await (const { line, text } of filledLines(path)) {
    if (line <= skip) continue;
    if (text.includes('\\"') && backslashed.test(text)) return { escape: '\\', mayBeOpen: true };
    mayBeOpen ||= text.replace(closedCells, '').includes('"');
    areWholeRows &&= text.split(delimiter).length === width;
    if (!areWholeRows) continue;
    if (isOpen) swallowed++;
    isOpen = isOpen ? !text.includes('"') : opensCell.test(text) && text.split('"').length % 2 === 0;
  }
  // Prose has commas, so two of its lines may look like rows by chance. An open quote in CSV is a file cut off.
  const isStray =
    delimiter === ',' ? width > 2 && swallowed > 1 && !isOpen : swallowed > 0 || (isOpen && delimiter === '\t');
  return { escape: areWholeRows && isStray ? '' : '"', mayBeOpen };
}
