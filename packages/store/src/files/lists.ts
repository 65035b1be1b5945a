/** Lists of names and of numbers, as databases and programming languages print them, read in SQL. */
import { literal } from './database.ts';
import { unwrap } from './nested.ts';
import { fullMatch, startsWithBracket } from './sql.ts';

const QUOTED = `'[^']*'|"[^"]*"`;
/** NumPy puts no commas between items. */
const NUMPY = String.raw`\[(${QUOTED})(\s+(${QUOTED}))+\]`;
const PHP = String.raw`a:\d+:\{.*\}`;
/** Each has one group, for the items: PostgreSQL and Python's sets, Python's tuples, SQL, NumPy, and R or Scala. */
const BRACKETS = [
  String.raw`\{(.*)\}`,
  String.raw`\((['"].*)\)`,
  String.raw`(?:ARRAY)?\[(.*)\]`,
  String.raw`array\(\[(.*)\](?:,\s*dtype=.*)?\)`,
  String.raw`(?:c|list|List|Array|ArraySeq|ArrayBuffer|WrappedArray)\((.*)\)`,
];
const BRACKETED = `(?s)^(?:${BRACKETS.join('|')})$`;

/** Whether a cell that may hold one name holds a list. A comma is common within a name, so it makes none. */
export function isList(cell: string, separator?: string): string {
  const isSeparated = separator
    ? `contains(${cell}, ${literal(separator)})`
    : `contains(${cell}, '|') OR (contains(${cell}, ';') AND NOT contains(${cell}, '&'))`;
  return `(${isSeparated} OR ${fullMatch(cell, `${BRACKETED}|${PHP}`)})`;
}

/** The items of a list in any tool's spelling, or of separated text. An object stands for its name. */
export function splitList(cell: string, separator?: string): string {
  const by = separator
    ? literal(separator)
    : `CASE WHEN contains(${cell}, '|') THEN '|' WHEN contains(${cell}, ';') THEN ';' ELSE ',' END`;
  const inSquareBrackets = `regexp_replace(${cell}, ${literal(BRACKETED)}, '[${BRACKETS.map((_, at) => `\\${at + 1}`).join('')}]')`;
  return `CASE
    WHEN ${startsWithBracket(cell)} AND json_valid(${cell}) THEN
      [${unwrap('item', 'label')} FOR item IN coalesce(from_json(${cell}, '["VARCHAR"]'), [${cell}])]
    WHEN regexp_matches(${cell}, ${literal(String.raw`^\[?\{'[^']*': `)}) THEN [${cell}]
    WHEN ${fullMatch(cell, NUMPY)} THEN [item[2:-2] FOR item IN regexp_extract_all(${cell}, ${literal(QUOTED)})]
    WHEN ${fullMatch(cell, PHP)} THEN regexp_extract_all(${cell}, 'i:\\d+;s:\\d+:"(.*?)";', 1)
    ELSE coalesce(TRY_CAST(${inSquareBrackets} AS VARCHAR[]), string_split(${cell}, ${by})) END`;
}

/** Numbers in any brackets or none, set off by commas, semicolons or spaces, also as NumPy, PyTorch and R print them. */
export const vectorOf = (cell: string): string => String.raw`TRY_CAST(
  regexp_split_to_array(nullif((${cell}::VARCHAR)
    .regexp_replace('np\.float\d+\(([^)]*)\)', '\1', 'g')
    .regexp_replace('(?s),\s*(dtype|device|grad_fn)=.*$', '')
    .regexp_replace('^[A-Za-z]*[[({\s]+|[\])}\s]+$', '', 'g'), ''),
    '\s*[,;|]\s*|\s+')
  AS FLOAT[])`;
