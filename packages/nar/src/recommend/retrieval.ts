import { ensureCapacity } from '../collections/capacity.ts';
import { KeyIndex } from '../collections/key-index.ts';
import { highest } from '../collections/select.ts';
import type { Admits, LiveArticle } from '../context/articles.ts';
import { TRANSITIONS } from '../context/counters.ts';
import type { EmbeddingStore } from '../context/embedding-store.ts';
import { whyUnlisted } from '../context/listing.ts';
import { currentClick, type Query } from '../context/query.ts';
import type { NamedRanker } from './ranker.ts';
import { topTrending } from './trending.ts';

/** The share of the candidates that may come from the current article's transitions. Popularity fills the rest. */
const FOLLOWER_SHARE = 0.45;

/** What a ranker is given to rank, for a reader and under the `live` protocol. It retrieves at `least` so many. */
export const liveCandidates = (
  query: Query,
  { ranker, content }: NamedRanker,
  filter?: Admits,
  least = 0,
): readonly LiveArticle[] =>
  ranker.reach === 'pool' ? wholePool(query, filter) : retrieve(query, content, eligibility(query, filter), least);

/** The last answer of `wholePool`, since the baselines ask about one query in a row. */
let lastPool: { query: Query; filter: Admits | undefined; articles: LiveArticle[] } | undefined;

function wholePool(query: Query, filter?: Admits): LiveArticle[] {
  if (lastPool?.query !== query || lastPool.filter !== filter) {
    lastPool = { query, filter, articles: query.context.pool.articles.filter(eligibility(query, filter)) };
  }
  return lastPool.articles;
}

/** Admits what may be listed, is not in the session, and passes `filter`. */
export function eligibility({ clicks, context }: Query, filter?: Admits): Admits {
  const read = clicks.map(({ article }) => article.key);
  return (article) => !whyUnlisted(article, context) && !read.includes(article.key) && (!filter || filter(article));
}

const chosenKeys = new KeyIndex();

/** The most promising part of the live pool. It comes out short only when the pool has no more to admit. */
function retrieve(query: Query, content: EmbeddingStore, admits: Admits, least: number): LiveArticle[] {
  const { pool, settings } = query.context;
  const { candidates, newest, nearest } = settings.retrieval;
  const size = Math.max(candidates, least);
  const chosen: LiveArticle[] = [];
  chosenKeys.clear();
  const isWanted: Admits = (article) => chosenKeys.find(article.key) < 0 && admits(article);
  const takeFirst = (count: number, articles: Iterable<LiveArticle>) => {
    const full = Math.min(size, chosen.length + count);
    for (const article of articles) {
      if (chosen.length >= full) break;
      if (!isWanted(article)) continue;
      chosenKeys.add(article.key);
      chosen.push(article);
    }
  };

  takeFirst(newest, backwards(pool.newest));
  takeFirst(nearest, content.nearest(currentClick(query).article, pool.atHourStart));
  takeFirst(size, followers(query, Math.floor(FOLLOWER_SHARE * size)));
  return chosen.concat(topTrending(query, size - chosen.length, isWanted));
}

let strengths = new Float64Array(0);

/** The `count` articles that most often came next after the current one, lately above all, if they are in the pool. */
function followers(query: Query, count: number): LiveArticle[] {
  const { counters, clicked, pool } = query.context;
  const next = counters.transitions.from(currentClick(query).article.key, query.now);
  const offsets = next.offsets();
  strengths = ensureCapacity(strengths, offsets.length);
  for (let i = 0; i < offsets.length; i++) {
    strengths[i] =
      next.at(offsets[i]!, TRANSITIONS.minutes90) +
      next.at(offsets[i]!, TRANSITIONS.days2) / 30 +
      next.at(offsets[i]!, TRANSITIONS.ever) / 1000;
  }
  return highest(strengths.subarray(0, offsets.length), count)
    .map((chosen) => clicked.get(next.targetAt(offsets[chosen]!))!)
    .filter((article) => pool.has(article));
}

function* backwards<Item>(items: readonly Item[]): Generator<Item> {
  for (let i = items.length - 1; i >= 0; i--) yield items[i]!;
}

/** `articles`, and then those of `others` that are not among them. */
export function union(articles: readonly LiveArticle[], others: readonly LiveArticle[] = []): readonly LiveArticle[] {
  if (others.length === 0) return articles;
  const missing = new Map(others.map((article) => [article.key, article]));
  for (const { key } of articles) missing.delete(key);
  return [...articles, ...missing.values()];
}
