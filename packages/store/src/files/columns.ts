/** Works out which of a file's columns holds which field. */
import type { Settings } from '@nextread/shared/settings';
import type { Column, Filter, Layout, Preset } from './layout.ts';
import { partitionKeys } from './paths.ts';
import { PRESETS, USER_AGENT } from './presets.ts';
import { ARTICLES, CLICKS, EMBEDDINGS, type Field, type Schema } from './schemas.ts';

type Input = Settings['input'];
type Position = Pick<Column, 'name' | 'keys' | 'index' | 'constant'>;

/** An article file's further columns are ignored. */
const MAX_OWN_FIELDS = 100;
/** The row numbers that data frames write, and vectors. */
const NOT_A_FIELD = /^(|index|Unnamed: \d+|__index_level_\d+__|embeddings?)$/;
const FILTERED: Field = { name: 'filtered', type: 'token' };

/** `Article ID`, `articleId` and `article_id` are one name. */
export const normalizeName = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[\s_.-]/g, '');

export const mappedName = ({ columns }: Input, schema: Schema, field: Field): string | undefined =>
  columns[`${schema.kind}.${field.name}`] ?? columns[field.name];

/** The conditions of `input.where` on files of `schema`. Those on one column and with one operator are merged. */
export function conditionsOn({ where }: Input, schema: Schema) {
  const conditions = new Map<string, { column: string; isNegated: boolean; values: string[] }>();
  for (const text of where) {
    const [, kind = schema.kind, column, not, value] = text.match(
      /^(?:(clicks|articles|embeddings)\.)?(.+?)(!?)=(.*)$/s,
    )!;
    if (kind !== schema.kind) continue;
    const values = [...(conditions.get(`${not}=${column}`)?.values ?? []), value!];
    conditions.set(`${not}=${column}`, { column: column!, isNegated: not === '!', values });
  }
  return [...conditions.values()];
}

/** A file's columns and then its partition keys, for looking up by name. */
class Header {
  readonly all: readonly Position[];
  readonly #normalized: readonly string[];

  constructor(path: string, names: readonly string[]) {
    const partitions = [...partitionKeys(path)].map(([name, constant]) => ({ name, constant }));
    this.all = [...names.map((name) => ({ name })), ...partitions].map((column, index) => ({
      ...column,
      keys: [column.name],
      index,
    }));
    this.#normalized = this.all.map(({ name }) => normalizeName(name));
  }

  named(name: string): Position | undefined {
    return this.all.find((column) => column.name === name) ?? this.all[this.#normalized.indexOf(normalizeName(name))];
  }

  /** As `named`, but `a.b` and `a[0]` may also be paths into the column `a`. */
  at(name: string): Position | undefined {
    const [first, ...rest] = name.replace(/\[(\d+)\]/g, '.$1').split('.');
    const root = rest.length > 0 && !this.all.some((column) => column.name === name) && this.named(first!);
    return root && root.constant === undefined
      ? { name, keys: [root.name, ...rest], index: root.index }
      : this.named(name);
  }
}

/** The longest run of columns that are numbered from 0 or 1, such as `dim_0`, `dim_1` and so on. */
function numberedColumns(columns: readonly Position[]): Position[] {
  const runs = new Map<string, Position[]>();
  for (const column of columns) {
    const [, prefix, number] = column.name.match(/^(\D*)(\d{1,5})$/) ?? [];
    if (prefix === undefined) continue;
    runs.getOrInsert(prefix, [])[Number(number)] = column;
  }
  const whole = [...runs.values()].map((run) => [...run].slice(run[0] ? 0 : 1)).filter((run) => run.every(Boolean));
  return whole.reduce((longest, run) => (run.length > Math.max(longest.length, 1) ? run : longest), []);
}

/** The columns that together make an embedding, or an article's `fields`. */
function partsOf(header: Header, schema: Schema, columns: readonly Column[]): Column[] {
  const unused = header.all.filter(({ index }) =>
    columns.every((column) => column.index !== index || column.field.type === 'json'),
  );
  const asParts = (positions: readonly Position[], name: string) => {
    const field = schema.fields.find((field) => field.name === name)!;
    return positions.map((position, at) => ({ ...position, field, cell: `part_${at}`, isPart: true }));
  };
  if (schema === EMBEDDINGS && !columns.some(({ field }) => field.type === 'vector'))
    return asParts(numberedColumns(unused), 'embedding');
  if (schema !== ARTICLES) return [];
  const own = unused.filter((column) => !NOT_A_FIELD.test(column.name)).slice(0, MAX_OWN_FIELDS);
  const distinct = own.filter(({ name }, at) => own.findIndex((column) => column.name === name) === at);
  return asParts(
    distinct.sort((a, b) => (a.name < b.name ? -1 : 1)),
    'fields',
  );
}

function filtersOf(header: Header, schema: Schema, input: Input, preset?: Preset): Filter[] {
  const own = conditionsOn(input, schema).map((condition) => ({ ...condition, reason: 'filtered out' }));
  const usual = (preset?.filters ?? []).filter(({ column }) =>
    own.every((condition) => condition.isNegated || normalizeName(condition.column) !== normalizeName(column)),
  );
  return [...usual, ...own].flatMap(({ column, ...filter }, at) => {
    const position = header.at(column);
    return position ? [{ isNegated: false, ...filter, ...position, field: FILTERED, cell: `filter_${at}` }] : [];
  });
}

function matchColumns(header: Header, names: readonly string[], schema: Schema, input: Input): Layout {
  const preset =
    schema === CLICKS && !header.named('article_id')
      ? PRESETS.find(({ signature }) => signature.every((name) => header.named(name)))
      : undefined;
  const mapped = schema.fields.map((field) => {
    const name = mappedName(input, schema, field);
    return name === undefined ? undefined : header.at(name);
  });
  const isFree = (position?: Position) =>
    position && !mapped.some((other) => other?.index === position.index && position.keys.length === 1);
  const columns = [...schema.fields, ...(preset?.columns.user_agent ? [USER_AGENT] : [])].flatMap((field, at) => {
    const usual = [
      ...(preset?.columns[field.name] ?? []).map((name) => header.at(name)),
      ...[field.name, ...(field.aliases ?? [])].map((name) => header.named(name)),
    ];
    const position = mapped[at] ?? usual.find(isFree);
    return position ? [{ ...position, field, cell: `cell_${field.name}` }] : [];
  });
  columns.push(...partsOf(header, schema, columns));
  const missing = schema.required.filter((group) => !columns.some(({ field }) => group.includes(field.name)));
  return { schema, names, columns, filters: filtersOf(header, schema, input, preset), missing, preset };
}

/** The number of fields that were found by name. */
export const matchedFields = ({ columns }: Layout): number =>
  new Set(columns.filter(({ field, isPart }) => !isPart || field.type === 'vector').map(({ field }) => field)).size;

/** Picks the header and schema that match the most fields. The first wins a tie. */
export function bestLayout(
  path: string,
  headers: readonly (readonly string[])[],
  schemas: readonly Schema[],
  input: Input,
): Layout {
  const layouts = headers.flatMap((names) => {
    const header = new Header(path, names);
    return schemas.map((schema) => matchColumns(header, names, schema, input));
  });
  const score = (layout: Layout) =>
    matchedFields(layout) > 0
      ? 2 * matchedFields(layout) + Number(layout.missing.length === 0)
      : -1 / layout.names.length;
  return layouts.reduce((best, layout) => (score(layout) > score(best) ? layout : best));
}
