/** The SQL that turns a source's cells into a staging table's rows. */
import { literal } from './database.ts';
import { type Column, type Filter, type Layout, providedFields } from './layout.ts';
import { isList } from './lists.ts';
import { isNested } from './nested.ts';
import { asciiNumber } from './numbers.ts';
import { ARTICLES, type Field } from './schemas.ts';
import { fullMatch, isAmong } from './sql.ts';
import {
  type Conversion,
  type ConversionOptions,
  contentOf,
  convert,
  hasValue,
  MAX_NAME_BYTES,
  type Reason,
} from './values.ts';

interface FieldValue extends Conversion {
  readonly field: Field;
  /** What a message quotes. */
  readonly cell: string;
}

const articleField = (name: string): Field => ARTICLES.fields.find((field) => field.name === name)!;

/** Either column may be absent, and `category` may hold a list. */
function categoryValues(columns: readonly Column[], options: ConversionOptions): FieldValue[] {
  const [one, many] = [articleField('category'), articleField('categories')];
  const [single, several] = [one, many].map(
    (field) => columns.find((column) => column.field === field)?.cell ?? 'NULL::VARCHAR',
  ) as [string, string];
  const isSeveral = isList(single, options.settings.input.listSeparator);
  const cell = `coalesce(${several}, CASE WHEN ${isSeveral} THEN ${single} END)`;
  const label = convert(single, one, options);
  return [
    { field: { ...many, name: 'category_list' }, cell, value: cell, faults: [] },
    { field: many, cell, ...convert('category_list', many, options) },
    {
      field: one,
      cell: single,
      value: `coalesce(CASE WHEN NOT ${isSeveral} THEN ${label.value} END, categories[1])`,
      faults: [[`strlen(category) > ${MAX_NAME_BYTES}`, 'value too long']],
    },
  ];
}

/** A JSON object of the site's own columns, typed alike in every format. A cell that is empty or not plain is null. */
function ownFields(columns: readonly Column[]): string {
  const asJson = ({ cell }: Column) => `CASE
    WHEN NOT ${hasValue(cell)} OR strlen(${cell}) > ${MAX_NAME_BYTES} OR ${isNested(cell)} THEN NULL
    WHEN starts_with(${cell}, '[') AND json_valid(${cell}) THEN NULL
    WHEN lower(${cell}) IN ('true', 'false') THEN lower(${cell})::JSON
    WHEN ${fullMatch(cell, String.raw`-?(0|[1-9]\d{0,14})(\.0|\.\d{0,5}[1-9])?`)} THEN regexp_replace(${cell}, '\\.0$', '')::JSON
    ELSE to_json(${cell}) END`;
  const parts = columns.filter(({ isPart }) => isPart);
  const own = `list_transform([[${parts.map(asJson)}]::JSON[]], lambda cells:
    CASE WHEN list_count(cells) > 0 THEN to_json(map([${parts.map(({ name }) => literal(name))}]::VARCHAR[], cells)) END)[1]`;
  const given = columns.find(({ isPart }) => !isPart)?.cell;
  if (!given) return own;
  return `CASE WHEN starts_with(${given}, '{') AND ${given} <> '{}' AND json_valid(${given})
    THEN json_merge_patch(${given}, coalesce(${own}, '{}')) ELSE ${own} END`;
}

function fieldValues(layout: Layout, options: ConversionOptions): FieldValue[] {
  const { columns } = layout;
  const hasCategories = providedFields(layout).includes('categories');
  const values = [...new Set(columns.map(({ field }) => field))].flatMap((field): FieldValue[] => {
    const own = columns.filter((column) => column.field === field);
    if (hasCategories && field.name.startsWith('categor')) return [];
    if (field.name === 'fields') return [{ field, cell: 'NULL', value: ownFields(own), faults: [] }];
    if (!own[0]!.isPart) return [{ field, cell: own[0]!.cell, ...convert(own[0]!.cell, field, options) }];
    const cell = `[${own.map(({ cell }) => cell)}]`;
    const numbers = options.rareForms
      ? `[replace(${asciiNumber('part::VARCHAR')}, ',', '.') FOR part IN ${cell}]`
      : cell;
    return [{ field, cell, ...convert(numbers, field, { ...options, rareForms: false }) }];
  });
  return hasCategories ? [...values, ...categoryValues(columns, options)] : values;
}

function fails({ cell, values, isNegated }: Filter): string {
  // A data frame writes 200 as 200.0, and true as True.
  const spellings = values.flatMap((value) => {
    if (/^-?\d+$/.test(value)) return [value, `${value}.0`];
    return /^(true|false)$/i.test(value) ? (/^t/i.test(value) ? TRUE : FALSE) : [value];
  });
  return `${isNegated ? '' : 'NOT '}${isAmong(`coalesce(${cell}, '')`, spellings)}`;
}

const TOTALS = ['total', 'totals', 'total:', 'grand total'];
const TRUE = ['true', 'True', 'TRUE'];
const FALSE = ['false', 'False', 'FALSE'];

/** Why a row that is not at fault is left out, or NULL. Any export has events with no page, or with no cookie. */
function leftOut({ schema, columns, filters, preset }: Layout): string {
  const lacks = (...names: string[]) =>
    columns
      .filter(({ field }) => names.includes(field.name))
      .map(({ cell }) => `NOT coalesce(${hasValue(cell)}, false)`)
      .join(' AND ');
  // A spreadsheet sums numbers, so its totals row has no text, and a vector only where that is in columns.
  const isSummed = schema.kind === 'articles' || columns.some(({ isPart }) => isPart);
  const isTotals = `${isAmong('lower(cell_article_id)', TOTALS)} AND ${lacks('title', 'body', 'url') || 'true'}`;
  const reasons = [
    ...(isSummed && schema.kind !== 'clicks' ? [[isTotals, 'totals row']] : []),
    ...filters.map((filter) => [fails(filter), filter.reason]),
    ...(schema.eventLog ? [] : [[`${preset ? '' : `cell_article_id <> '' AND `}${lacks('article_id')}`, 'no article']]),
    ...(preset ? [[lacks('user_id', 'session_id'), 'no reader']] : []),
  ];
  return `CASE WHEN fault IS NOT NULL THEN NULL::VARCHAR
    ${reasons.map(([condition, reason]) => `WHEN ${condition} THEN '${reason}'`).join('\n')} END`;
}

/** Files that were joined end to end repeat their header. */
function isHeader({ columns }: Layout): string {
  const named = columns.filter(
    ({ field, keys, constant, isPart }) =>
      field.type !== 'vector' && keys.length === 1 && constant === undefined && !isPart,
  );
  return named.map(({ cell, name }) => `${cell} IS NOT DISTINCT FROM ${literal(name)}`).join(' AND ') || 'false';
}

/**
 * SQL that converts and checks `rows`. A row's `problem` is its reason, fields and value, or NULL if it is valid. A row
 * with a `left_out` reason is neither converted nor checked.
 */
export function checkedRows(rows: string, file: string, layout: Layout, given: ConversionOptions): string {
  const options = layout.preset?.isUtc ? { ...given, settings: { ...given.settings, timezone: 'UTC' } } : given;
  const values = fieldValues(layout, options);
  const present = providedFields(layout);
  const problem = (condition: string, reason: Reason, fields: readonly string[], value: string) =>
    `WHEN ${condition} THEN json_object('reason', '${reason}', 'fields', [${fields.map(literal)}], 'value', ${value})`;
  const quoted = (group: readonly string[]) =>
    `left(${values.find(({ field }) => group.includes(field.name))!.cell}::VARCHAR, 200)`;
  const checks = [
    problem('fault IS NOT NULL', 'malformed row', [], 'fault'),
    'WHEN left_out IS NOT NULL THEN NULL',
    ...values.flatMap(({ field, cell, faults }) =>
      faults.map(([condition, reason]) =>
        problem(
          condition,
          reason,
          field.name === 'categories' ? ['category', field.name] : [field.name],
          `left(${cell}::VARCHAR, 200)`,
        ),
      ),
    ),
    ...layout.schema.required.map((group) =>
      problem(
        `coalesce(${group.filter((name) => present.includes(name))}) IS NULL`,
        'missing value',
        group,
        quoted(group),
      ),
    ),
  ];
  const cells = [...layout.columns, ...layout.filters].map(({ cell, field, constant, isPart }) => {
    if (constant !== undefined) return `${literal(constant)} AS ${cell}`;
    return `${isPart ? cell : contentOf(cell, field, options)} AS ${cell}`;
  });
  // Only within a CASE does DuckDB stop at the first cell that differs from the header's.
  const read = `
    SELECT ${cells}, ${file} AS source_file, source_row, fault FROM (${rows})
    WHERE CASE WHEN fault IS NOT NULL THEN true WHEN blank OR ${isHeader(layout)} THEN false ELSE true END`;
  // One select for each value, since a later one may refer to it.
  const converted = values.reduce(
    (inner, { field, value }) =>
      `SELECT *, CASE WHEN left_out IS NULL THEN ${value} END AS ${field.name} FROM (${inner})`,
    `SELECT *, ${leftOut(layout)} AS left_out FROM (${read})`,
  );
  return `SELECT ${present}, source_file, source_row, left_out, CASE ${checks.join('\n')} END AS problem FROM (${converted})`;
}
