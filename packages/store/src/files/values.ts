/** How the text of a cell becomes a value of its field's type, in SQL. */
import { NO_VALUE } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import { literal } from './database.ts';
import type { Field, FieldType } from './schemas.ts';
import { anyTime, commonTime, explainTime } from './time.ts';

/** Room for a long URL. */
export const MAX_NAME_BYTES = 4096;
export const MAX_DIMENSION = 16_384;

/** Fast path: most values start with a digit, and skip the list search. */
const hasValue = (cell: string): string =>
  `CASE WHEN ascii(${cell}) BETWEEN 48 AND 57 THEN true ELSE NOT list_contains([${NO_VALUE.map(literal)}], ${cell}) END`;

/** Why a row is refused. Each is also a key of `ReadSummary.dropped`. */
export type Reason = keyof typeof EXPLANATIONS;

const EXPLANATIONS = {
  'missing value': () => 'is empty',
  'value too long': () => `is longer than ${MAX_NAME_BYTES} bytes`,
  'rounded id': () => 'is an id that was rounded as a number. Export the column as text',
  'bad time': (value, { input }) => explainTime(value, input.dateOrder),
  'bad flag': () => 'is neither true nor false',
  'bad embedding': () => `is not a list of 1 to ${MAX_DIMENSION} numbers`,
  'embedding not finite': () => 'holds NaN, an infinity or a gap',
  'embedding of another length': (value) => value,
  'malformed row': (value) => value,
} satisfies Record<string, (value: string, settings: Settings) => string>;

export const explainReason = (reason: Reason, value: string, settings: Settings): string =>
  EXPLANATIONS[reason](value, settings);

export interface Conversion {
  /** The value, or NULL where the cell has none or cannot be read. */
  readonly value: string;
  /** Conditions under which the row is refused. They may use the value, under the name `result`. */
  readonly faults: readonly (readonly [condition: string, reason: Reason])[];
}

export interface ConversionOptions {
  readonly settings: Settings;
  /** Whether to try the rare time formats too. */
  readonly allTimeFormats: boolean;
}

type Converter = (cell: string, result: string, options: ConversionOptions) => Conversion;

const tooLong = (cell: string) => [`strlen(${cell}) > ${MAX_NAME_BYTES}`, 'value too long'] as const;
const isUnparsed = (cell: string, result: string) => `${result} IS NULL AND ${hasValue(cell)}`;
const idFaults = (cell: string): Conversion['faults'] => [
  tooLong(cell),
  [`contains(${cell}, '+') AND regexp_full_match(${cell}, '\\d([.,]\\d+)?[eE]\\+\\d\\d')`, 'rounded id'],
];

/** A JSON list, a list as Python or PostgreSQL prints one, or separated text. */
function splitList(cell: string, separator?: string): string {
  const bare = `regexp_replace(${cell}, '^\\{(.*)\\}$', '[\\1]')`;
  const by = separator
    ? literal(separator)
    : `CASE WHEN contains(${cell}, '|') THEN '|' WHEN contains(${cell}, ';') THEN ';' ELSE ',' END`;
  return `coalesce(
    CASE WHEN starts_with(${cell}, '[') AND json_valid(${cell}) THEN from_json(${cell}, '["VARCHAR"]') END,
    TRY_CAST(${bare} AS VARCHAR[]),
    string_split(${cell}, ${by}))`;
}

const CONVERTERS: Record<FieldType, Converter> = {
  id: (cell) => ({ value: `nullif(${cell}, '')`, faults: idFaults(cell) }),
  token: (cell) => ({ value: `CASE WHEN ${hasValue(cell)} THEN ${cell} END`, faults: idFaults(cell) }),
  label: (cell) => ({ value: `nfc_normalize(nullif(${cell}, ''))`, faults: [tooLong(cell)] }),
  text: (cell) => ({ value: `nullif(${cell}, '')`, faults: [] }),
  time: (cell, result, { settings: { timezone, input }, allTimeFormats }) => ({
    value: allTimeFormats ? anyTime(cell, timezone, input.dateOrder) : commonTime(cell, timezone),
    faults: [[isUnparsed(cell, result), 'bad time']],
  }),
  list: (cell, _result, { settings }) => ({
    value: `nullif([nfc_normalize(trim(item)) FOR item IN ${splitList(cell, settings.input.listSeparator)}
      IF trim(item) <> ''], [])`,
    faults: [],
  }),
  flag: (cell, result) => ({
    value: `TRY_CAST(regexp_replace(${cell}, '\\.0$', '') AS BOOLEAN)`,
    faults: [[isUnparsed(cell, result), 'bad flag']],
  }),
  vector: (cell, result) => ({
    value: `TRY_CAST(${cell} AS FLOAT[])`,
    faults: [
      [`${cell} IS NOT NULL AND coalesce(len(${result}), 0) NOT BETWEEN 1 AND ${MAX_DIMENSION}`, 'bad embedding'],
      [`list_count(${result}) < len(${result}) OR NOT isfinite(list_sum(${result}))`, 'embedding not finite'],
    ],
  }),
};

/**
 * Formats a float as a cell. A data frame stores integers as floats once one is missing, so a whole float is written as
 * an integer. One too large to be exact gets an exponent, so that it is refused as an id.
 */
export const floatAsText = (value: string, type: 'DOUBLE' | 'FLOAT'): string =>
  `CASE WHEN abs(${value}) >= ${2 ** (type === 'DOUBLE' ? 53 : 24)} AND isfinite(${value})
    THEN printf('%.${type === 'DOUBLE' ? 15 : 6}e', ${value})
    ELSE regexp_replace(${value}::VARCHAR, '\\.0$', '') END`;

/** The name under which a source gives the cell of `field`. */
export const cellOf = (field: Field): string => `cell_${field.name}`;

export const convert = (field: Field, options: ConversionOptions): Conversion =>
  CONVERTERS[field.type](cellOf(field), field.name, options);
