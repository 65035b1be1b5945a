import { highest } from './collections/select.ts';
import type { Content } from './content.ts';
import type { LiveArticle } from './context/articles.ts';
import { EVERYONE, POPULARITY, TRANSITIONS } from './context/counters.ts';
import { currentClick, type Query } from './context/query.ts';
import type { Contender } from './rankers/ranker.ts';
import { type Ranking, rank } from './ranking.ts';

/** Says whether an article may be a candidate. */
export type Admits = (article: LiveArticle) => boolean;

/** The share of the candidates that may come from the current article's transitions. Popularity fills the rest. */
const FOLLOWER_SHARE = 0.45;

/** Retrieves, then ranks: what a reader gets, and what the `live` protocol measures. */
export function rankLive(query: Query, { ranker, content }: Contender, filter?: Admits): () => Ranking {
  return rank(
    query,
    ranker,
    ranker.reach === 'pool' ? wholePool(query, filter) : retrieve(query, content, eligibility(query, filter)),
  );
}

/** The last answer of `wholePool`, since the baselines ask about one query in a row. */
let walked: { query: Query; filter: Admits | undefined; articles: LiveArticle[] } | undefined;

function wholePool(query: Query, filter?: Admits): LiveArticle[] {
  if (walked?.query !== query || walked.filter !== filter) {
    walked = { query, filter, articles: query.context.pool.articles.filter(eligibility(query, filter)) };
  }
  return walked.articles;
}

/** Admits what can be read now, is not in the session, and passes `filter`. */
export function eligibility({ clicks, now }: Query, filter?: Admits): Admits {
  const read = clicks.map(({ article }) => article);
  return (article) => article.isAvailableAt(now) && !read.includes(article) && (!filter || filter(article));
}

/** The most promising part of the live pool. It comes out short only when the pool has no more to admit. */
function retrieve(query: Query, content: Content, admits: Admits): LiveArticle[] {
  const { pool, settings } = query.context;
  const { candidates: size, newest, nearest } = settings.retrieval;
  const chosen = new Set<LiveArticle>();
  const isWanted: Admits = (article) => !chosen.has(article) && admits(article);
  const takeFirst = (count: number, articles: Iterable<LiveArticle>) => {
    const full = Math.min(size, chosen.size + count);
    for (const article of articles) {
      if (chosen.size >= full) break;
      if (isWanted(article)) chosen.add(article);
    }
  };

  takeFirst(newest, backwards(pool.newest));
  takeFirst(nearest, content.nearest(currentClick(query).article, pool.settled));
  takeFirst(size, followers(query, Math.floor(FOLLOWER_SHARE * size)));
  takeFirst(size, hottest(query, size - chosen.size, isWanted));
  return [...chosen];
}

/** How much an article is being read: lately above all, with days to tell apart those that nobody is reading now. */
export function heatOf({ context, now }: Query): (article: LiveArticle) => number {
  const clicks = context.counters.popularity.from(EVERYONE, now);
  return ({ key }) => {
    const entry = clicks.targets.find(key);
    return clicks.ofEntry(entry, POPULARITY.minutes10) + clicks.ofEntry(entry, POPULARITY.days3) / 1000;
  };
}

/** The `count` hottest admitted articles, in no order. Of those with no clicks, it takes the newest. */
export function hottest(query: Query, count: number, admits: Admits): LiveArticle[] {
  const { recent, pool } = query.context;
  const heat = heatOf(query);
  const among = (articles: readonly LiveArticle[]) => {
    const heats = articles.map((article) => (admits(article) ? heat(article) || -article.ageAt(query.now) : -Infinity));
    return highest(heats, count).map((place) => articles[place]!);
  };
  // Nearly always the recent clicks hold enough, and the far larger pool is never walked.
  const found = among(recent.articles);
  return found.length >= count ? found : among(pool.articles);
}

/** The `count` articles that most often came next after the current one, lately above all, if they are in the pool. */
function followers(query: Query, count: number): LiveArticle[] {
  const { counters, articles, pool } = query.context;
  const next = counters.transitions.from(currentClick(query).article.key, query.now);
  const strengths = new Float64Array(next.targets.size);
  for (let entry = 0; entry < strengths.length; entry++) {
    strengths[entry] =
      next.ofEntry(entry, TRANSITIONS.minutes90) +
      next.ofEntry(entry, TRANSITIONS.days2) / 30 +
      next.ofEntry(entry, TRANSITIONS.ever) / 1000;
  }
  return highest(strengths, count)
    .map((entry) => articles.get(next.targets.keys[entry]!)!)
    .filter((article) => pool.has(article));
}

function* backwards<Item>(items: readonly Item[]): Generator<Item> {
  for (let i = items.length - 1; i >= 0; i--) yield items[i]!;
}
