/** What the stored tables have in common. */
import { literal, pathLiteral } from '../files/database.ts';
import type { Part, StoredFile } from './manifest.ts';
import type { Workspace } from './workspace.ts';

/** This many parts of about one size are merged, so a row is rewritten once for each eightfold growth. */
const MERGED_AT_ONCE = 8;

/** SQL for whether a stored row was posted to the server. Such a batch numbers its rows upwards to -1. */
export const IS_POSTED = 'source_row < 0';

export const rowsIn = (parts: readonly { readonly rows: number }[]): number =>
  parts.reduce((sum, { rows }) => sum + rows, 0);

/** What it takes to query the stored tables. */
export type Tables = Pick<Workspace, 'manifest' | 'pathOf'>;

/** A table function over `parts`, of which there is at least one. Older parts may lack the newer columns. */
export const readParts = (tables: Tables, parts: readonly StoredFile[]): string =>
  `read_parquet([${parts.map((part) => pathLiteral(tables.pathOf(part)))}], hive_partitioning = false, union_by_name = true)`;

/** A relation with no rows and the columns of `definitions`, written as for CREATE TABLE. */
export const noRows = (definitions: string): string => `(SELECT unnest(NULL::STRUCT(${definitions})) WHERE false)`;

/** A relation with the one column `article_id`. An id that is not valid Unicode cannot be stored, and is left out. */
export function idList(ids: Iterable<string>): string {
  const json = JSON.stringify([...ids].filter((id) => !/\p{Surrogate}/u.test(id)));
  return `(SELECT unnest(from_json(${literal(json)}, '["VARCHAR"]')) AS article_id)`;
}

/** The parts that are due to become one, if any are. One with `large` rows or more is left alone. */
export function partsToMerge<Kind extends { readonly rows: number }>(parts: readonly Kind[], large: number): Kind[] {
  const tierOf = ({ rows }: Kind) => Math.floor(Math.log(large / rows) / Math.log(MERGED_AT_ONCE));
  const small = parts.filter(({ rows }) => rows < large).sort((a, b) => a.rows - b.rows);
  const tiers = small.map((part) => small.filter((other) => tierOf(other) === tierOf(part)));
  return tiers.find((tier) => tier.length >= MERGED_AT_ONCE) ?? [];
}

/** `parts` after every merge that is due. A merged part comes last. */
export async function compact<Kind extends Part>(
  workspace: Workspace,
  parts: readonly Kind[],
  large: number,
  merge: (some: readonly Kind[], all: readonly Kind[]) => Promise<Kind[]>,
): Promise<readonly Kind[]> {
  const some = partsToMerge(parts, large);
  if (some.length === 0) return parts;
  // Damage that a merge copied would get a valid checksum, and the file that showed it would be deleted.
  await workspace.verify(some);
  const merged = await merge(some, parts);
  return compact(workspace, [...parts.filter((part) => !some.includes(part)), ...merged], large, merge);
}
