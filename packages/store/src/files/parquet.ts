import { InputError, NextreadError } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import { bestLayout, type Column, checkLayout } from './columns.ts';
import { type Database, pathLiteral } from './database.ts';
import type { Schema } from './schemas.ts';
import type { PlainFile, Source } from './source.ts';
import { cellOf, floatAsText } from './values.ts';

/** A typed value as the text that a CSV file would hold, so that one set of rules reads both. Vectors stay lists. */
function asCell({ field, index }: Column, type: string): string {
  const value = `c${index}`;
  if (type.endsWith(']')) return field.type === 'vector' ? value : `to_json(${value})::VARCHAR`;
  if (type === 'TIMESTAMP WITH TIME ZONE') return `make_timestamp(epoch_us(${value}))::VARCHAR || 'Z'`;
  if (type === 'BLOB') return `coalesce(try(decode(${value})), hex(${value}))`;
  if (type === 'DOUBLE' || type === 'FLOAT') return floatAsText(value, type);
  if (type.startsWith('DECIMAL')) return `regexp_replace(${value}::VARCHAR, '\\.0+$', '')`;
  return `${value}::VARCHAR`;
}

export async function openParquet(
  database: Database,
  file: PlainFile,
  schemas: readonly Schema[],
  input: Settings['input'],
): Promise<Source> {
  const refuse = (error: Error): never => {
    if (error instanceof NextreadError) throw error;
    const [cause] = error.message.split('\n');
    throw new InputError(`${file.path}: this Parquet file is cut off or damaged (${cause})`, { cause: error });
  };
  const table = `read_parquet(${pathLiteral(file.copy)}, hive_partitioning = false)`;
  const described = await database
    .all<{ column_name: string; column_type: string }>(`DESCRIBE FROM ${table}`)
    .catch(refuse);
  const layout = bestLayout([described.map((column) => column.column_name)], schemas, input.columns);
  checkLayout(file.path, layout, input.columns);

  const cells = layout.columns.map(
    (column) => `${asCell(column, described[column.index]!.column_type)} AS ${cellOf(column.field)}`,
  );
  const rows = `
    SELECT ${cells}, row_number() OVER () AS source_row, false AS blank, NULL::VARCHAR AS fault
    FROM ${table} AS file(${described.map((_, index) => `c${index}`)})`;
  return { path: file.path, layout, load: (insert) => insert(rows).catch(refuse) };
}
