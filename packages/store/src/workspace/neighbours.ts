/** Queries for finding articles by their vectors. */
import type { Article } from '@nextread/shared';
import { literal } from '../files/database.ts';
import { findArticles, storedArticles } from './articles.ts';
import { FACTS } from './backlog.ts';
import type { Space } from './manifest.ts';
import { readParts } from './parts.ts';
import { storedVectors } from './vectors.ts';
import type { Workspace } from './workspace.ts';

/** The facts of the `count` newest articles that have a vector, in any space. */
export async function findArchive(workspace: Workspace, count: number): Promise<Article[]> {
  const parts = workspace.manifest.spaces.flatMap((space) => space.parts);
  if (parts.length === 0 || workspace.manifest.articles.batches === 0) return [];
  const embedded = `(SELECT article_id FROM ${readParts(workspace, parts)})`;
  const newest = `(SELECT article_id FROM ${storedArticles(workspace, embedded)} WHERE absent IS NOT TRUE
    ORDER BY coalesce(published_at, arrived_at) DESC NULLS LAST, article_id LIMIT ${count})`;
  return findArticles(workspace, newest, FACTS);
}

export interface Neighbour {
  readonly id: string;
  readonly cosine: number;
}

/**
 * The `count` articles, other than `id`, that are nearest to `vector`. It reads every vector of the space, as doubles, in
 * which the square of any float fits.
 */
export const scanNearest = (workspace: Workspace, space: Space, id: string, vector: ArrayLike<number>, count: number) =>
  workspace.database.all<Neighbour>(`
    SELECT article_id AS id, list_cosine_similarity(embedding::DOUBLE[], ${literal(`[${vector}]`)}::DOUBLE[]) AS cosine
    FROM ${storedVectors(workspace, space)}
    WHERE article_id <> ${literal(id)} ORDER BY cosine DESC, article_id LIMIT ${count}`);
