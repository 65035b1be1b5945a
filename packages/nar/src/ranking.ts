import { mix } from '@nextread/shared';
import type { LiveArticle } from './context/articles.ts';
import type { Query } from './context/query.ts';
import type { Ranker } from './rankers/ranker.ts';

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
    const own = scores[place]!;
    let rank = 1;
    for (let other = 0; other < scores.length; other++) if (scores[other]! >= own && this.beats(other, place)) rank++;
    return rank;
  }

  /** The places of the best `count` candidates, the best first. */
  best(count: number): number[] {
    const { scores } = this;
    const top: number[] = [];
    let bar = -Infinity;
    for (let place = 0; place < scores.length; place++) {
      if (scores[place]! < bar) continue;
      let at = top.length;
      for (; at > 0 && this.beats(place, top[at - 1]!); at--) if (at < count) top[at] = top[at - 1]!;
      if (at < count) top[at] = place;
      if (top.length === count) bar = scores[top[count - 1]!]!;
    }
    return top;
  }

  private beats(a: number, b: number): boolean {
    const { scores, candidates, stream } = this;
    if (scores[a] !== scores[b]) return scores[a]! > scores[b]!;
    return mix(stream, candidates[a]!.key | 0) > mix(stream, candidates[b]!.key | 0);
  }
}

/** Asks `ranker` now. As with `Ranker.score`, the answer may be taken later, together with others. */
export function rank(query: Query, ranker: Ranker, candidates: readonly LiveArticle[]): () => Ranking {
  const scores = ranker.score(query, candidates);
  return () => new Ranking(query, candidates, scores());
}
