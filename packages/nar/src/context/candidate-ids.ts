import type { LiveArticle } from './articles.ts';
import type { Query } from './query.ts';

/** The ids under which counters hold some candidates, and their categories. */
export type CandidateIds = Readonly<Record<'articles' | 'categories', Int32Array>>;

let last: { query: Query; candidates: readonly LiveArticle[]; ids: CandidateIds } | undefined;

/** The last result is memoised, since several rankers ask about one list in a row. */
export function idsOf(query: Query, candidates: readonly LiveArticle[]): CandidateIds {
  if (last?.query === query && last.candidates === candidates) return last.ids;
  const count = candidates.length;
  const buffer = new Int32Array(2 * count);
  const ids = { articles: buffer.subarray(0, count), categories: buffer.subarray(count, 2 * count) };
  for (let i = 0; i < count; i++) {
    ids.articles[i] = candidates[i]!.serial;
    ids.categories[i] = candidates[i]!.category;
  }
  last = { query, candidates, ids };
  return ids;
}
