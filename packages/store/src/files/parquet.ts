import { DuckDBListType, DuckDBStructType, type DuckDBType } from '@duckdb/node-api';
import { InputError, NextreadError } from '@nextread/shared';
import { checkLayout } from './check-layout.ts';
import { bestLayout } from './columns.ts';
import { literal, pathLiteral } from './database.ts';
import { type Column, storedColumns } from './layout.ts';
import { atKeys, isParameter, parameter, within } from './nested.ts';
import type { Field } from './schemas.ts';
import type { PlainFile, Reading, Source } from './source.ts';
import { floatAsText } from './values.ts';

/** A float keeps 15 digits, so a longer id with a fraction has been rounded. An exponent gets it refused. */
const floatAsId = (value: string, type: 'DOUBLE' | 'FLOAT'): string =>
  `CASE WHEN ${value} % 1 <> 0 AND abs(${value}) BETWEEN 1e8 AND 1e16 THEN printf('%.15e', ${value})
    ELSE ${floatAsText(value, type)} END`;

/** A typed value as the text that a CSV file would hold, so that one set of rules reads both. Vectors stay lists. */
function asText(value: string, type: string, field: Field): string {
  if (type.endsWith(']') && field.type === 'vector') return value;
  if (/\]$|^STRUCT|^MAP/.test(type)) return `to_json(${value})::VARCHAR`;
  if (type === 'VARIANT') return `(${value}::JSON ->> '$')`;
  if (type === 'TIMESTAMP WITH TIME ZONE' || type === 'TIMESTAMPTZ_NS')
    return `replace(timezone('UTC', ${value})::VARCHAR || 'Z', 'yZ', 'y')`;
  if (type === 'BLOB') return `coalesce(try(decode(${value})), hex(${value}))`;
  if (type === 'DOUBLE' || type === 'FLOAT')
    return field.type === 'id' || field.type === 'token' ? floatAsId(value, type) : floatAsText(value, type);
  if (type.startsWith('DECIMAL'))
    return String.raw`(${value}::VARCHAR).regexp_replace('^(-?)\.', '\10.').regexp_replace('\.0+$', '')`;
  return `${value}::VARCHAR`;
}

/** Follows `keys` through structs, and from there on through JSON. */
function textAt(value: string, type: DuckDBType, keys: readonly string[], field: Field): string {
  const [key, ...rest] = keys;
  if (key === undefined || !(type instanceof DuckDBStructType)) {
    const text = asText(value, type.toString(), key === undefined ? field : { ...field, type: 'json' });
    return atKeys(text, keys);
  }
  const member = type.entryTypes[type.entryNames.indexOf(key)];
  return member ? textAt(`struct_extract(${value}, ${literal(key)})`, member, rest, field) : 'NULL::VARCHAR';
}

export async function openParquet(file: PlainFile, { database, schemas, input }: Reading): Promise<Source> {
  const refuse = (error: Error): never => {
    if (error instanceof NextreadError) throw error;
    const [cause] = error.message.split('\n');
    throw new InputError(`${file.path}: this Parquet file is cut off or damaged (${cause})`, { cause: error });
  };
  const table = `read_parquet(${pathLiteral(file.copy)}, hive_partitioning = false)`;
  // Spark, Hive and Impala write instants as INT96, which DuckDB takes for times with no zone.
  const instants = await database
    .all<{ name: string }>(`SELECT name FROM parquet_schema(${pathLiteral(file.copy)}) WHERE type = 'INT96'`)
    .catch(refuse);
  const empty = await database.connection.run(`FROM ${table} LIMIT 0`).catch(refuse);
  const [names, types] = [empty.columnNames(), empty.columnTypes()];
  const layout = bestLayout(file.path, [names], schemas, input);
  const hasStructs = types.some((type) => type instanceof DuckDBStructType);
  checkLayout(file.path, layout, input, hasStructs ? 'A nested value is named by its path, such as page.url.' : '');

  const textOf = (column: Column): string => {
    const { index, keys, field, isPart } = column;
    const [value, type] = [`c${index}`, types[index]!];
    if (isPart && field.type === 'vector') return `TRY_CAST(${value} AS FLOAT)`;
    if (isParameter(column))
      return type instanceof DuckDBListType ? parameter(value, keys[1]!) : within(`${value}::VARCHAR`, column);
    const text = textAt(value, type, keys.slice(1), field);
    return instants.some(({ name }) => name === keys.at(-1)) ? `${text} || 'Z'` : text;
  };
  const rows = `
    SELECT ${storedColumns(layout)
      .map((column) => `${textOf(column)} AS ${column.cell},`)
      .join(' ')}
      file_row_number + 1 AS source_row, false AS blank, NULL::VARCHAR AS fault
    FROM ${table} AS file(${names.map((_, index) => `c${index}`)})`;
  return { path: file.path, layout, isParallel: true, load: (insert) => insert(rows).catch(refuse) };
}
