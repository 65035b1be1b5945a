import { mix } from '@nextread/shared';
import { slabAllocator } from '../collections/slab.ts';
import type { LiveArticle } from '../context/articles.ts';
import type { Query } from '../context/query.ts';
import type { IsDuplicate } from './duplicates.ts';
import type { Ranker, Scores } from './ranker.ts';

const TIE_STREAM = 0x7469;

const newTieBreaks = slabAllocator(Int32Array);
let last: { query: Query; candidates: readonly LiveArticle[]; tieBreaks: Int32Array } | undefined;

/** A hash of the query and each candidate. The last result is memoised, since several rankers rank one list in a row. */
function tieBreaksOf(query: Query, candidates: readonly LiveArticle[]): Int32Array {
  if (last?.query === query && last.candidates === candidates) return last.tieBreaks;
  const stream = mix(query.hash, TIE_STREAM);
  const tieBreaks = newTieBreaks(candidates.length);
  for (let i = 0; i < tieBreaks.length; i++) tieBreaks[i] = mix(stream, candidates[i]!.hash);
  last = { query, candidates, tieBreaks };
  return tieBreaks;
}

/** Candidates with their scores. Ties are broken by a hash of the query and the article, never by a candidate's index. */
export class Ranking {
  /** The longest result of `findTop` so far. */
  private top: readonly number[] = [];
  /** The indices of the candidates that have been taken out. */
  private excluded: readonly number[] = [];

  constructor(
    private readonly query: Query,
    readonly candidates: readonly LiveArticle[],
    readonly scores: Scores,
    private readonly tieBreaks = tieBreaksOf(query, candidates),
  ) {}

  get size(): number {
    return this.candidates.length - this.excluded.length;
  }

  /** From 1, or null for an article that is not ranked. */
  rankOf(article: LiveArticle): number | null {
    const index = this.candidates.indexOf(article);
    if (index < 0 || this.excluded.includes(index)) return null;
    const { scores, tieBreaks } = this;
    const own = scores[index]!;
    const ownTieBreak = tieBreaks[index]!;
    let rank = 1;
    // No branch, since most of a long list ties at the bottom, in an order that cannot be predicted.
    for (let other = 0; other < scores.length; other++)
      rank += Number(scores[other]! > own) | (Number(scores[other] === own) & Number(tieBreaks[other]! > ownTieBreak));
    for (const other of this.excluded) rank -= Number(this.outranks(other, index));
    return rank;
  }

  /** The indices of the best `count` candidates, the best first. */
  best(count: number): number[] {
    const { excluded } = this;
    const depth = Math.min(count + excluded.length, this.scores.length);
    // Doubling bounds the passes over a long list whose best are mostly duplicates.
    if (this.top.length < depth) this.top = this.findTop(Math.max(depth, 2 * this.top.length));
    return (excluded.length > 0 ? this.top.filter((index) => !excluded.includes(index)) : this.top).slice(0, count);
  }

  private findTop(count: number): number[] {
    const { scores, tieBreaks } = this;
    const top: number[] = [];
    let lowest = -Infinity;
    let lowestTieBreak = -Infinity;
    for (let index = 0; index < scores.length; index++) {
      const score = scores[index]!;
      if (score < lowest || (score === lowest && tieBreaks[index]! <= lowestTieBreak)) continue;
      let at = Math.min(top.length, count - 1);
      for (; at > 0 && this.outranks(index, top[at - 1]!); at--) top[at] = top[at - 1]!;
      top[at] = index;
      if (top.length < count) continue;
      lowest = scores[top[count - 1]!]!;
      lowestTieBreak = tieBreaks[top[count - 1]!]!;
    }
    return top;
  }

  /** `best`, passing over the duplicates of the current article and of better candidates. Those are in `dropped`. */
  bestDistinct(count: number, isDuplicate: IsDuplicate): { kept: number[]; dropped: number[] } {
    const [kept, dropped, list]: [number[], number[], LiveArticle[]] = [[], [], []];
    for (let seen = 0; kept.length < count && seen < this.size;) {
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

  /** Takes out the candidates at `indices`. */
  exclude(indices: readonly number[]): this {
    this.excluded = [...this.excluded, ...indices];
    return this;
  }

  /** Multiplies each candidate's odds by its factor. A negative score that is not a logit is divided by it. */
  boosted(factorOf: (article: LiveArticle) => number, areLogits: boolean): Ranking {
    const scores = this.candidates.map((article, index) => {
      const [score, factor] = [this.scores[index]!, factorOf(article)];
      return areLogits ? score + Math.log(factor) : score < 0 ? score / factor : score * factor;
    });
    return new Ranking(this.query, this.candidates, scores, this.tieBreaks).exclude(this.excluded);
  }

  private outranks(a: number, b: number): boolean {
    const { scores, tieBreaks } = this;
    return scores[a] === scores[b] ? tieBreaks[a]! > tieBreaks[b]! : scores[a]! > scores[b]!;
  }
}

/** Asks `ranker` now. As with `Ranker.score`, the answer may be taken later, together with others. */
export function rank(query: Query, ranker: Ranker, candidates: readonly LiveArticle[]): () => Ranking {
  const scores = ranker.score(query, candidates);
  const tieBreaks = tieBreaksOf(query, candidates);
  return () => new Ranking(query, candidates, scores(), tieBreaks);
}
