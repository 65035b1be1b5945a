/** JSON Lines, or one JSON list of objects. Values are taken as text, so a long number keeps every digit. */
import { createReadStream, statSync } from 'node:fs';
import { text as readText } from 'node:stream/consumers';
import { InputError, NextreadError } from '@nextread/shared';
import { checkLayout } from './check-layout.ts';
import { bestLayout } from './columns.ts';
import { maxRowBytes } from './copy.ts';
import { literal, pathLiteral } from './database.ts';
import { GA4_COLUMNS, isGa4, selectGa4 } from './ga4-json.ts';
import { type Column, type Layout, storedColumns } from './layout.ts';
import { filledLines } from './lines.ts';
import { isParameter, pointer, within } from './nested.ts';
import type { Reading, Source, TextFile } from './source.ts';
import { AS_NAMED, fullMatch } from './sql.ts';
import { floatAsText } from './values.ts';

/** Matches an object, a list of objects, or a stray line and then an object. CSV would double the quote of the key. */
export const JSON_START = /^\s*(\{|\[\s*[{\]]|.*\n+\[?\{"[^"]+"\s*:)/;

/** The row, first in a list, with each number put in quotes. The 0 behind it ensures that no match starts in a string. */
const QUOTED_NUMBERS = `regexp_replace('[' || json || ',0]',
  ${literal(String.raw`((?:"(?:[^"\\]|\\.)*"|true|false|[^"\d-])*)(-?\d[\d.eE+-]*)`)}, '\\1"\\2"', 'g')`;

/**
 * DuckDB reads a number with a fraction as a float, which would merge ids such as GA's 1234567890.1773480600, so those
 * are read again as text. `json_type` parses the row again, so it comes last.
 */
function asCell(column: Column, text: string): string {
  const { field, keys } = column;
  if (isParameter(column)) return within(text, column);
  if (!['id', 'token', 'label'].includes(field.type)) return text;
  return `CASE WHEN NOT ${fullMatch(text, String.raw`-?\d+(\.\d+|(\.\d+)?e\d+)`)} THEN ${text}
    WHEN json_type(json, ${pointer(keys)}) <> 'DOUBLE' THEN ${text}
    WHEN ${text}::DOUBLE % 1 = 0 THEN ${floatAsText(`${text}::DOUBLE`, 'DOUBLE')}
    ELSE json_extract_string(${QUOTED_NUMBERS}, ${pointer(['0', ...keys])}) END`;
}

function selectJson(objects: string, layout: Layout): string {
  const columns = storedColumns(layout);
  const paths = columns.map((column) => pointer(isParameter(column) ? column.keys.slice(0, 1) : column.keys));
  return `
    SELECT ${columns.map((column, i) => `${asCell(column, `cells[${i + 1}]`)} AS ${column.cell},`).join(' ')}
      source_row, false AS blank, CASE WHEN NOT is_object THEN 'the row is not a valid JSON object' END AS fault
    FROM (
      SELECT json, json_extract_string(json, [${paths}]::VARCHAR[]) AS cells,
        coalesce(starts_with(json, '{'), false) AS is_object, ordinality AS source_row
      FROM ${objects} WITH ORDINALITY
    )`;
}

/** Names a value within the first object that a row holds, as an example. */
function nestingAdvice(head: string): string {
  const [, outer, list, inner] = head.match(/"([^"\\]+)"\s*:\s*(\[\s*)?\{\s*"([^"\\]+)"/) ?? [];
  if (!outer) return '';
  return list
    ? `If the rows are nested under "${outer}", write one on each line, as with jq -c '.${outer}[]'.`
    : `A nested value is named by its path, such as ${outer}.${inner}.`;
}

export async function openJson(file: TextFile, { database, schemas, input }: Reading): Promise<Source | undefined> {
  const { path, copy, head } = file;
  const isList = head.trimStart().startsWith('[');
  // DuckDB would accept a list that is truncated after a comma.
  if (isList && !(await endsList(copy)))
    throw new InputError(`${path}: not valid JSON: the list is not closed. Is the file cut off?`);
  const options = `${pathLiteral(copy)}, maximum_object_size = ${maxRowBytes(input)}, ${AS_NAMED},
    ${isList ? `format = 'array'` : `format = 'newline_delimited', ignore_errors = true`}`;
  const objects = `read_json_objects(${options})`;
  const refuse = (error: Error): never => {
    if (error instanceof NextreadError) throw error;
    const [cause] = error.message.replace(/^.*? in file ".*?",? /, '').split('\n');
    // DuckDB's number for an item of a list is one too high.
    const [, next, fault] = /record\/value (\d+): (.*?) ?$/.exec(cause!) ?? [];
    const place = next ? `, item ${Number(next) - 1}` : '';
    throw new InputError(`${path}${place}: not valid JSON: ${fault ?? cause}`, { cause: error });
  };
  const source = (layout: Layout, rows: string): Source => {
    checkLayout(path, layout, input, nestingAdvice(head));
    return {
      path,
      layout,
      load: (insert) => insert(rows).catch(refuse),
      lines: isList ? undefined : () => filledLines(copy),
    };
  };

  const ga4 = isGa4(head) ? bestLayout(path, [GA4_COLUMNS], schemas, input) : undefined;
  if (ga4?.preset) return source(ga4, selectGa4(options, ga4));

  // Collect the keys of every row: `withdrawn` may appear just once, at the end.
  const keys = await database
    .all<{ key: string }>(`SELECT DISTINCT unnest(json_keys(json)) AS key FROM ${objects} ORDER BY key LIMIT 100000`)
    .catch(refuse);
  if (keys.length === 0) {
    if (/^\s*\[\s*\]\s*$/.test(head)) return undefined;
    throw new InputError(`${path}, line 1: not valid JSON Lines, which has one whole object on each line.`);
  }
  const layout = bestLayout(path, [keys.map(({ key }) => key)], schemas, input);
  if (layout.missing.length > 0 && !isList) await checkFirstLine(file);
  return source(layout, selectJson(objects, layout));
}

/** A document that is not valid is read as JSON Lines, and must not then be refused for lacking columns. */
async function checkFirstLine({ path, copy }: TextFile): Promise<void> {
  for await (const { line, text } of filledLines(copy)) {
    try {
      return void JSON.parse(text);
    } catch (cause) {
      throw new InputError(`${path}, line ${line}: not valid JSON: ${(cause as Error).message}`, { cause });
    }
  }
}

async function endsList(path: string): Promise<boolean> {
  const end = await readText(createReadStream(path, { start: Math.max(0, statSync(path).size - 4096) }));
  return end.trimEnd().endsWith(']');
}
