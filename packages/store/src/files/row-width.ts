/**
 * How many cells a row of delimited text may have. A stray separator shifts the cells after it, and if the last of them
 * is empty, only their number shows that. DuckDB drops extra empty cells in silence, so they are counted here.
 */
import { createReadStream } from 'node:fs';
import type { Dialect } from './dialect.ts';

const QUOTE = 34;
const BACKSLASH = 92;
const SPACE = 32;
const LINE_FEED = 10;
/** Extra separators are taken for the writer's format if this many rows have them for each row that does not. */
const FORMAT_RATIO = 10;

export interface RowWidth {
  /** The header's number of cells, or more where the rows, unlike the header, all end in a separator. */
  readonly maxCells: number;
  /** Whether a row that DuckDB might accept has more. */
  readonly isExceeded: boolean;
}

/** Whether any line seems to end in an empty cell. Finding out is several times faster than counting cells. */
async function hasEmptyLastCell(path: string, { delimiter }: Dialect): Promise<boolean> {
  const pattern = new RegExp(`[${delimiter}][ "]*\\n`);
  let unfinished = '';
  for await (const chunk of createReadStream(path, { encoding: 'latin1', highWaterMark: 2 ** 18 })) {
    const text = unfinished + chunk;
    if (pattern.test(text)) return true;
    unfinished = text.slice(text.lastIndexOf('\n') + 1);
  }
  return pattern.test(`${unfinished}\n`);
}

/** For each number of cells, how many rows have it. The header counts, and rows with no text do not. */
async function countRows(path: string, dialect: Dialect): Promise<Map<number, number>> {
  const delimiter = dialect.delimiter.charCodeAt(0);
  const quote = dialect.escape === '' ? -1 : QUOTE;
  const escapeByte = dialect.escape === '\\' ? BACKSLASH : -1;
  const rows = new Map<number, number>();
  const row = { cells: 1, hasText: false, isQuoted: false, isEscaped: false, mayOpenQuote: true };
  const scan = (bytes: Buffer) => {
    let { cells, hasText, isQuoted, isEscaped, mayOpenQuote } = row;
    for (let index = 0; index < bytes.length; index++) {
      const byte = bytes[index];
      if (isQuoted) {
        // A doubled quote closes the cell and opens it again.
        isQuoted = isEscaped || byte !== quote;
        isEscaped = !isEscaped && byte === escapeByte;
        hasText ||= isQuoted;
      } else if (byte === delimiter) {
        cells++;
        mayOpenQuote = true;
      } else if (byte === LINE_FEED) {
        if (hasText) rows.set(cells, (rows.get(cells) ?? 0) + 1);
        cells = 1;
        hasText = false;
        mayOpenQuote = true;
      } else if (byte === quote && mayOpenQuote) isQuoted = true;
      else if (byte !== SPACE) {
        hasText = true;
        mayOpenQuote = false;
      }
    }
    Object.assign(row, { cells, hasText, isQuoted, isEscaped, mayOpenQuote });
  };
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) scan(chunk);
  scan(Buffer.of(LINE_FEED));
  return rows;
}

export async function findRowWidth(path: string, dialect: Dialect, headerCells: number): Promise<RowWidth> {
  // Either reader refuses a row whose extra cell has text.
  if (!(await hasEmptyLastCell(path, dialect))) return { maxCells: headerCells, isExceeded: false };
  const rows = await countRows(path, dialect);
  const longer = [...rows.keys()].filter((cells) => cells > headerCells);
  const shortest = Math.min(...longer);
  const likeHeader = (rows.get(headerCells) ?? 0) - Math.min(dialect.skip, 1);
  // One row alone does not show a format.
  const isFormat = (rows.get(shortest) ?? 0) >= Math.max(2, FORMAT_RATIO * likeHeader);
  return { maxCells: isFormat ? shortest : headerCells, isExceeded: longer.length > (isFormat ? 1 : 0) };
}
