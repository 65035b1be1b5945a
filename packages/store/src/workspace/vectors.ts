/**
 * Stored vectors: Parquet with `article_id`, `embedding`, and a `source_hash` of what the vector was made from.
 *
 * The files are plain-encoded and not compressed, with one page to a column chunk. A page ends with its values, so a
 * vector can be read straight from its offset. A query would decode a whole row group for each one.
 */
import { closeSync, openSync, readSync } from 'node:fs';
import { type EmbeddingTable, embeddingTable } from '@nextread/shared/arrow';
import { type Database, literal, pathLiteral } from '../files/database.ts';
import { currentEmbeddings } from '../files/embeddings.ts';
import { INGEST_ORDER } from '../files/sql.ts';
import type { Part, Space } from './manifest.ts';
import { compact, noRows, readParts } from './parts.ts';
import type { Workspace } from './workspace.ts';

/** The longest vector with which a row group still fits in one of DuckDB's pages. */
export const MAX_STORED_DIMENSION = 4096;
const LARGE_PART = 16_000;

/** A part that has been written, and has no batch yet. */
export type VectorFile = Omit<Part, 'batch'>;

/** A relation of the rows of `parts`, with each one's part as `source_file` and its index there as `source_row`. */
function vectorRows(workspace: Workspace, parts: readonly Part[]): string {
  if (parts.length === 0)
    return noRows('article_id VARCHAR, embedding FLOAT[], source_hash UBIGINT, source_file INTEGER, source_row BIGINT');
  return `(SELECT *, file_index::INTEGER AS source_file, file_row_number AS source_row FROM ${readParts(workspace, parts)})`;
}

/** A relation with each article's current vector. */
export const storedVectors = (workspace: Workspace, { parts }: Pick<Space, 'parts'>): string =>
  currentEmbeddings(vectorRows(workspace, parts));

/** The same without `embedding`, for the articles whose ids the relation `ids` holds. */
export const vectorIndex = (workspace: Workspace, { parts }: Pick<Space, 'parts'>, ids: string): string => `(
  SELECT article_id, max(source_file) AS source_file, arg_max(source_row, ${INGEST_ORDER}) AS source_row,
    arg_max_null(source_hash, ${INGEST_ORDER}) AS source_hash
  FROM ${vectorRows(workspace, parts)} SEMI JOIN (FROM ${ids}) USING (article_id) GROUP BY article_id)`;

/** Writes a relation with the three stored columns, and counts its rows. */
export const writeVectors = (database: Database, vectors: string, path: string): Promise<number> =>
  database.run(`COPY (SELECT article_id, embedding::FLOAT[] AS embedding, source_hash FROM ${vectors}) TO ${literal(path)}
    (FORMAT parquet, PARQUET_VERSION v1, COMPRESSION uncompressed, DICTIONARY_SIZE_LIMIT 0, ROW_GROUP_SIZE 2048)`);

/** Has `write` make a file of vectors and count them. */
export async function storeVectors(
  workspace: Workspace,
  write: (path: string) => Promise<number>,
): Promise<VectorFile> {
  let rows = 0;
  const stored = await workspace.store('vectors', async (path) => {
    rows = await write(path);
  });
  return { ...stored, rows };
}

/** `space` with `files` as its next batch. The caller has the `vectors` lock. */
export async function addVectors(workspace: Workspace, space: Space, files: readonly VectorFile[]): Promise<Space> {
  const batch = space.batches;
  const asParts = (files: readonly VectorFile[]) =>
    files.filter(({ rows }) => rows > 0).map((file) => ({ ...file, batch }));
  const fresh = asParts(files);
  if (fresh.length === 0) return space;
  const parts = await compact(workspace, [...space.parts, ...fresh], LARGE_PART, async (some, all) => {
    // The merged part comes last, so it must hold no row that another has replaced.
    const ordered = all.filter((part) => some.includes(part));
    const rows = vectorRows(workspace, ordered);
    const partIndexes = `[${ordered.map((part) => all.indexOf(part))}]`;
    const current = `(FROM ${rows} AS rows SEMI JOIN ${vectorIndex(workspace, { parts: all }, rows)} AS current
      ON rows.article_id = current.article_id AND ${partIndexes}[rows.source_file + 1] = current.source_file)`;
    return asParts([await storeVectors(workspace, (path) => writeVectors(workspace.database, current, path))]);
  });
  return { ...space, parts, batches: batch + 1 };
}

/** The vectors of the articles whose ids the relation `ids` holds, in order of id, if they came in batch `since` or later. */
export async function findVectors(workspace: Workspace, space: Space, ids: string, since = 0): Promise<EmbeddingTable> {
  const { dimension } = space;
  const parts = space.parts.filter(({ batch }) => batch >= since);
  if (parts.length === 0) return embeddingTable([], new Float32Array(0), dimension);
  const { json } = await workspace.database.one<{ json: string | null }>(`
    SELECT to_json(list((article_id, source_file, source_row)::STRUCT(id VARCHAR, part INTEGER, "row" BIGINT) ORDER BY article_id)) AS json
    FROM ${vectorIndex(workspace, { parts }, ids)}`);
  const found: { id: string; part: number; row: number }[] = JSON.parse(json ?? '[]');

  const vectors = new Float32Array(found.length * dimension);
  const size = dimension * vectors.BYTES_PER_ELEMENT;
  const paths = new Map([...new Set(found.map(({ part }) => part))].map((at) => [at, workspace.pathOf(parts[at]!)]));
  const groups = await rowGroups(workspace.database, [...paths.values()]);
  for (const [at, path] of paths) {
    const ofFile = groups.filter((group) => group.path === path);
    const descriptor = openSync(path, 'r');
    try {
      for (const [index, { part, row }] of found.entries()) {
        if (part === at) readSync(descriptor, vectors, index * size, size, offsetOf(ofFile, row, dimension));
      }
    } finally {
      closeSync(descriptor);
    }
  }
  return embeddingTable(
    found.map(({ id }) => id),
    vectors,
    dimension,
  );
}

/** The ids of a part's vectors, in order and some at a time, each with the offset of its vector in the file. */
export async function* vectorOffsets(
  workspace: Workspace,
  { dimension }: Space,
  part: Part,
): AsyncGenerator<{ id: string; offset: number }[]> {
  const groups = await rowGroups(workspace.database, [workspace.pathOf(part)]);
  const sql = `SELECT article_id FROM ${readParts(workspace, [part])} ORDER BY file_row_number`;
  let row = 0;
  for await (const chunk of workspace.database.chunks(sql))
    yield (chunk.getColumnValues(0) as string[]).map((id) => ({ id, offset: offsetOf(groups, row++, dimension) }));
}

/** The vectors of up to `count` articles. The sample is arbitrary, but the same every time. */
export function sampleVectors(workspace: Workspace, space: Space, count: number): Promise<EmbeddingTable> {
  const ids = `(SELECT article_id FROM ${storedVectors(workspace, space)} ORDER BY md5(article_id) LIMIT ${count})`;
  return findVectors(workspace, space, ids);
}

/** Where a row group's rows, and its vectors' bytes, end. */
interface RowGroup {
  readonly path: string;
  readonly endRow: number;
  readonly endByte: number;
}

/** `groups` are those of one file. */
function offsetOf(groups: readonly RowGroup[], row: number, dimension: number): number {
  const { endRow, endByte } = groups.find((group) => row < group.endRow)!;
  return endByte - (endRow - row) * dimension * Float32Array.BYTES_PER_ELEMENT;
}

async function rowGroups(database: Database, paths: readonly string[]): Promise<RowGroup[]> {
  if (paths.length === 0) return [];
  return database.all(`
    SELECT file_name AS path, data_page_offset + total_compressed_size AS "endByte",
      sum(row_group_num_rows) OVER (PARTITION BY file_name ORDER BY row_group_id) AS "endRow"
    FROM parquet_metadata([${paths.map(pathLiteral)}]) WHERE column_id = 1 ORDER BY file_name, row_group_id`);
}
