import type { Field, Schema } from './schemas.ts';

/** A place in each row of a file, and the field that it fills. */
export interface Column {
  readonly field: Field;
  /** What the user calls it. */
  readonly name: string;
  /** The name of a top-level column, and then the keys that lead to a value nested in it. */
  readonly keys: readonly string[];
  /** The top-level column's position. */
  readonly index: number;
  /** The name under which a source gives its text. */
  readonly cell: string;
  /** Set for a partition key, which has one value for the whole file. */
  readonly constant?: string;
  /** Set where the field is made of several columns: an embedding's numbers, or an article's `fields`. */
  readonly isPart?: boolean;
}

/** A row is left out for `reason` unless the column holds one of `values` or, if `isNegated`, none of them. */
export interface Filter extends Column {
  readonly values: readonly string[];
  readonly isNegated: boolean;
  readonly reason: string;
}

/** An assignment of a file's columns to the fields of a schema. */
export interface Layout {
  readonly schema: Schema;
  /** The file's own top-level columns. */
  readonly names: readonly string[];
  readonly columns: readonly Column[];
  readonly filters: readonly Filter[];
  /** Groups of required fields that have no column. */
  readonly missing: readonly (readonly string[])[];
  /** Set for a known export of page views. */
  readonly preset?: Preset;
}

/** The columns and filters that a known export of page views needs, which the user's own overrule. */
export interface Preset {
  /** The export is recognised by these columns. */
  readonly signature: readonly string[];
  /** For each field, the columns that may hold it. The first that the file has is used. */
  readonly columns: Readonly<Record<string, readonly string[]>>;
  readonly filters: readonly { readonly column: string; readonly values: readonly string[]; readonly reason: string }[];
  /** Whether a time with no offset is in UTC, whatever the site's zone. */
  readonly isUtc?: boolean;
}

/** The columns that a source must read from its file. */
export const storedColumns = ({ columns, filters }: Layout): Column[] =>
  [...columns, ...filters].filter(({ constant }) => constant === undefined);

/** The names of the fields that a file gives. `category` and `categories` are filled from each other. */
export function providedFields({ schema, columns }: Layout): string[] {
  const names = columns.map(({ field }) => field.name);
  const categories = ['category', 'categories'];
  return [
    ...new Set([
      ...names,
      ...(schema.kind === 'articles' && categories.some((name) => names.includes(name)) ? categories : []),
    ]),
  ];
}
