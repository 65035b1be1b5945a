/** The sheets of an Excel workbook, as CSV. */
import { strictLine } from './strict-csv.ts';

/** A cell's date has no zone, and the library gives it as UTC. A fraction of a day may miss a second by 1 ms. */
function asText(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? '');
  const [time, second] = [cell.getTime(), Math.round(cell.getTime() / 1000) * 1000];
  return new Date(Math.abs(time - second) <= 1 ? second : time).toISOString().slice(0, -1);
}

export async function readSheets(path: string): Promise<{ name: string; csv: string }[]> {
  const { default: readWorkbook } = await import('read-excel-file/node');
  const sheets = await readWorkbook(path, { parseNumber: (digits) => digits });
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    csv: data.map((row) => strictLine(row.length, row.map(asText))).join(''),
  }));
}
