import { mix } from '@nextread/shared';
import { ensureCapacity } from '../collections/capacity.ts';
import type { LiveArticle } from '../context/articles.ts';
import type { Query } from '../context/query.ts';
import type { Ranker } from './ranker.ts';

const TIE_STREAM = 0x7469;

/** Candidates with their scores. Ties fall by a hash of the query and the article, never by a candidate's place. */
export class Ranking {
  private readonly stream: number;

  constructor(
    query: Query,
    readonly candidates: readonly LiveArticle[],
    readonly scores: ArrayLike<number>,
  ) {
    this.stream = mix(query.hash, TIE_STREAM);
  }

  /** From 1, or null for an article that was not a candidate. */
  rankOf(article: LiveArticle): number | null {
    const place = this.candidates.indexOf(article);
    if (place < 0) return null;
    const { scores } = this;
    const [own, ownLot] = [scores[place]!, this.lot(place)];
    let rank = 1;
    for (let other = 0; other < scores.length; other++) {
      if (scores[other]! > own || (scores[other] === own && this.lot(other) > ownLot)) rank++;
    }
    return rank;
  }

  /** The places of the best `count` candidates, the best first. */
  best(count: number): number[] {
    const { scores } = this;
    // Most of a long list ties at the bottom. Lots are drawn only for those that might make it.
    const bar = lowestOfBest(scores, count);
    const top: number[] = [];
    for (let place = 0; place < scores.length; place++) {
      if (scores[place]! < bar) continue;
      let at = top.length;
      for (; at > 0 && this.beats(place, top[at - 1]!); at--) if (at < count) top[at] = top[at - 1]!;
      if (at < count) top[at] = place;
    }
    return top;
  }

  private lot(place: number): number {
    return mix(this.stream, this.candidates[place]!.hash);
  }

  private beats(a: number, b: number): boolean {
    const { scores } = this;
    return scores[a] === scores[b] ? this.lot(a) > this.lot(b) : scores[a]! > scores[b]!;
  }
}

let bestScores = new Float64Array(0);

/** The `count`-th highest score, for a small `count`. */
function lowestOfBest(scores: ArrayLike<number>, count: number): number {
  bestScores = ensureCapacity(bestScores, count);
  const best = bestScores;
  for (let at = 0; at < count; at++) best[at] = -Infinity;
  let bar = -Infinity;
  for (let place = 0; place < scores.length; place++) {
    const score = scores[place]!;
    if (score <= bar) continue;
    let at = count - 1;
    for (; at > 0 && best[at - 1]! < score; at--) best[at] = best[at - 1]!;
    best[at] = score;
    bar = best[count - 1]!;
  }
  return bar;
}

/** Asks `ranker` now. As with `Ranker.score`, the answer may be taken later, together with others. */
export function rank(query: Query, ranker: Ranker, candidates: readonly LiveArticle[]): () => Ranking {
  const scores = ranker.score(query, candidates);
  return () => new Ranking(query, candidates, scores());
}
