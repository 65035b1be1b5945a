import type { LiveArticle } from '../context/articles.ts';
import type { EmbeddingStore } from '../context/embedding-store.ts';
import type { Ranking } from './ranking.ts';

/** The controls that decide a list's length and order. */
export interface Shape {
  readonly count: number;
  readonly maxPerCategory?: number | undefined;
  /** From 0 to 1: how much being unlike the articles above counts, against the score. */
  readonly diversity?: number | undefined;
}

/** How many of the best candidates compete for each slot, where controls reorder them. */
const COMPETING = 20;

/** The places of the list: by score, within the cap, and by maximal marginal relevance (Carbonell and Goldstein, 1998). */
export function rerank(
  ranking: Ranking,
  { count, maxPerCategory, diversity = 0 }: Shape,
  content?: EmbeddingStore,
): number[] {
  if (maxPerCategory === undefined && diversity === 0) return ranking.best(count);
  const { candidates, scores } = ranking;
  let open = ranking.best(COMPETING * count + 100);
  const [high, low] = [scores[open[0]!]!, scores[open.at(-1)!]!];
  const nearest = new Map(open.map((place) => [place, 1]));
  const merit = (place: number) =>
    (1 - diversity) * ((scores[place]! - low) / (high - low || 1)) + diversity * nearest.get(place)!;

  const list: number[] = [];
  while (list.length < count && open.length > 0) {
    const chosen = open.reduce((best, place) => (merit(place) > merit(best) ? place : best));
    const article = candidates[chosen]!;
    list.push(chosen);
    const listed = list.map((place) => candidates[place]!);
    const isFull = !hasRoom(listed, article, maxPerCategory);
    open = open.filter((place) => place !== chosen && !(isFull && candidates[place]!.category === article.category));
    if (diversity === 0) continue;
    for (const place of open) {
      const other = candidates[place]!;
      const distance = content?.distance(article, other) ?? Number(article.category !== other.category);
      nearest.set(place, Math.min(nearest.get(place)!, distance));
    }
  }
  return list;
}

/** Whether `list` can take one more of this article's category. */
export const hasRoom = (list: readonly LiveArticle[], { category }: LiveArticle, cap = Infinity): boolean =>
  category === 0 || list.filter((article) => article.category === category).length < cap;
