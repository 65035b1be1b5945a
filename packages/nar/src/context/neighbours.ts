/** The listable articles that are nearest to one by content, from the live pool and the archive. */
import type { LiveArticle } from './articles.ts';
import type { EmbeddingStore } from './embedding-store.ts';
import { whyUnlisted } from './listing.ts';
import type { LiveContext } from './live-context.ts';

/** The size of the neighbourhood that training, the signals and the test for duplicates read. */
export const NEIGHBOURS = 40;
/** How many neighbours an article borrows counts from. */
const BORROWED = 8;
/** A search widens until it has enough listable articles, or has passed this many. */
const MAX_SEARCHED = 8192;

interface Memo {
  readonly state: readonly unknown[];
  readonly articles: readonly LiveArticle[];
}

/** Retrieval, the negatives and the signals of one query all ask about the same article. */
const memos = new WeakMap<EmbeddingStore, Memo>();

/** The nearest first. It is empty for an article with no vector. */
export function neighboursOf(
  { key }: LiveArticle,
  content: EmbeddingStore,
  context: LiveContext,
  count = NEIGHBOURS,
): readonly LiveArticle[] {
  if (content.rowOf(key) < 0) return [];
  const first = count + (count >> 1);
  const state = [content.search.nearest(key, first), count, context, context.revision, context.present];
  const memo = memos.get(content);
  if (memo?.state.every((part, index) => part === state[index])) return memo.articles;

  const articles: LiveArticle[] = [];
  for (let size = first; ; size *= 4) {
    articles.length = 0;
    for (const other of content.search.nearest(key, size)) {
      if (articles.length === count) break;
      const article = context.retrievable(other);
      if (article && !whyUnlisted(article, context)) articles.push(article);
    }
    if (articles.length === count || size >= Math.min(content.size, MAX_SEARCHED)) break;
  }
  memos.set(content, { state, articles });
  return articles;
}

/** The nearest neighbours that have been clicked, whose counts an article with few of its own can borrow. */
export const clickedNeighboursOf = (article: LiveArticle, content: EmbeddingStore, context: LiveContext) =>
  neighboursOf(article, content, context)
    .filter(({ serial }) => serial !== 0)
    .slice(0, BORROWED);
