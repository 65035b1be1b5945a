/** Small pieces of SQL that several readers share. */
import { literal } from './database.ts';

/** Binds `value` to `name` within `body`. Unlike a subquery, it is evaluated only for the rows that reach it. */
export const bind = (name: string, value: string, body: string): string =>
  `list_transform([${value}], lambda ${name}: ${body})[1]`;

export const fullMatch = (text: string, pattern: string): string => `regexp_full_match(${text}, ${literal(pattern)})`;

/** Comparisons cost far less than `ascii` or a regular expression. */
export const startsWithDigit = (text: string): string => `(${text} >= '0' AND ${text} < ':')`;

export const startsWithBracket = (text: string): string => `(starts_with(${text}, '[') OR starts_with(${text}, '{'))`;

export const isAmong = (text: string, values: readonly string[]): string =>
  `list_contains([${values.map(literal)}]::VARCHAR[], ${text})`;

/** Keeps DuckDB from reading anything into a file's name. */
export const AS_NAMED = `compression = 'uncompressed', hive_partitioning = false`;

/**
 * A row's position in the order of ingesting, as one number. DuckDB can spill a grouped `arg_max` by a number to disk, but
 * not one by a struct, which runs out of memory on a million groups.
 */
export const INGEST_ORDER = `(source_file::BIGINT * ${2 ** 32} + source_row)`;
