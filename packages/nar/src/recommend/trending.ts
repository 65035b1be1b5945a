/** What is being read most. */
import { highest } from '../collections/select.ts';
import type { Admits, LiveArticle } from '../context/articles.ts';
import { EVERYONE, POPULARITY } from '../context/counters.ts';
import type { LiveContext } from '../context/live-context.ts';
import type { Query } from '../context/query.ts';

/** How much an article is being read: lately above all, with days and all time to tell apart those that nobody is reading now. */
export function trendScorer({ context, now }: Query): (article: LiveArticle) => number {
  const clicks = context.counters.popularity.from(EVERYONE, now);
  return ({ serial }) => {
    const offset = clicks.offsetOf(serial);
    return (
      clicks.at(offset, POPULARITY.minutes10) +
      clicks.at(offset, POPULARITY.days3) / 1e3 +
      clicks.at(offset, POPULARITY.ever) / 1e5
    );
  };
}

/**
 * The `count` most read admitted articles of the recent clicks or, where those hold too few, of the pool, in no order.
 * Of those with no clicks, it takes the newest.
 */
export function topTrending(query: Query, count: number, admits: Admits): LiveArticle[] {
  // Nearly always the recent clicks hold enough, and the far larger pool is never walked.
  const found: LiveArticle[] = [];
  for (const article of recentByTrend(query)) {
    if (found.length >= count) break;
    if (admits(article)) found.push(article);
  }
  if (found.length >= count) return found;
  const {
    pool: { articles },
    present,
  } = query.context;
  const trend = trendScorer(query);
  const trends = articles.map((article) =>
    admits(article) ? trend(article) || -Math.min(article.publishedFor(present), Number.MAX_VALUE) : -Infinity,
  );
  return highest(trends, count).map((index) => articles[index]!);
}

const sortedCache = new WeakMap<
  LiveContext,
  { readonly revision: number; readonly articles: readonly LiveArticle[] }
>();

/** The articles of the recent clicks, the most read first. A server asks many times between two clicks. */
function recentByTrend(query: Query): readonly LiveArticle[] {
  const { context } = query;
  const last = sortedCache.get(context);
  if (last?.revision === context.revision) return last.articles;
  const trend = trendScorer(query);
  // Starting from the last order leaves the sort almost nothing to do.
  const stayed = (last?.articles ?? []).filter((article) => context.recent.indexOf(article) >= 0);
  const articles = [...new Set([...stayed, ...context.recent.articles, ...context.pool.arrivals])]
    .map((article) => ({ article, trend: trend(article) }))
    .sort((a, b) => b.trend - a.trend || b.article.serial - a.article.serial)
    .map(({ article }) => article);
  sortedCache.set(context, { revision: context.revision, articles });
  return articles;
}
