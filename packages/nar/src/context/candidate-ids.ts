import { ensureCapacity } from '../collections/capacity.ts';
import type { LiveArticle } from './articles.ts';
import type { Query } from './query.ts';

/** What tallies know some candidates and their categories by. */
export type CandidateIds = Readonly<Record<'articles' | 'categories', Int32Array>>;

let buffer = new Int32Array(0);
let last: { query: Query; candidates: readonly LiveArticle[]; ids: CandidateIds } | undefined;

/** The ids last until the next call. Several rankers ask about one list in a row, and share the work. */
export function idsOf(query: Query, candidates: readonly LiveArticle[]): CandidateIds {
  if (last?.query === query && last.candidates === candidates) return last.ids;
  const count = candidates.length;
  buffer = ensureCapacity(buffer, 2 * count);
  const ids = { articles: buffer.subarray(0, count), categories: buffer.subarray(count, 2 * count) };
  for (let i = 0; i < count; i++) {
    ids.articles[i] = candidates[i]!.serial;
    ids.categories[i] = candidates[i]!.category;
  }
  last = { query, candidates, ids };
  return ids;
}
