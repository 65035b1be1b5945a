/** Numbers as spreadsheets write them in any locale, read in SQL. */
import { literal } from './database.ts';
import { fullMatch } from './sql.ts';

export type DecimalMark = '.' | ',';

/** `text` with ASCII digits, a leading minus, and a plain space for any space or apostrophe. */
export const asciiNumber = (text: string): string => String.raw`
  translate(${text}, '０１２３４５６７８９．，－＋−’''${'\u00a0\u2009\u202f'}', '0123456789.,-+-     ')
    .regexp_replace('^\((.+)\)$|^(.+)-$', '-\1\2')`;

/** Whether the result of `asciiNumber` is a number. One with a leading zero or over 15 whole digits is a code. */
export function isNumber(text: string, mark: DecimalMark): string {
  const group = mark === '.' ? ',' : '[.]';
  const grouped = String.raw`[1-9]\d{0,2}((${group}\d{3}){1,4}|( \d{3}){1,4})|[1-9]\d?(${group}\d\d){1,5}${group}\d{3}`;
  const scientific = String.raw`\d([${mark}]\d+)?[eE](-\d\d?|\+(0?\d|1[0-4]))`;
  return fullMatch(text, String.raw`-?((0|[1-9]\d{0,14}|${grouped})([${mark}]\d{1,6})?|${scientific})`);
}

/** The value of a text for which `isNumber` holds. */
export const numberOf = (text: string, mark: DecimalMark): string =>
  `TRY_CAST(translate(${text}, ${literal(mark === '.' ? '., ' : ',. ')}, '.') AS DOUBLE)`;
