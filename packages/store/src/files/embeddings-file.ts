import { resolve } from 'node:path';
import { ARRAY, arrayValue, DuckDBDataChunk, FLOAT, VARCHAR } from '@duckdb/node-api';
import { type EmbeddingTable, embeddingDimension, embeddingRows } from '@nextread/shared/arrow';
import { Database, literal } from './database.ts';

/** The most that one of DuckDB's chunks holds. */
const CHUNK_ROWS = 2048;

/** Writes Parquet with the columns `article_id` and `embedding`, a list of 32-bit floats. */
export async function writeEmbeddings(path: string, table: EmbeddingTable): Promise<void> {
  using database = await Database.open({ memoryMegabytes: 256 });
  // One thread writes the rows in their order, a row group at a time.
  await database.run('SET threads = 1; SET preserve_insertion_order = true');
  const dimension = embeddingDimension(table);
  await database.run(`CREATE TABLE embeddings (article_id VARCHAR, embedding FLOAT[${dimension}])`);
  const appender = await database.connection.createAppender('embeddings');
  for (let start = 0; start < table.numRows; start += CHUNK_ROWS) {
    const rows = [...embeddingRows(table.slice(start, start + CHUNK_ROWS))];
    const chunk = DuckDBDataChunk.create([VARCHAR, ARRAY(FLOAT, dimension)], rows.length);
    chunk.setColumns([rows.map(([id]) => id), rows.map(([, vector]) => arrayValue(vector as unknown as number[]))]);
    appender.appendDataChunk(chunk);
  }
  appender.closeSync();
  // parquetjs-lite misreads a dictionary of more than 255 strings, without an error.
  await database.run(`COPY (SELECT article_id, embedding::FLOAT[] AS embedding FROM embeddings) TO ${literal(resolve(path))}
    (FORMAT parquet, COMPRESSION snappy, DICTIONARY_SIZE_LIMIT 0, ROW_GROUP_SIZE ${4 * CHUNK_ROWS})`);
}
