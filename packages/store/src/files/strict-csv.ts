/** Delimited text as DuckDB reads it: in strict mode only, because its lenient modes silently lose rows and characters. */
import type { Settings } from '@nextread/shared/settings';
import { maxRowBytes } from './copy.ts';
import { literal, pathLiteral } from './database.ts';
import type { Dialect } from './dialect.ts';
import { type Column, type Layout, storedColumns } from './layout.ts';
import { within } from './nested.ts';
import { AS_NAMED } from './sql.ts';

export const quote = (cell: string): string => `"${cell.replaceAll('"', '""')}"`;

/** A line for `selectRewritten`: `width` cells, and what is wrong with the row, if anything is. */
export function strictLine(width: number, cells: readonly string[], fault = ''): string {
  let line = '';
  for (let index = 0; index < width; index++) line += cells[index] ? `${quote(cells[index]!)},` : ',';
  return `${line}${fault && quote(fault)}\n`;
}

/** `trim` is slow, so it gets only the cells that have a space or a no-break space at either end. */
function trimmed(cell: string): string {
  const ends = [`' '`, 'chr(160)'].flatMap((space) => [
    `starts_with(${cell}, ${space})`,
    `ends_with(${cell}, ${space})`,
  ]);
  return `CASE WHEN ${ends.join(' OR ')} THEN trim(${cell}) ELSE ${cell} END`;
}

/** A number is cast with its spaces, and an embedding may have thousands. */
const textOf = (column: Column): string =>
  column.isPart && column.field.type === 'vector' ? `c${column.index}` : within(trimmed(`c${column.index}`), column);

/** SQL for `Source.load`. */
export function selectCsv(
  paths: readonly string[],
  layout: Layout,
  dialect: Dialect,
  input: Settings['input'],
  isRewritten = false,
): string {
  const cells = layout.names.map((_, index) => `c${index}`);
  // Quoting every cell again can make a row longer.
  const lineBytes = isRewritten ? 2 * maxRowBytes(input) + 3 * cells.length + 1000 : maxRowBytes(input);
  return `
    SELECT ${storedColumns(layout)
      .map((column) => `${textOf(column)} AS ${column.cell},`)
      .join(' ')}
      file_index, ordinality AS source_row, ${isRewritten ? 'fault' : 'NULL::VARCHAR AS fault'},
      CASE WHEN c0 >= '!' THEN false ELSE trim(concat(${cells})) = '' END AS blank
    FROM read_csv([${paths.map(pathLiteral)}], auto_detect = false, header = false, skip = ${dialect.skip}, ${AS_NAMED},
      delim = ${literal(dialect.delimiter)}, quote = '${dialect.escape && '"'}', escape = '${dialect.escape}',
      new_line = '\\n', strict_mode = true,
      columns = {${[...cells, ...(isRewritten ? ['fault'] : [])].map((name) => `${name}: 'VARCHAR'`)}},
      max_line_size = ${lineBytes}, buffer_size = ${Math.max(2 * lineBytes, 2 ** 20)}) WITH ORDINALITY`;
}

/** The same for a file of `strictLine`s. */
export const selectRewritten = (path: string, layout: Layout, input: Settings['input']): string =>
  selectCsv([path], layout, { delimiter: ',', escape: '"', skip: 0 }, input, true);
