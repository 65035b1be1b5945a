import { mix } from '@nextread/shared';
import { ensureCapacity } from '../collections/capacity.ts';
import type { LiveArticle } from '../context/articles.ts';
import type { Query } from '../context/query.ts';
import type { IsDuplicate } from './duplicates.ts';
import type { Ranker, Scores } from './ranker.ts';

const TIE_STREAM = 0x7469;

/** Candidates with their scores. Ties are broken by a hash of the query and the article, never by a candidate's index. */
export class Ranking {
  private readonly stream: number;

  constructor(
    private readonly query: Query,
    readonly candidates: readonly LiveArticle[],
    readonly scores: Scores,
  ) {
    this.stream = mix(query.hash, TIE_STREAM);
  }

  /** From 1, or null for an article that was not a candidate. */
  rankOf(article: LiveArticle): number | null {
    const index = this.candidates.indexOf(article);
    if (index < 0) return null;
    const { scores } = this;
    const [own, ownTieBreak] = [scores[index]!, this.tieBreak(index)];
    let rank = 1;
    for (let other = 0; other < scores.length; other++) {
      if (scores[other]! > own || (scores[other] === own && this.tieBreak(other) > ownTieBreak)) rank++;
    }
    return rank;
  }

  /** The indices of the best `count` candidates, the best first. */
  best(count: number): number[] {
    const { scores } = this;
    // Most of a long list ties at the bottom. Tie-breaks are computed only for those at or above the threshold.
    const threshold = lowestOfBest(scores, count);
    const top: number[] = [];
    for (let index = 0; index < scores.length; index++) {
      if (scores[index]! < threshold) continue;
      let at = top.length;
      for (; at > 0 && this.outranks(index, top[at - 1]!); at--) if (at < count) top[at] = top[at - 1]!;
      if (at < count) top[at] = index;
    }
    return top;
  }

  /** `best`, passing over the duplicates of the current article and of better candidates. Those are in `dropped`. */
  bestDistinct(count: number, isDuplicate: IsDuplicate): { kept: number[]; dropped: number[] } {
    const [kept, dropped, list]: [number[], number[], LiveArticle[]] = [[], [], []];
    for (let seen = 0; kept.length < count && seen < this.candidates.length; ) {
      const depth = count + dropped.length;
      for (const index of this.best(depth).slice(seen)) {
        const article = this.candidates[index]!;
        if (isDuplicate(article, list)) dropped.push(index);
        else {
          kept.push(index);
          list.push(article);
        }
      }
      seen = depth;
    }
    return { kept, dropped };
  }

  /** Without the candidates at `indices`. */
  without(indices: readonly number[]): Ranking {
    if (indices.length === 0) return this;
    const stays = (_: unknown, index: number) => !indices.includes(index);
    return new Ranking(this.query, this.candidates.filter(stays), this.scores.filter(stays));
  }

  /** Multiplies each candidate's odds by its factor. A negative score that is not a logit is divided by it. */
  boosted(factorOf: (article: LiveArticle) => number, areLogits: boolean): Ranking {
    const scores = this.candidates.map((article, index) => {
      const [score, factor] = [this.scores[index]!, factorOf(article)];
      return areLogits ? score + Math.log(factor) : score < 0 ? score / factor : score * factor;
    });
    return new Ranking(this.query, this.candidates, scores);
  }

  private tieBreak(index: number): number {
    return mix(this.stream, this.candidates[index]!.hash);
  }

  private outranks(a: number, b: number): boolean {
    const { scores } = this;
    return scores[a] === scores[b] ? this.tieBreak(a) > this.tieBreak(b) : scores[a]! > scores[b]!;
  }
}

let bestScores = new Float64Array(0);

/** The `count`-th highest score, for a small `count`. */
function lowestOfBest(scores: Scores, count: number): number {
  bestScores = ensureCapacity(bestScores, count);
  const best = bestScores;
  for (let at = 0; at < count; at++) best[at] = -Infinity;
  let threshold = -Infinity;
  for (let index = 0; index < scores.length; index++) {
    const score = scores[index]!;
    if (score <= threshold) continue;
    let at = count - 1;
    for (; at > 0 && best[at - 1]! < score; at--) best[at] = best[at - 1]!;
    best[at] = score;
    threshold = best[count - 1]!;
  }
  return threshold;
}

/** Asks `ranker` now. As with `Ranker.score`, the answer may be taken later, together with others. */
export function rank(query: Query, ranker: Ranker, candidates: readonly LiveArticle[]): () => Ranking {
  const scores = ranker.score(query, candidates);
  return () => new Ranking(query, candidates, scores());
}
