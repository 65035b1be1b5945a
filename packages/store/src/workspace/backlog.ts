/** Queries for the clicks and articles that a reader of the workspace has yet to take in. */
import { type Article, type ClickHour, HOUR } from '@nextread/shared';
import { asStored, WHOLE_ARTICLE } from '../files/articles.ts';
import { clickHours } from '../files/click-hours.ts';
import { articleVersions, findArticles } from './articles.ts';
import { storedClicks } from './clicks.ts';
import { OUTLIERS } from './hours.ts';
import type { Cursor } from './manifest.ts';
import { idList } from './parts.ts';
import type { Workspace } from './workspace.ts';

/** The columns of `ArticleFacts`. */
export const FACTS = asStored(
  'title',
  'category',
  'categories',
  'published_at',
  'expires_at',
  'withdrawn',
  'withdrawn_at',
  'absent',
);

/** From `cursor` to `until`. `origin` is the start of the log's first hour. */
export interface UnseenRange {
  readonly cursor: Cursor;
  readonly origin: number;
  readonly until: number;
}

export interface Unseen {
  readonly clicks: number;
  /** The number of hours that hold those clicks. */
  readonly hours: number;
  readonly clickedIds: readonly string[];
  /** The facts of the articles that were clicked or published. */
  readonly articles: readonly Article[];
  /** In order. The hours before the cursor hold late clicks. */
  read(): AsyncIterable<ClickHour>;
}

/** A relation of the clicks before `until` that `cursor` has not seen. Outliers from long before `origin` are left out. */
function unseenClicks(workspace: Workspace, { cursor, origin, until }: UnseenRange): string {
  const parts = workspace.manifest.clicks.parts.filter(
    ({ from, to, batch }) => from < until && (to >= cursor.until || batch >= cursor.clickBatches),
  );
  const from = parts.some(({ batch }) => batch >= cursor.clickBatches) ? origin - OUTLIERS.silence : cursor.until;
  return `(FROM ${storedClicks(workspace, parts)} WHERE timestamp >= ${from} AND timestamp < ${until}
    AND (timestamp >= ${cursor.until} OR source_file >= ${cursor.clickBatches}))`;
}

/** Whether the range holds any click that is not late. */
export async function hasNewClicks(workspace: Workspace, range: UnseenRange): Promise<boolean> {
  const clicks = `${unseenClicks(workspace, range)} WHERE timestamp >= ${range.cursor.until}`;
  return (await workspace.database.count(clicks)) > 0;
}

export async function findUnseen(workspace: Workspace, range: UnseenRange): Promise<Unseen> {
  const { database } = workspace;
  const clicks = unseenClicks(workspace, range);
  const { size, hours, json } = await database.one<{ size: number; hours: number; json: string | null }>(`
    SELECT count(*) AS size, count(DISTINCT floor(timestamp / ${HOUR})) AS hours,
      to_json(list(DISTINCT article_id)) AS json FROM ${clicks}`);
  const clickedIds: string[] = JSON.parse(json ?? '[]');
  const published = `SELECT article_id FROM ${articleVersions(workspace)}
    WHERE published_at >= ${range.cursor.publishedUntil} AND published_at < ${range.until}`;
  const articles = await findArticles(workspace, `(FROM ${idList(clickedIds)} UNION ALL ${published})`, FACTS);
  return { clicks: size, hours, clickedIds, articles, read: () => clickHours(database, clicks) };
}

/** Of the articles changed since `cursor`: the facts of those among `ids`, and of those published from `from` up to it. */
export async function findChangedArticles(
  workspace: Workspace,
  cursor: Cursor,
  ids: readonly string[],
  from: number,
): Promise<Article[]> {
  if (cursor.articleBatches === workspace.manifest.articles.batches) return [];
  const changed = `(SELECT article_id FROM ${articleVersions(workspace, cursor.articleBatches)}
    WHERE (published_at >= ${from} AND published_at < ${cursor.publishedUntil}) OR article_id IN ${idList(ids)})`;
  return findArticles(workspace, changed, FACTS);
}

/** All but the body of those of these articles that have a version in batch `since` or later. */
export function findDescriptions(workspace: Workspace, ids: readonly string[], since = 0): Promise<Article[]> {
  const { body: _, ...columns } = WHOLE_ARTICLE;
  const wanted = `(SELECT article_id FROM ${articleVersions(workspace, since)} WHERE article_id IN ${idList(ids)})`;
  return findArticles(workspace, wanted, columns);
}
