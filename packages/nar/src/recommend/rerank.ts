import type { LiveArticle } from '../context/articles.ts';
import type { EmbeddingStore } from '../context/embedding-store.ts';
import type { IsDuplicate } from './duplicates.ts';
import type { Ranking } from './ranking.ts';

/** The controls that decide a list's length and order. */
export interface RerankOptions {
  readonly count: number;
  readonly maxPerCategory?: number | undefined;
  /** From 0 to 1: how much being unlike the articles above counts, against the score. */
  readonly diversity?: number | undefined;
}

/** How many of the best candidates compete for each slot, where controls reorder them. */
const COMPETING = 20;

/** The indices of the listed candidates: by score, without duplicates, within the cap, and by maximal marginal relevance (Carbonell and Goldstein, 1998). */
export function rerank(
  ranking: Ranking,
  { count, maxPerCategory, diversity = 0 }: RerankOptions,
  isDuplicate: IsDuplicate,
  content?: EmbeddingStore,
): number[] {
  const listedAt = (indices: readonly number[]) => indices.map((index) => ranking.candidates[index]!);
  if (maxPerCategory === undefined && diversity === 0) return ranking.bestDistinct(count, isDuplicate).kept;
  const { candidates, scores } = ranking;
  let remaining = ranking.best(COMPETING * count + 100);
  const [high, low] = [scores[remaining[0]!]!, scores[remaining.at(-1)!]!];
  const nearest = new Map(remaining.map((index) => [index, 1]));
  const marginalRelevance = (index: number) =>
    (1 - diversity) * ((scores[index]! - low) / (high - low || 1)) + diversity * nearest.get(index)!;

  const list: number[] = [];
  while (list.length < count && remaining.length > 0) {
    const chosen = remaining.reduce((best, index) =>
      marginalRelevance(index) > marginalRelevance(best) ? index : best,
    );
    const article = candidates[chosen]!;
    if (isDuplicate(article, listedAt(list))) {
      remaining = remaining.filter((index) => index !== chosen);
      continue;
    }
    list.push(chosen);
    const listed = listedAt(list);
    remaining = remaining.filter(
      (index) => index !== chosen && fitsCategoryCap(listed, candidates[index]!, maxPerCategory),
    );
    if (diversity === 0) continue;
    for (const index of remaining) {
      const other = candidates[index]!;
      const distance = content?.distance(article, other) ?? Number(article.categories[0] !== other.categories[0]);
      nearest.set(index, Math.min(nearest.get(index)!, distance));
    }
  }
  return list;
}

/** Whether `list` can take one more of each of this article's categories. */
export const fitsCategoryCap = (list: readonly LiveArticle[], { categories }: LiveArticle, cap = Infinity): boolean =>
  list.length < cap ||
  categories.every((key) => list.filter((article) => article.categories.includes(key)).length < cap);
