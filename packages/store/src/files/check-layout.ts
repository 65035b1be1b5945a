/** Says why a file's columns will not do, and what to do about it. */
import { InputError } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import { conditionsOn, mappedName, normalizeName } from './columns.ts';
import type { Layout } from './layout.ts';
import { ARTICLES, CLICKS, EMBEDDINGS } from './schemas.ts';

const MAX_COLUMNS = 10_000;

export function checkMapping(mapping: Settings['input']['columns']): void {
  const schemas = [CLICKS, ARTICLES, EMBEDDINGS];
  const known = schemas.flatMap(({ kind, fields }) => fields.flatMap(({ name }) => [name, `${kind}.${name}`]));
  const unknown = Object.keys(mapping).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  const lists = schemas.map(({ kind, fields }) => `  ${kind}: ${fields.map(({ name }) => name).join(', ')}`);
  throw new InputError(
    `--column ${unknown}=${mapping[unknown]}: the name before "=" must be one of these.\n${lists.join('\n')}`,
  );
}

export function listNames(names: readonly string[]): string {
  const shown = names.slice(0, 60).map((name) => JSON.stringify(name.slice(0, 60)));
  return `${shown.join(', ')}${names.length > shown.length ? ' and more' : ''}`;
}

/**
 * Throws if a column that is required or was asked for is missing, or if two columns match the same field. `advice`
 * is a further sentence on how this format's columns can be named.
 */
export function checkLayout(path: string, layout: Layout, input: Settings['input'], advice = ''): void {
  const { schema, names, columns, filters, missing } = layout;
  if (names.length > MAX_COLUMNS) throw new InputError(`${path}: has more than ${MAX_COLUMNS} columns.`);
  const found = `The columns found are ${listNames(names)}.`;

  for (const field of schema.fields) {
    const wanted = mappedName(input, schema, field);
    if (wanted !== undefined && !columns.some((column) => column.field === field && !column.isPart))
      throw new InputError(`${path}: no column is named "${wanted}" (--column ${field.name}=${wanted}). ${found}`);
  }
  if (missing.length > 0)
    throw new InputError(
      `${path}: ${schema.kind} need a column for ${missing.map((group) => group.join(' or ')).join(', and for ')}. ` +
        `${found}\nSay which it is with --column ${missing[0]![0]}=NAME. ${advice}`.trimEnd(),
    );
  for (const { column } of conditionsOn(input, schema))
    if (!filters.some(({ name }) => normalizeName(name) === normalizeName(column)))
      throw new InputError(
        `${path}: no column is named "${column}" (--where). ${found}\n` +
          `To filter only one kind of file, write it as in --where ${schema === CLICKS ? 'articles' : 'clicks'}.${column}=VALUE.`,
      );
  for (const { field, name, index, keys, constant, isPart } of columns) {
    if (keys.length > 1 || constant !== undefined || (isPart && field.type !== 'vector')) continue;
    const isExact = isPart || name === mappedName(input, schema, field);
    const duplicate = names.find(
      (other, position) =>
        position !== index && (isExact ? other === name : normalizeName(other) === normalizeName(name)),
    );
    if (duplicate === undefined) continue;
    const fix = duplicate === name ? 'Rename one.' : `Choose with --column ${field.name}=NAME.`;
    throw new InputError(`${path}: both "${name}" and "${duplicate}" could be ${field.name}. ${fix}`);
  }
}
