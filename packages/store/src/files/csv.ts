/** Delimited text. A file that DuckDB refuses is first rewritten by csv-parse, which can say what is wrong on which line. */
import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { InputError, NextreadError } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import { CsvError, parse } from 'csv-parse';
import { checkLayout } from './check-layout.ts';
import { matchedFields } from './columns.ts';
import { maxRowBytes, rowTooLong } from './copy.ts';
import { type Dialect, findHeader, findQuoting, parserOptions, unquote } from './dialect.ts';
import { findRowWidth } from './row-width.ts';
import { scratchPath } from './scratch-path.ts';
import type { Line, Reading, Source, TextFile } from './source.ts';
import { quote, selectCsv, selectRewritten, strictLine } from './strict-csv.ts';

interface Row extends Required<Line> {
  readonly cells: readonly string[];
}

export async function openCsv(file: TextFile, reading: Reading): Promise<Source> {
  const { input } = reading;
  const [layout, header] = findHeader(file, reading);
  const advice = matchedFields(layout) === 0 ? 'If that line is a row and not a header, use --header instead.' : '';
  checkLayout(file.path, layout, input, advice);
  const { mayBeOpen, ...quoting } = await findQuoting(file.copy, header, layout.names.length);
  const dialect = { ...header, ...quoting };
  const { maxCells, isExceeded } = await findRowWidth(file.copy, dialect, layout.names.length);
  const rows = () => readRows(file, dialect, input);
  const faultIn = (row: Row) => faultOf(row, layout.names, maxCells, dialect);
  const strictRows = (copies: readonly string[]) => selectCsv(copies, layout, dialect, input);
  // With lines above the header, or only one column, DuckDB would number rows differently from `readRows`.
  const plain = dialect.skip <= 1 && layout.names.length > 1 && !isExceeded;
  const constants = [...layout.columns, ...layout.filters].map(({ constant }) => constant);
  return {
    path: file.path,
    layout,
    lines: rows,
    // In any file of a list but the last, DuckDB may silently drop an unclosed quote and the rows below it.
    batch:
      plain && !mayBeOpen ? { shape: JSON.stringify([dialect, layout.names, constants]), rows: strictRows } : undefined,
    async load(insert) {
      if (plain) {
        try {
          return await insert(strictRows([file.copy]));
        } catch (error) {
          if (error instanceof NextreadError) throw error;
        }
      }
      const rewritten = scratchPath(file, 'rewritten');
      await pipeline(toStrictCsv(rows(), layout.names.length, faultIn, input), createWriteStream(rewritten));
      return insert(selectRewritten(rewritten, layout, input));
    },
  };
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

function faultOf(
  { cells, text }: Row,
  names: readonly string[],
  maxCells: number,
  dialect: Dialect,
): string | undefined {
  const filled = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  if (filled === 0) return undefined;
  if (dialect.escape === '"' && cells.some((cell) => cell.includes('\n') && !text.includes(quote(cell))))
    return 'a quote opens here and is not closed properly';
  const width = names.findLastIndex(Boolean) + 1;
  if (cells.length >= width && cells.length <= maxCells && filled <= names.length) return undefined;
  if (cells.length < width)
    return `the row has ${cells.length} ${cells.length === 1 ? 'field' : 'fields'} where ${width} are expected`;
  const expected = cells.length > maxCells ? maxCells : names.length;
  return `the row has ${cells.length} fields where ${expected} are expected. Remove any stray separator, and quote a cell that holds one`;
}

/**
 * Rewrites rows as strict CSV with an extra `fault` column. It stops at the first fault unless `skipBadRows` is set.
 */
async function* toStrictCsv(
  rows: AsyncIterable<Row>,
  width: number,
  faultIn: (row: Row) => string | undefined,
  { skipBadRows }: Settings['input'],
) {
  let batch = '';
  for await (const row of rows) {
    const fault = faultIn(row);
    batch += strictLine(width, fault ? [] : row.cells.map(unquote), fault);
    if (fault && !skipBadRows) break;
    if (batch.length < 2 ** 16) continue;
    yield batch;
    batch = '';
  }
  yield batch;
}
