import type { DuckDBListVector } from '@duckdb/node-api';
import { type EmbeddingTable, embeddingTable } from '@nextread/shared/arrow';
import type { Settings } from '@nextread/shared/settings';
import { Database } from './database.ts';
import { findFiles } from './paths.ts';
import { EMBEDDINGS } from './schemas.ts';
import { INGEST_ORDER } from './sql.ts';
import { type Staged, stageFiles } from './stage.ts';
import { afterDropping, checkNotEmpty, type ReadSummary } from './summary.ts';

export { writeEmbeddings } from './embeddings-file.ts';

/** Reads embedding files into a table of finite vectors of one length, which may have several rows for an id. */
export async function stageEmbeddings(
  database: Database,
  paths: readonly string[],
  settings: Settings,
): Promise<Staged> {
  return (await stageFiles(database, findFiles(paths), [EMBEDDINGS], settings))[0]!;
}

/** A subquery with the latest ingested row for each id in the relation `rows`. */
export const currentEmbeddings = (rows: string): string => `(
  FROM ${rows} SEMI JOIN (
    SELECT article_id, max(source_file) AS source_file, arg_max(source_row, ${INGEST_ORDER}) AS source_row
    FROM ${rows} GROUP BY article_id
  ) USING (article_id, source_file, source_row))`;

/** The length of the vectors in a relation, or 0 if it has none. */
export async function dimensionOf(database: Database, embeddings: string): Promise<number> {
  const [first] = await database.all<{ length: number }>(`SELECT len(embedding) AS length FROM ${embeddings} LIMIT 1`);
  return first?.length ?? 0;
}

/** The rows of a relation with one `article_id` and `embedding` for each article, in order of id. */
async function embeddingsOf(database: Database, embeddings: string): Promise<EmbeddingTable> {
  // Only the ids are sorted. Each vector is then copied to its row.
  const ids: string[] = [];
  for await (const chunk of database.chunks(`SELECT article_id FROM ${embeddings} ORDER BY article_id`))
    ids.push(...(chunk.getColumnValues(0) as string[]));
  const indexById = new Map(ids.map((id, index) => [id, index]));
  const dimension = await dimensionOf(database, embeddings);

  const vectors = new Float32Array(ids.length * dimension);
  for await (const chunk of database.chunks(`SELECT article_id, embedding::FLOAT[] FROM ${embeddings}`)) {
    const lists = chunk.getColumnVector(1) as DuckDBListVector;
    chunk.visitColumnValues(0, (id, row) => {
      const [list, start] = [lists.getItemVector(row)!, indexById.get(id as string)! * dimension];
      for (let i = 0; i < dimension; i++) vectors[start + i] = list.getItem(i) as number;
    });
  }
  return embeddingTable(ids, vectors, dimension);
}

/** The latest vector of each article in some files, in order of id. */
export async function readEmbeddings(
  paths: readonly string[],
  settings: Settings,
): Promise<{ embeddings: EmbeddingTable; summary: ReadSummary }> {
  using database = await Database.open(settings.input);
  const { table, summary } = await stageEmbeddings(database, paths, settings);
  checkNotEmpty(summary, paths);
  const embeddings = await embeddingsOf(database, currentEmbeddings(table));
  return { embeddings, summary: afterDropping(summary, 'superseded', summary.kept - embeddings.numRows) };
}
