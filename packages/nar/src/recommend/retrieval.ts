import { KeyIndex } from '../collections/key-index.ts';
import type { Admits, LiveArticle } from '../context/articles.ts';
import { readWith, successorsOf } from '../context/co-reads.ts';
import type { EmbeddingStore } from '../context/embedding-store.ts';
import { whyUnlisted } from '../context/listing.ts';
import { clickedNeighboursOf, NEIGHBOURS, neighboursOf } from '../context/neighbours.ts';
import { lastRead, type Query } from '../context/query.ts';
import type { Controls } from './controls.ts';
import type { NamedRanker } from './ranker.ts';
import { type Retrieved, shortlist, shortlistSize } from './shortlist.ts';
import { topTrending } from './trending.ts';

/** The share of the candidates that may come from the last read's transitions and pairs. Popularity fills the rest. */
const SUCCESSOR_SHARE = 0.45;

/** What the first of the newest and of the nearest add to their score in the shortlist. The n-th adds 1/n of it. */
const PRIORS = { newest: 0.01, nearest: 0.1 };

/** What a ranker is given to rank, for a reader and under the `live` protocol. */
export function liveCandidates(
  query: Query,
  { ranker, content }: NamedRanker,
  filter?: Admits,
  controls: Partial<Controls> = {},
): readonly LiveArticle[] {
  const size = Math.max(query.context.settings.retrieval.candidates, controls.count ?? 0);
  if (ranker.reach === 'retrieved') {
    const admits = eligibility(query, filter);
    const wanted = shortlistSize(query, controls);
    if (wanted >= size) return retrieve(query, content, admits, size).articles;
    const bestOf = (test: Admits) =>
      shortlist(query, retrieve(query, content, test, size), wanted, admits, controls.boost);
    // Testing every article costs more than retrieving it, so that is done only for a filter that leaves too few.
    const best = bestOf(() => true);
    return best.length === wanted ? best : bestOf(admits);
  }
  if (last?.query !== query || last.filter !== filter || last.content !== content) {
    const { pool } = query.context;
    const admits = eligibility(query, filter);
    const archived = related(query, content, admits, size).articles.filter((article) => !pool.has(article));
    last = { query, filter, content, articles: [...pool.articles.filter(admits), ...archived] };
  }
  return last.articles;
}

/** The last candidates of a ranker that reaches the whole pool, since the baselines ask about one query in a row. */
let last: { query: Query; filter: Admits | undefined; content: EmbeddingStore; articles: LiveArticle[] } | undefined;

/** Admits what may be listed, is not in the session, and passes `filter`. */
export function eligibility({ clicks, context }: Query, filter?: Admits): Admits {
  const read = clicks.map(({ article }) => article.key);
  return (article) => !whyUnlisted(article, context) && !read.includes(article.key) && (!filter || filter(article));
}

/** The related articles, and then the most read. It comes out short only when the pool has no more to admit. */
function retrieve(query: Query, content: EmbeddingStore, admits: Admits, size: number): Retrieved {
  const { articles, priors, has } = related(query, content, admits, size);
  const trending = topTrending(query, size - articles.length, (article) => !has(article) && admits(article));
  return { articles: [...articles, ...trending], priors };
}

/** A serial is quicker to read than a key, which is a number on the heap. */
const idOf = (article: LiveArticle): number => article.serial || article.key;

interface Related extends Retrieved {
  /** Whether an article is among these. It holds until the next call of `related`. */
  has(article: LiveArticle): boolean;
}

/** Scratch space for `related`. */
const taken = new KeyIndex();

/** Up to `size` articles: the newest, and those of any age that the last read leads to by content or by clicks. */
function related(query: Query, content: EmbeddingStore, admits: Admits, size: number): Related {
  const { context } = query;
  const { newest, nearest } = context.settings.retrieval;
  const source = lastRead(query);
  const chosen: LiveArticle[] = [];
  const priors: number[] = [];
  taken.clear();
  const takeFirst = (count: number, articles: Iterable<LiveArticle>, prior = 0) => {
    const full = Math.min(size, chosen.length + count);
    let rank = 0;
    for (const article of articles) {
      if (chosen.length >= full) break;
      const index = taken.find(idOf(article));
      if (index >= 0) priors[index]! += prior / ++rank;
      else if (admits(article)) {
        taken.add(idOf(article));
        chosen.push(article);
        priors.push(prior / ++rank);
      }
    }
  };

  takeFirst(newest, backwards(context.pool.newest), PRIORS.newest);
  takeFirst(nearest, neighboursOf(source, content, context, Math.max(nearest, NEIGHBOURS)), PRIORS.nearest);
  const quota = Math.floor(SUCCESSOR_SHARE * size);
  const successors = successorsOf(source, query, quota);
  takeFirst(quota, successors);
  // An article with little traffic has few successors, so what is read with it and with its neighbours stands in.
  const spare = quota - successors.length;
  if (spare > 0) {
    const sources = [source, ...clickedNeighboursOf(source, content, context)];
    takeFirst(spare, readWith(sources, query, 2 * quota));
  }
  return { articles: chosen, priors, has: (article) => taken.find(idOf(article)) >= 0 };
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
