/** Works out which of a file's columns holds which field. */
import { InputError } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import { ARTICLES, CLICKS, EMBEDDINGS, type Field, type Schema } from './schemas.ts';

/** A field, and the name and position of the column that holds it. */
export interface Column {
  readonly field: Field;
  readonly name: string;
  readonly index: number;
}

/** An assignment of column names to the fields of a schema. */
export interface Layout {
  readonly schema: Schema;
  readonly names: readonly string[];
  readonly columns: readonly Column[];
  /** Groups of required fields that have no column. */
  readonly missing: readonly (readonly string[])[];
}

type Mapping = Settings['input']['columns'];

const MAX_COLUMNS = 10_000;

/** `Article ID`, `articleId` and `article_id` are one name. */
const normalizeName = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[\s_.-]/g, '');

const mappedName = (mapping: Mapping, schema: Schema, field: Field): string | undefined =>
  mapping[`${schema.kind}.${field.name}`] ?? mapping[field.name];

export function checkMapping(mapping: Mapping): void {
  const schemas = [CLICKS, ARTICLES, EMBEDDINGS];
  const known = schemas.flatMap(({ kind, fields }) => fields.flatMap(({ name }) => [name, `${kind}.${name}`]));
  const unknown = Object.keys(mapping).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  const lists = schemas.map(({ kind, fields }) => `  ${kind}: ${fields.map(({ name }) => name).join(', ')}`);
  throw new InputError(
    `--column ${unknown}=${mapping[unknown]}: the name before "=" must be one of these.\n${lists.join('\n')}`,
  );
}

function matchColumns(names: readonly string[], schema: Schema, mapping: Mapping): Layout {
  const normalized = names.map(normalizeName);
  const find = (name?: string) => {
    if (name === undefined) return -1;
    return names.includes(name) ? names.indexOf(name) : normalized.indexOf(normalizeName(name));
  };
  const mapped = schema.fields.map((field) => find(mappedName(mapping, schema, field)));
  const columns = schema.fields.flatMap((field, position) => {
    const unclaimed = [find(field.name), find(field.alias)].filter((index) => !mapped.includes(index));
    const index = [mapped[position]!, ...unclaimed].find((index) => index >= 0);
    return index === undefined ? [] : [{ field, index, name: names[index]! }];
  });
  const missing = schema.required.filter((group) => !columns.some(({ field }) => group.includes(field.name)));
  return { schema, names, columns, missing };
}

/** Picks the header and schema that match the most columns. The first wins a tie. */
export function bestLayout(headers: readonly (readonly string[])[], schemas: readonly Schema[], mapping: Mapping) {
  const layouts = headers.flatMap((names) => schemas.map((schema) => matchColumns(names, schema, mapping)));
  const score = ({ columns, missing, names }: Layout) =>
    columns.length > 0 ? 2 * columns.length + Number(missing.length === 0) : -1 / names.length;
  return layouts.reduce((best, layout) => (score(layout) > score(best) ? layout : best));
}

/** Throws if a required column is missing, or if two columns match the same field. */
export function checkLayout(path: string, { schema, names, columns, missing }: Layout, mapping: Mapping): void {
  if (names.length > MAX_COLUMNS) throw new InputError(`${path}: has more than ${MAX_COLUMNS} columns.`);
  const shown = names.slice(0, 60).map((name) => JSON.stringify(name.slice(0, 60)));
  const found = `The columns found are ${shown.join(', ')}${names.length > shown.length ? ' and more' : ''}.`;

  for (const field of schema.fields) {
    const wanted = mappedName(mapping, schema, field);
    if (wanted !== undefined && !columns.some((column) => column.field === field))
      throw new InputError(`${path}: no column is named "${wanted}" (--column ${field.name}=${wanted}). ${found}`);
  }
  if (missing.length > 0) {
    const looksLikeLfm = names.length === 5 && names.every((name) => /^\d+$/.test(name));
    throw new InputError(
      `${path}: ${schema.kind} need a column for ${missing.map((group) => group.join(' or ')).join(', and for ')}. ` +
        `${found}\nSay which it is with --column ${missing[0]![0]}=NAME` +
        `${looksLikeLfm ? ', or use --format lfm-1b if this is that data set' : ''}.`,
    );
  }
  for (const { field, name, index } of columns) {
    const isExplicit = name === mappedName(mapping, schema, field);
    const duplicate = names.find(
      (other, position) =>
        position !== index && (isExplicit ? other === name : normalizeName(other) === normalizeName(name)),
    );
    if (duplicate === undefined) continue;
    const fix = duplicate === name ? 'Rename one.' : `Choose with --column ${field.name}=NAME.`;
    throw new InputError(`${path}: both "${name}" and "${duplicate}" could be ${field.name}. ${fix}`);
  }
}
