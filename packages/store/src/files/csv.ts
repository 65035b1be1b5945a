/**
 * Delimited text. DuckDB reads it in strict mode only, because its lenient modes silently lose rows and characters. A
 * file that strict mode refuses is first rewritten by csv-parse, which can say what is wrong on which line.
 */
import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { InputError, NextreadError } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseText } from 'csv-parse/sync';
import { bestLayout, checkLayout, type Layout } from './columns.ts';
import { maxRowBytes, rowTooLong } from './copy.ts';
import { literal, pathLiteral } from './database.ts';
import type { Schema } from './schemas.ts';
import type { Line, Source, TextFile } from './source.ts';
import { cellOf } from './values.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_LINES_ABOVE_HEADER = 30;

interface Dialect {
  readonly delimiter: string;
  readonly quoted: boolean;
  /** The lines before the first row: the header, and anything above it. */
  readonly skip: number;
}

interface Row extends Line {
  readonly cells: readonly string[];
}

const parserOptions = ({ delimiter, quoted }: Omit<Dialect, 'skip'>): Options => ({
  delimiter,
  quote: quoted && '"',
  record_delimiter: '\n',
  relax_quotes: true,
  relax_column_count: true,
  ltrim: true,
});

const quote = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;

/** csv-parse leaves the quotes on a cell that has spaces after them, where DuckDB does not. */
const unquote = (cell: string): string => cell.replace(/^"([^"]*)" +$/, '$1');

function splitLine(line: string, delimiter: string): string[] {
  try {
    return (parseText(line, parserOptions({ delimiter, quoted: true }))[0] ?? []).map((name) => unquote(name).trim());
  } catch {
    return []; // A line with an unclosed quote cannot be the header.
  }
}

/** Picks the header line and the delimiter that together match the most columns. */
function findHeader(head: string, schemas: readonly Schema[], input: Settings['input']): [Layout, Dialect] {
  if (schemas[0]!.eventLog?.headerless) {
    const names = schemas[0]!.fields.map(({ name }) => name);
    return [bestLayout([names], schemas, {}), { delimiter: '\t', quoted: false, skip: 0 }];
  }
  const search = (lines: number): [Layout, Dialect] => {
    const dialects = new Map(
      head
        .split('\n', lines)
        .flatMap((line, index) =>
          DELIMITERS.map(
            (delimiter) => [splitLine(line, delimiter), { delimiter, quoted: true, skip: index + 1 }] as const,
          ),
        ),
    );
    const layout = bestLayout([...dialects.keys()], schemas, input.columns);
    return [layout, dialects.get(layout.names as string[])!];
  };
  const [layout, dialect] = search(1);
  return layout.missing.length === 0 && layout.columns.length > 1
    ? [layout, dialect]
    : search(MAX_LINES_ABOVE_HEADER + 1);
}

export function openCsv(file: TextFile, schemas: readonly Schema[], input: Settings['input']): Source {
  const [layout, dialect] = findHeader(file.head, schemas, input);
  checkLayout(file.path, layout, input.columns);
  const rows = () => readRows(file, dialect, input);
  const strictRows = (copies: readonly string[]) => select(copies, layout, dialect, input, false);
  // With lines above the header, or only one column, DuckDB would number rows differently from `readRows`.
  const plain = dialect.skip <= 1 && layout.names.length > 1;
  return {
    path: file.path,
    layout,
    lines: rows,
    batch: plain ? { shape: JSON.stringify([dialect, layout.names]), rows: strictRows } : undefined,
    async load(insert) {
      if (plain) {
        try {
          return await insert(strictRows([file.copy]));
        } catch (error) {
          if (error instanceof NextreadError) throw error;
        }
      }
      const rewritten = `${file.copy}.rewritten`;
      await pipeline(toStrictCsv(rows(), layout.names, input.skipBadRows), createWriteStream(rewritten));
      return insert(select([rewritten], layout, { delimiter: ',', quoted: true, skip: 0 }, input, true));
    },
  };
}

function select(
  paths: readonly string[],
  layout: Layout,
  dialect: Dialect,
  input: Settings['input'],
  isRewritten: boolean,
): string {
  const cells = layout.names.map((_, index) => `c${index}`);
  const quotes = dialect.quoted ? `'"'` : `''`;
  // Quoting every cell again can make a row longer.
  const lineBytes = isRewritten ? 2 * maxRowBytes(input) + 3 * cells.length + 1000 : maxRowBytes(input);
  const trimmed = (cell: string) =>
    `CASE WHEN ${cell} LIKE ' %' OR ${cell} LIKE '% ' OR contains(${cell}, chr(160)) THEN trim(${cell}) ELSE ${cell} END`;
  return `
    SELECT ${layout.columns.map(({ field, index }) => `${trimmed(`c${index}`)} AS ${cellOf(field)}`)},
      file_index, ordinality AS source_row, ${isRewritten ? 'fault' : 'NULL::VARCHAR AS fault'},
      CASE WHEN c${layout.columns[0]!.index} >= '!' THEN false ELSE trim(concat(${cells})) = '' END AS blank
    FROM read_csv([${paths.map(pathLiteral)}], auto_detect = false, header = false, skip = ${dialect.skip},
      delim = ${literal(dialect.delimiter)}, quote = ${quotes}, escape = ${quotes}, new_line = '\\n', strict_mode = true,
      columns = {${[...cells, ...(isRewritten ? ['fault'] : [])].map((name) => `${name}: 'VARCHAR'`)}},
      max_line_size = ${lineBytes}, buffer_size = ${Math.max(2 * lineBytes, 2 ** 20)}) WITH ORDINALITY`;
}

/** The rows below the header. Empty lines are skipped, as in DuckDB. */
async function* readRows(file: TextFile, dialect: Dialect, input: Settings['input']): AsyncGenerator<Row> {
  const start = Buffer.byteLength(file.head.split('\n', dialect.skip).join('\n')) + Math.min(dialect.skip, 1);
  let next = dialect.skip + 1;
  // Lines are counted as the parser goes, since it drops the rows that it has buffered when it fails.
  const toRow = ({ record, raw }: { record: string[]; raw: string }): Row | null => {
    const [line, text] = [next, raw.replace(/\n$/, '')];
    next += text.split('\n').length;
    return text === '' ? null : { line, text, cells: record };
  };
  const parser = parse({
    ...parserOptions(dialect),
    raw: true,
    max_record_size: maxRowBytes(input),
    on_record: toRow as never,
  });
  try {
    yield* createReadStream(file.copy, { start }).compose(parser);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (error.code === 'CSV_MAX_RECORD_SIZE') throw rowTooLong(file.path, next, input);
    throw new InputError(`${file.path}, line ${next}: a quote opens here and is not closed. Is the file cut off?`);
  }
}

function faultOf({ cells, text }: Row, names: readonly string[]): string | undefined {
  const filled = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  if (filled === 0) return undefined;
  if (cells.some((cell) => cell.includes('\n') && !text.includes(quote(cell))))
    return 'a quote opens here and is not closed properly';
  const width = names.findLastIndex(Boolean) + 1;
  if (cells.length >= width && filled <= names.length) return undefined;
  return `the row has ${cells.length} ${cells.length === 1 ? 'field' : 'fields'} where ${width} are expected`;
}

/**
 * Rewrites rows as strict CSV with an extra `fault` column. It stops at the first fault unless `skipBadRows` is set.
 */
async function* toStrictCsv(rows: AsyncIterable<Row>, names: readonly string[], skipBadRows: boolean) {
  let batch = '';
  for await (const row of rows) {
    const fault = faultOf(row, names);
    batch += `${names.map((_, index) => quote(fault ? '' : unquote(row.cells[index] ?? '')))},${fault ?? ''}\n`;
    if (fault && !skipBadRows) break;
    if (batch.length < 2 ** 16) continue;
    yield batch;
    batch = '';
  }
  yield batch;
}
