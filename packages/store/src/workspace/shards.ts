/** Embedding in pieces. A shard is plain data and its result is one file, so any process can embed it. */
import type { Article, Settings } from '@nextread/shared';
import type { EmbeddingTable } from '@nextread/shared/arrow';
import { articlesOf, asStored } from '../files/articles.ts';
import { Database, literal, pathLiteral } from '../files/database.ts';
import { writeEmbeddings } from '../files/embeddings.ts';
import { articleVersions, storedArticles } from './articles.ts';
import type { Space } from './manifest.ts';
import { vectorIndex, writeVectors } from './vectors.ts';
import type { Workspace } from './workspace.ts';

const SHARD_ARTICLES = 4096;

/** Some rows of one stored file of articles, in order. */
export interface Shard {
  readonly path: string;
  readonly rows: readonly number[];
}

/** The articles whose current text has no vector in `space`. Only those changed since its last full pass are looked at. */
export async function planShards(workspace: Workspace, space: Space): Promise<Shard[]> {
  const { database, manifest } = workspace;
  const since = space.articleBatches ?? 0;
  if (since === manifest.articles.batches) return [];
  const changed = `(SELECT article_id FROM ${articleVersions(workspace, since)})`;
  const parts = await database.all<{ part: number; rows: number[] }>(`
    SELECT part, list(row_index::INTEGER ORDER BY row_index) AS rows
    FROM ${storedArticles(workspace, changed)} AS articles
    ANTI JOIN ${vectorIndex(workspace, space, changed)} AS vectors
      ON articles.article_id = vectors.article_id AND text_hash = source_hash
    WHERE text_hash IS NOT NULL GROUP BY part ORDER BY part`);
  return parts.flatMap(({ part, rows }) =>
    Array.from({ length: Math.ceil(rows.length / SHARD_ARTICLES) }, (_, at) => ({
      path: workspace.pathOf(manifest.articles.parts[part]!),
      rows: rows.slice(at * SHARD_ARTICLES, (at + 1) * SHARD_ARTICLES),
    })),
  );
}

/** Embeds a shard into a new file at `target`, and counts its rows. It changes nothing else. */
export async function embedShard(
  { path, rows }: Shard,
  embedder: { embed(articles: readonly Article[]): Promise<EmbeddingTable> },
  target: string,
  settings: Settings,
): Promise<number> {
  using database = await Database.open(settings.input);
  await database.run(`CREATE TABLE shard AS
    SELECT article_id, title, body, publisher, text_hash AS source_hash
    FROM read_parquet(${pathLiteral(path)}, hive_partitioning = false)
    WHERE file_row_number BETWEEN ${rows[0]} AND ${rows.at(-1)}
      AND file_row_number IN (SELECT unnest(${literal(JSON.stringify(rows))}::BIGINT[]))`);
  const articles = await articlesOf(database, 'shard', asStored('title', 'body', 'publisher'));
  const draft = database.folder.file('embeddings.parquet');
  await writeEmbeddings(draft, await embedder.embed(articles));
  return await writeVectors(database, `read_parquet(${pathLiteral(draft)}) JOIN shard USING (article_id)`, target);
}
