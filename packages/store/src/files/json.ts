/** JSON Lines, or one JSON list of objects. Values are taken as text, so a long number keeps every digit. */
import { createReadStream, statSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { text as readText } from 'node:stream/consumers';
import { InputError, NextreadError } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import { bestLayout, type Column, checkLayout } from './columns.ts';
import { maxRowBytes } from './copy.ts';
import { type Database, literal, pathLiteral } from './database.ts';
import type { Schema } from './schemas.ts';
import type { Line, Source, TextFile } from './source.ts';
import { cellOf, floatAsText } from './values.ts';

/** RFC 6901 */
const pointer = (key: string): string => literal(`/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`);

/**
 * As an id, the number 7.0 equals 7, but the string "7.0" does not. `json_type` parses the row again, so it comes last.
 */
function asCell({ field, name }: Column, text: string): string {
  if (!['id', 'token', 'label'].includes(field.type)) return text;
  return `CASE WHEN NOT regexp_full_match(${text}, '-?[\\d.]+(\\.0|e\\d+)') THEN ${text}
    WHEN json_type(json, ${pointer(name)}) = 'DOUBLE' THEN ${floatAsText(`${text}::DOUBLE`, 'DOUBLE')} ELSE ${text} END`;
}

export async function openJson(
  database: Database,
  file: TextFile,
  schemas: readonly Schema[],
  input: Settings['input'],
): Promise<Source | undefined> {
  const isList = file.head.trimStart().startsWith('[');
  // DuckDB would accept a list that is truncated after a comma.
  if (isList && !(await endsList(file.copy)))
    throw new InputError(`${file.path}: not valid JSON: the list is not closed. Is the file cut off?`);
  const objects = `read_json_objects(${pathLiteral(file.copy)}, maximum_object_size = ${maxRowBytes(input)},
    ${isList ? `format = 'array'` : `format = 'newline_delimited', ignore_errors = true`})`;

  // Collect the keys of every row: `withdrawn` may appear just once, at the end.
  const keys = await database
    .all<{ key: string }>(`SELECT DISTINCT unnest(json_keys(json)) AS key FROM ${objects} ORDER BY key LIMIT 100000`)
    .catch((error: Error) => {
      if (error instanceof NextreadError) throw error;
      const [cause] = error.message.replace(/^.*? in file ".*?",? /, '').split('\n');
      throw new InputError(`${file.path}: not valid JSON: ${cause}`, { cause: error });
    });
  if (keys.length === 0) {
    if (/^\s*\[\s*\]\s*$/.test(file.head)) return undefined;
    throw new InputError(`${file.path}, line 1: not valid JSON Lines, which has one whole object on each line.`);
  }
  const layout = bestLayout([keys.map(({ key }) => key)], schemas, input.columns);
  checkLayout(file.path, layout, input.columns);

  const cells = layout.columns.map((column, i) => `${asCell(column, `cells[${i + 1}]`)} AS ${cellOf(column.field)}`);
  const rows = `
    SELECT ${cells}, source_row, false AS blank,
      CASE WHEN NOT is_object THEN 'the row is not a valid JSON object' END AS fault
    FROM (
      SELECT json, json_extract_string(json, [${layout.columns.map(({ name }) => pointer(name))}]) AS cells,
        coalesce(starts_with(json, '{'), false) AS is_object, ordinality AS source_row
      FROM ${objects} WITH ORDINALITY
    )`;
  return {
    path: file.path,
    layout,
    load: (insert) => insert(rows),
    lines: isList ? undefined : () => lines(file.copy),
  };
}

async function endsList(path: string): Promise<boolean> {
  const end = await readText(createReadStream(path, { start: Math.max(0, statSync(path).size - 4096) }));
  return end.trimEnd().endsWith(']');
}

async function* lines(path: string): AsyncGenerator<Line> {
  const input = createReadStream(path);
  let line = 0;
  try {
    for await (const text of createInterface({ input })) {
      line++;
      if (/[^ \t\v\f]/.test(text)) yield { line, text };
    }
  } finally {
    input.destroy();
  }
}
