import { slabAllocator } from '../collections/slab.ts';
import type { LiveArticle } from './articles.ts';
import type { Query } from './query.ts';

/** The ids under which counters hold some candidates, and their categories. */
export type CandidateIds = Readonly<Record<'articles' | 'categories', Int32Array>>;

const newIds = slabAllocator(Int32Array);
let last: { query: Query; candidates: readonly LiveArticle[]; ids: CandidateIds } | undefined;

/** The last result is memoised, since several rankers ask about one list in a row. */
export function idsOf(query: Query, candidates: readonly LiveArticle[]): CandidateIds {
  if (last?.query === query && last.candidates === candidates) return last.ids;
  const count = candidates.length;
  const ids = { articles: newIds(count), categories: newIds(count) };
  for (let i = 0; i < count; i++) {
    ids.articles[i] = candidates[i]!.serial;
    ids.categories[i] = candidates[i]!.category;
  }
  last = { query, candidates, ids };
  return ids;
}
