/** Posted clicks, articles and vectors as rows of the workspace's tables. */

import { writeFile } from 'node:fs/promises';
import type { Article, Click } from '@nextread/shared';
import { WHOLE_ARTICLE } from '../files/articles.ts';
import { type Database, pathLiteral } from '../files/database.ts';
import { ARTICLES, CLICKS, columnDefinitions } from '../files/schemas.ts';
import { ScratchTable } from '../files/scratch-table.ts';
import { addArticles, findArticles, publishedBy, stableHash, TEXT_HASH } from '../workspace/articles.ts';
import { addClicks } from '../workspace/clicks.ts';
import type { Change } from '../workspace/manifest.ts';
import { idList } from '../workspace/parts.ts';
import { resolveNewClicks } from '../workspace/rematch.ts';
import { withSpace } from '../workspace/spaces.ts';
import { addVectors, storeVectors, writeVectors } from '../workspace/vectors.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { type ArticleEvent, rowOf, withRow } from './article-events.ts';

/** A vector, with the text that it was made from. */
export interface VectorRow extends Pick<Article, 'title' | 'body' | 'publisher'> {
  readonly article_id: string;
  readonly space: string;
  readonly embedding: readonly number[];
}

const VECTOR_COLUMNS = 'article_id VARCHAR, embedding FLOAT[], title VARCHAR, body VARCHAR, publisher VARCHAR';

async function tableOf(database: Database, definitions: string, rows: readonly object[]) {
  const path = database.folder.file('posted.jsonl');
  await writeFile(path, rows.map((row) => JSON.stringify(row)).join('\n'));
  const types = definitions.replace(/(\w+) ([A-Z[\]]+)/g, "$1: '$2'");
  const table = await ScratchTable.create(database, `AS FROM read_ndjson(${pathLiteral(path)}, columns = {${types}})`);
  // The file may name readers.
  await writeFile(path, '');
  return table;
}

/** Numbers a batch's rows as `IS_POSTED` expects. */
const sourceOf = (batch: readonly unknown[], index: number) => ({ source_file: 0, source_row: index - batch.length });

export async function storeClicks(workspace: Workspace, clicks: readonly Click[]): Promise<Change> {
  const rows = clicks.map((click, index) => ({
    timestamp: click.time,
    article_id: click.articleId,
    session_id: click.sessionId,
    user_id: click.userId,
    click_id: click.clickId,
    request_id: click.requestId,
    ...click.context,
    ...sourceOf(clicks, index),
  }));
  await using table = await tableOf(workspace.database, columnDefinitions(CLICKS), rows);
  await resolveNewClicks(workspace, table.name);
  return (await addClicks(workspace, table.name)).change;
}

export async function storeArticles(workspace: Workspace, articles: readonly Article[]): Promise<Change> {
  const rows = articles.map(({ id, publishedAt, updatedAt, expiresAt, fields, ...rest }, index) => ({
    article_id: id,
    published_at: publishedAt,
    updated_at: updatedAt,
    expires_at: expiresAt,
    fields: fields && JSON.stringify(fields),
    ...rest,
    ...sourceOf(articles, index),
  }));
  await using table = await tableOf(workspace.database, columnDefinitions(ARTICLES), rows);
  return (await addArticles(workspace, { table: table.name })).change;
}

/** Each is hashed as `acr embed` or `ingest embeddings` would, so that neither does it again. */
export async function storeVectorRows(workspace: Workspace, rows: readonly VectorRow[]): Promise<Change[]> {
  const { database, manifest } = workspace;
  const changes: Change[] = [];
  for (const space of manifest.spaces) {
    const latest = new Map(rows.filter((row) => row.space === space.name).map((row) => [row.article_id, row]));
    if (latest.size === 0) continue;
    await using table = await tableOf(database, VECTOR_COLUMNS, [...latest.values()]);
    const hashed = `(SELECT *, ${space.model ? TEXT_HASH : stableHash(['embedding'])} AS source_hash FROM ${table.name})`;
    const file = await storeVectors(workspace, (path) => writeVectors(database, hashed, path));
    changes.push(withSpace(await addVectors(workspace, space, [file])));
  }
  return changes;
}

/** The versions that `events` make of the stored articles, in order, and the vectors that came with them. */
export async function versionsOf(workspace: Workspace, events: readonly ArticleEvent[]) {
  const columns = { ...WHOLE_ARTICLE, published_at: publishedBy(workspace.clock()) };
  const ids = events.map(({ article }) => article.id);
  const stored = ids.length > 0 ? await findArticles(workspace, idList(ids), columns) : [];
  const current = new Map(stored.map((article) => [article.id, article]));
  const [articles, vectors]: [Article[], VectorRow[]] = [[], []];
  for (const event of events) {
    const { id } = event.article;
    const row = rowOf(current.get(id), event);
    if (!row) continue;
    const { title, body, publisher } = current.set(id, withRow(current.get(id), row)).get(id)!;
    articles.push(row);
    for (const { space, values } of event.type === 'put' ? event.vectors : [])
      vectors.push({ article_id: id, space, embedding: values, title, body, publisher });
  }
  return { articles, vectors };
}
