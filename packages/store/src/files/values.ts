/** How the text of a cell becomes a value of its field's type, in SQL. */
import { NO_VALUE } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import { splitList, vectorOf } from './lists.ts';
import { isNested, unwrap } from './nested.ts';
import type { Field, FieldType } from './schemas.ts';
import { fullMatch, isAmong, startsWithDigit } from './sql.ts';
import { anyTime, commonTime, explainTime, isNoTime, pastUnixTime } from './time.ts';

/** Room for a long URL. */
export const MAX_NAME_BYTES = 4096;
export const MAX_DIMENSION = 16_384;

/** What a file may hold in place of a value. */
export const NONE = [
  ...NO_VALUE,
  ...'Null|(null)|[NULL]|<null>|<NULL>|<NA>|<nil>|nil|(none)|NAN|#NULL!|[]|{}|set()|character(0)'.split('|'),
];
const LONGEST_NONE = Math.max(...NONE.map((text) => text.length));
const NIL_UUID = '00000000-0000-0000-0000-000000000000';

/** Fast path: most values start with a digit or are long, and skip the list search. */
export function hasValue(cell: string, { realValues = [] }: Partial<Field> = {}): string {
  const none = NONE.filter((text) => text === '' || !realValues.includes(text));
  return `CASE WHEN strlen(${cell}) > ${LONGEST_NONE} OR ${startsWithDigit(cell)} THEN true
    ELSE NOT ${isAmong(cell, none)} END`;
}

/** Why a row is refused. Each is also a key of `ReadSummary.dropped`. */
export type Reason = keyof typeof EXPLANATIONS;

const EXPLANATIONS = {
  'missing value': (value) => (value ? 'is not a value, but stands for none' : 'is empty'),
  'value too long': () => `is longer than ${MAX_NAME_BYTES} bytes`,
  'rounded id': () => 'is an id that was rounded as a number. Export the column as text',
  'bad time': (value, { input }) => explainTime(value, input.dateOrder),
  'bad flag': () => 'is neither true nor false',
  'nested value': () => 'is an object or a list. Name the part that you want, as in --column title=headline.main',
  'bad embedding': () => `is not a list of 1 to ${MAX_DIMENSION} numbers`,
  'shortened embedding': () => 'was shortened with "..." when it was printed. Export it as a list, as with tolist()',
  'embedding not finite': () => 'holds NaN, an infinity, a gap or text that is no number',
  'embedding of another length': (value) => value,
  'malformed row': (value) => value,
} satisfies Record<string, (value: string, settings: Settings) => string>;

/** Such a row may be in a form that only `rareForms` reads. */
export const RARE_FORM_REASONS: readonly Reason[] = [
  'bad time',
  'nested value',
  'bad embedding',
  'embedding not finite',
];

export const explainReason = (reason: Reason, value: string, settings: Settings): string =>
  EXPLANATIONS[reason](value, settings);

export interface Conversion {
  /** The value, or NULL where the cell has none or cannot be read. */
  readonly value: string;
  /** Conditions under which the row is refused. They may use the value, under its field's name. */
  readonly faults: readonly (readonly [condition: string, reason: Reason])[];
}

export interface ConversionOptions {
  readonly settings: Settings;
  /** Whether to try the rare ways to write a value too. DuckDB takes far longer to plan them. */
  readonly rareForms: boolean;
}

type Converter = (cell: string, field: Field, options: ConversionOptions) => Conversion;

const tooLong = (cell: string) => [`strlen(${cell}) > ${MAX_NAME_BYTES}`, 'value too long'] as const;
const nested = (cell: string) => [isNested(cell), 'nested value'] as const;
const isUnparsed = (cell: string, { name }: Field) => `${name} IS NULL AND ${hasValue(cell)}`;

/** A data frame writes the id 101 as 101.0 once one is missing, and Java writes 12345678 as 1.2345678E7. */
const wholeNumber = (cell: string): string => `CASE WHEN NOT contains(${cell}, '.') THEN ${cell}
  WHEN ends_with(${cell}, '.0') AND ${fullMatch(cell, String.raw`-?(0|[1-9]\d*)\.0`)} THEN left(${cell}, -2)
  WHEN contains(${cell}, 'E') AND ${fullMatch(cell, String.raw`[1-9]\.\d+E([7-9]|1[0-5])`)}
    THEN regexp_replace(TRY_CAST(${cell} AS DOUBLE)::VARCHAR, '\\.0$', '')
  ELSE ${cell} END`;

const idFaults = (cell: string): Conversion['faults'] => [
  tooLong(cell),
  nested(cell),
  [
    `CASE WHEN NOT ${startsWithDigit(cell)} THEN false
      WHEN (contains(${cell}, '+') OR contains(${cell}, 'E'))
        AND ${fullMatch(cell, String.raw`\d([.,]\d+)?[eE]\+\d\d|\d\.\d+E(1[6-9]|[2-9]\d)`)} THEN true
      WHEN ends_with(${cell}, '.0') THEN TRY_CAST(${cell} AS DOUBLE) >= ${2 ** 53} END`,
    'rounded id',
  ],
];

const text: Converter = (cell, field) => ({
  value: `CASE WHEN ${hasValue(cell, field)} THEN ${cell} END`,
  // A name in a headerless log may be anything.
  faults: field.realValues ? [] : [nested(cell)],
});

const CONVERTERS: Record<FieldType, Converter> = {
  id: (cell) => ({ value: `CASE WHEN ${hasValue(cell)} THEN ${wholeNumber(cell)} END`, faults: idFaults(cell) }),
  token: (cell) => ({
    value: `CASE WHEN ${hasValue(cell)} AND ${cell} <> '${NIL_UUID}' THEN ${wholeNumber(cell)} END`,
    faults: idFaults(cell),
  }),
  label: (cell, field) => ({
    value: `CASE WHEN ${hasValue(cell, field)} THEN nfc_normalize(${wholeNumber(cell)}) END`,
    // A referrer's URL is about to be replaced by its kind.
    faults: [
      tooLong(field.name === 'referrer' ? `CASE WHEN NOT contains(${cell}, '://') THEN ${cell} END` : cell),
      nested(cell),
    ],
  }),
  text,
  link: text,
  json: (cell) => ({ value: `nullif(${cell}, '')`, faults: [] }),
  time: (cell, field, { settings: { timezone, input }, rareForms }) => {
    const time = rareForms ? anyTime(cell, timezone, input.dateOrder) : commonTime(cell, timezone);
    return {
      value: `CASE WHEN ${isNoTime(cell)} THEN NULL ELSE coalesce(${field.isPast ? pastUnixTime(cell) : 'NULL'}, ${time}) END`,
      faults: [[`${isUnparsed(cell, field)} AND NOT ${isNoTime(cell)}`, 'bad time']],
    };
  },
  list: (cell, { name }, { settings }) => ({
    value: `CASE WHEN ${hasValue(cell)} THEN nullif([nfc_normalize(item) FOR item IN
      list_transform(${splitList(cell, settings.input.listSeparator)}, lambda item: trim(item))
      IF ${hasValue('item', { realValues: ['NA'] })}], []) END`,
    faults: [[`list_bool_or([${isNested('item')} FOR item IN ${name}])`, 'nested value']],
  }),
  flag: (cell, field) => ({
    value: `TRY_CAST(regexp_replace(${cell}, '\\.0$', '') AS BOOLEAN)`,
    faults: [[isUnparsed(cell, field), 'bad flag']],
  }),
  vector: (cell, { name }, { rareForms }) => ({
    value: rareForms ? vectorOf(cell) : `TRY_CAST(${cell} AS FLOAT[])`,
    faults: [
      [`${cell} IS NOT NULL AND coalesce(len(${name}), 0) NOT BETWEEN 1 AND ${MAX_DIMENSION}`, 'bad embedding'],
      [
        `CASE WHEN list_count(${name}) < len(${name}) THEN contains(${cell}::VARCHAR, '...') END`,
        'shortened embedding',
      ],
      [`list_count(${name}) < len(${name}) OR NOT isfinite(list_sum(${name}))`, 'embedding not finite'],
    ],
  }),
};

/**
 * Formats a float as a cell. A data frame stores integers as floats once one is missing, so a whole float is written as
 * an integer. One too large to be exact gets an exponent, so that it is refused as an id.
 */
export const floatAsText = (value: string, type: 'DOUBLE' | 'FLOAT'): string =>
  `CASE WHEN abs(${value}) >= ${2 ** (type === 'DOUBLE' ? 53 : 24)} AND isfinite(${value})
    THEN printf('%.${type === 'DOUBLE' ? 15 : 8}e', ${value})
    ELSE regexp_replace(${value}::VARCHAR, '\\.0$', '') END`;

/** SQL for the value in a cell, which may be wrapped in an object. */
export const contentOf = (cell: string, { type }: Field, { rareForms }: ConversionOptions): string =>
  rareForms ? unwrap(cell, type) : cell;

export const convert = (cell: string, field: Field, options: ConversionOptions): Conversion =>
  CONVERTERS[field.type](cell, field, options);
