/** What a recommender asks of the stored articles and clicks. */
import type { ClickHour } from '@nextread/shared';
import { clickHours } from '../files/click-hours.ts';
import { articleVersions, publishedBy, storedArticles } from './articles.ts';
import { storedClicks } from './clicks.ts';
import { IS_POSTED, idList } from './parts.ts';
import type { Workspace } from './workspace.ts';

/** The most articles that are found for being newer than event time, and the most for being embargoed. */
const MOST_AHEAD = 5000;

export interface RecentArticles {
  /** Event time, and how long before it an article may have been published. */
  readonly now: number;
  readonly span: number;
  /** The time that decides what is listed. */
  readonly present: number;
  /** Further ids to include. */
  readonly also: readonly string[];
}

/** A relation of the ids of the articles that are new, or soon will be. */
export function recentArticleIds(workspace: Workspace, { now, span, present, also }: RecentArticles): string {
  const dated = `SELECT article_id FROM (
    SELECT article_id, ${publishedBy(present)} AS date FROM ${articleVersions(workspace)})`;
  return `(FROM ${idList(also)}
    UNION ALL ${dated} WHERE date BETWEEN ${now - span} AND ${Math.min(now, present)}
    UNION ALL (${dated} WHERE date > ${now} AND date <= ${present} ORDER BY date DESC LIMIT ${MOST_AHEAD})
    UNION ALL (${dated} WHERE date > ${present} ORDER BY date LIMIT ${MOST_AHEAD}))`;
}

/** SQL for whether an article is in any of these categories, whatever their letter case. */
const isInAny = (names: readonly string[]): string =>
  `list_has_any([lower(name) FOR name IN coalesce(categories, [category])], (SELECT list(lower(article_id)) FROM ${idList(names)}))`;

export interface NewestSearch {
  readonly categories: readonly string[] | undefined;
  readonly excluded: readonly string[];
  readonly size: number;
}

/** A relation of the ids of the newest articles that are not gone at `present`. Embargoed ones are among them. */
export const newestArticleIds = (
  workspace: Workspace,
  { categories, excluded, size }: NewestSearch,
  present: number,
): string => `(
  SELECT article_id FROM ${storedArticles(workspace)}
  WHERE (withdrawn OR absent OR expires_at <= ${present} OR ${isInAny(excluded)}) IS NOT TRUE
    ${categories ? `AND ${isInAny(categories)}` : ''}
  ORDER BY ${publishedBy(present)} DESC NULLS LAST, source_file DESC, source_row DESC LIMIT ${size})`;

/** The stored clicks that were posted to a server, and are dated `from` or later. */
export function postedClicksFrom(workspace: Workspace, from: number): AsyncIterable<ClickHour> {
  const parts = workspace.manifest.clicks.parts.filter(({ to }) => to >= from);
  const clicks = `(FROM ${storedClicks(workspace, parts)} WHERE ${IS_POSTED} AND timestamp >= ${from})`;
  return clickHours(workspace.database, clicks);
}

/** The ids of the articles changed in batch `since` or later. Undefined if there are more than `most`. */
export async function changedArticleIds(
  workspace: Workspace,
  since: number,
  most: number,
): Promise<string[] | undefined> {
  const rows = await workspace.database.all<{ id: string }>(
    `SELECT DISTINCT article_id AS id FROM ${articleVersions(workspace, since)} LIMIT ${most + 1}`,
  );
  return rows.length > most ? undefined : rows.map(({ id }) => id);
}

/** Whether any click of batch `since` or later came from a file, and so never passed through the event log. */
export async function hasIngestedClicks(workspace: Workspace, since: number): Promise<boolean> {
  const parts = workspace.manifest.clicks.parts.filter(({ batch }) => batch >= since);
  const ingested = `(FROM ${storedClicks(workspace, parts)} WHERE source_file >= ${since} AND NOT ${IS_POSTED} LIMIT 1)`;
  return parts.length > 0 && (await workspace.database.count(ingested)) > 0;
}

/** How many articles have text. */
export const textArticleCount = (workspace: Workspace): Promise<number> =>
  workspace.database.count(
    `(SELECT DISTINCT article_id FROM ${articleVersions(workspace)} WHERE text_hash IS NOT NULL)`,
  );
