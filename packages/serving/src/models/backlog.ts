/** What a live context has yet to take in. The hourly job and serving both read the workspace through this. */
import { ArticleFeed, type LiveContext } from '@nextread/nar';
import { type ArticleFacts, type ClickHour, HOUR } from '@nextread/shared';
import { clickHours } from '@nextread/store/files';
import {
  articleVersions,
  asStored,
  type Cursor,
  findArticles,
  hasCatalogue,
  idList,
  OUTLIERS,
  storedClicks,
  type Workspace,
} from '@nextread/store/workspace';

export const FACTS = asStored('category', 'published_at', 'expires_at', 'withdrawn', 'withdrawn_at', 'absent');

export interface Backlog {
  readonly clicks: number;
  /** The articles that it may bring to the context. */
  readonly ids: readonly string[];
  /** In order. The hours before the cursor hold late clicks. `left` counts the hours still to come. */
  hours(): AsyncGenerator<ClickHour & { readonly articles: Iterable<ArticleFacts>; readonly left: number }>;
  /** The context's cursor once it has taken in everything before `until`. */
  cursorAt(until: number): Cursor;
}

export const knownIds = ({ articles }: LiveContext): string[] => Array.from(articles.values(), ({ id }) => id);

/** The cursor of an empty context that is to start at `time`. */
export function startingAt({ manifest, settings }: Workspace, time: number): Cursor {
  const publishedUntil = time - settings.context.publishedHours * HOUR;
  return {
    until: time,
    publishedUntil,
    clickBatches: manifest.clicks.batches,
    articleBatches: manifest.articles.batches,
  };
}

/** A relation of the clicks before `until` that `cursor` has not seen. Strays from long before `origin` are left out. */
export function unseenClicks(workspace: Workspace, cursor: Cursor, origin: number, until: number): string {
  const parts = workspace.manifest.clicks.parts.filter(
    ({ from, to, batch }) => from < until && (to >= cursor.until || batch >= cursor.clickBatches),
  );
  const from = parts.some(({ batch }) => batch >= cursor.clickBatches) ? origin - OUTLIERS.silence : cursor.until;
  return `(FROM ${storedClicks(workspace, parts)} WHERE timestamp >= ${from} AND timestamp < ${until}
    AND (timestamp >= ${cursor.until} OR source_file >= ${cursor.clickBatches}))`;
}

/** Tells `context` of the articles that have changed since `cursor`, and gives the hours from there to `until`. */
export async function openBacklog(
  workspace: Workspace,
  context: LiveContext,
  { cursor, origin, until }: { cursor: Cursor; origin: number; until: number },
): Promise<Backlog> {
  const { database, manifest, settings } = workspace;
  const changed = await changedArticles(workspace, context, cursor);
  context.describe(changed);
  context.setHasCatalogue(await hasCatalogue(workspace));

  const clicks = unseenClicks(workspace, cursor, origin, until);
  const { size, hours, json } = await database.one<{ size: number; hours: number; json: string | null }>(`
    SELECT count(*) AS size, count(DISTINCT floor(timestamp / ${HOUR})) AS hours,
      to_json(list(DISTINCT article_id)) AS json FROM ${clicks}`);
  const clicked: string[] = JSON.parse(json ?? '[]');
  const published = `SELECT article_id FROM ${articleVersions(workspace)}
    WHERE published_at >= ${cursor.publishedUntil} AND published_at < ${until}`;
  const articles = await findArticles(workspace, `(FROM ${idList(clicked)} UNION ALL ${published})`, FACTS);
  const feed = new ArticleFeed(articles, settings, cursor.publishedUntil);

  let { publishedUntil } = cursor;
  return {
    clicks: size,
    ids: [...new Set([...clicked, ...[...changed, ...articles].map(({ id }) => id)])],
    async *hours() {
      let left = hours;
      for await (const hour of clickHours(database, clicks)) {
        publishedUntil = Math.max(publishedUntil, Math.min(until, hour.start + HOUR));
        yield { ...hour, articles: feed.dueIn(hour), left: --left };
      }
    },
    cursorAt: (until) => ({
      until,
      publishedUntil,
      clickBatches: manifest.clicks.batches,
      articleBatches: manifest.articles.batches,
    }),
  };
}

/** Of the articles changed since `cursor`: those that the context knows, and new ones whose turn has passed. */
async function changedArticles(workspace: Workspace, context: LiveContext, cursor: Cursor): Promise<ArticleFacts[]> {
  if (cursor.articleBatches === workspace.manifest.articles.batches) return [];
  const freshFrom = context.now - workspace.settings.context.publishedHours * HOUR;
  const ids = `(SELECT article_id FROM ${articleVersions(workspace, cursor.articleBatches)}
    WHERE (published_at >= ${freshFrom} AND published_at < ${cursor.publishedUntil})
      OR article_id IN ${idList(knownIds(context))})`;
  return findArticles(workspace, ids, FACTS);
}
