/** What a live context has yet to take in. The hourly job and serving both read the workspace through this. */
import { setImmediate } from 'node:timers/promises';
import { ArticleFeed, type LiveContext } from '@nextread/nar';
import { type ArticleFacts, type Click, type ClickHour, HOUR } from '@nextread/shared';
import {
  type Cursor,
  findArchive,
  findChangedArticles,
  findUnseen,
  hasCatalogue,
  type UnseenRange,
  type Workspace,
} from '@nextread/store/workspace';

/** Clicks are observed for this many milliseconds at a time, so that a server can answer in between. */
const TIME_SLICE = 4;

export interface BacklogHour extends ClickHour {
  readonly articles: Iterable<ArticleFacts>;
  /** The number of hours still to come. */
  readonly left: number;
}

export interface Backlog {
  readonly clicks: number;
  /** The articles that it may bring to the context. */
  readonly ids: readonly string[];
  /** In order. The hours before the cursor hold late clicks. */
  hours(): AsyncGenerator<BacklogHour>;
  /** The context's cursor once it has taken in everything before `until`. */
  cursorAt(until: number): Cursor;
}

/** The articles that `context` knows, and those of its archive: all that retrieval can return. */
export const knownIds = ({ articles, archive }: LiveContext): string[] => [
  ...new Set([...articles.values(), ...archive.values()].map(({ id }) => id)),
];

export async function loadArchive(workspace: Workspace, context: LiveContext): Promise<void> {
  context.setArchive(await findArchive(workspace, workspace.settings.retrieval.archive));
}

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

/** Gives `context` its archive and the articles that have changed since the cursor, and gives the hours from there to `until`. */
export async function openBacklog(workspace: Workspace, context: LiveContext, range: UnseenRange): Promise<Backlog> {
  const { manifest, settings } = workspace;
  const { cursor, until } = range;
  const freshFrom = context.now - settings.context.publishedHours * HOUR;
  const described = Array.from(context.articles.values(), ({ id }) => id);
  const changed = await findChangedArticles(workspace, cursor, described, freshFrom);
  await loadArchive(workspace, context);
  context.describe(changed);
  context.setHasCatalogue(await hasCatalogue(workspace));

  const unseen = await findUnseen(workspace, range);
  const feed = new ArticleFeed(unseen.articles, settings, cursor.publishedUntil);

  let { publishedUntil } = cursor;
  return {
    clicks: unseen.clicks,
    ids: [...new Set([...unseen.clickedIds, ...[...changed, ...unseen.articles].map(({ id }) => id)])],
    async *hours() {
      let left = unseen.hours;
      for await (const hour of unseen.read()) {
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

/** Gives `context` an hour's articles and clicks, with no scoring or training. */
export async function feedHour(context: LiveContext, { start, articles, clicks }: BacklogHour): Promise<void> {
  await (context.isSweepDue ? sweepYielding(context) : setImmediate());
  context.advance(start);
  context.describe(articles);
  await setImmediate();
  await observeYielding(context, clicks, (click) => context.observe(click));
}

async function sweepYielding(context: LiveContext): Promise<void> {
  for (const _ of context.sweep()) await setImmediate();
}

/** Calls `observe` on each click, and lets the event loop run now and then. */
export async function observeYielding(
  context: LiveContext,
  clicks: readonly Click[],
  observe: (click: Click) => unknown,
): Promise<void> {
  let started = performance.now();
  for (const click of clicks) {
    if (context.isSweepDue) await sweepYielding(context);
    if (performance.now() - started > TIME_SLICE) {
      await setImmediate();
      started = performance.now();
    }
    observe(click);
  }
}
