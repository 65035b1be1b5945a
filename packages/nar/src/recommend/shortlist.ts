/**
 * The first stage of ranking. A network costs far more for each candidate than retrieval does, so a weighted sum of a few
 * counts picks the candidates that it ranks.
 */
import { ensureCapacity } from '../collections/capacity.ts';
import { highest } from '../collections/select.ts';
import type { Admits, LiveArticle } from '../context/articles.ts';
import { idsOf } from '../context/candidate-ids.ts';
import { EVERYONE, PAIRS, POPULARITY, REGIONS, regionOf, TRANSITIONS } from '../context/counters.ts';
import type { Counts } from '../context/decayed-counts.ts';
import { currentClick, type Query } from '../context/query.ts';
import type { Boost, Controls } from './controls.ts';

/** The weight of a candidate's share of each count. */
const WEIGHTS = { nextLately: 1, next: 0.5, nextEver: 0.5, pairs: 1, trending: 0.5, today: 0.2, region: 1 };

/** A shortlist holds at least this many candidates for each slot of the list. */
const PER_SLOT = 5;
/** With fewer clicks than this in an hour, counts say less and there is time to spare, so the shortlist grows. */
const BUSY_HOUR = 1000;

export interface Retrieved {
  readonly articles: readonly LiveArticle[];
  /** For each of the first articles: what it is worth for being new or near, which no count shows. */
  readonly priors: readonly number[];
}

export function shortlistSize({ context, position }: Query, controls: Partial<Controls>): number {
  const { count = 0, diversity, maxPerCategory } = controls;
  // Counts say little of a visit's first click, and a list that is spread over topics reaches far down the ranking.
  if (position === 0 || diversity || maxPerCategory) return Infinity;
  const growth = Math.max(1, BUSY_HOUR / context.lastHour.clicks);
  return Math.max(Math.ceil(growth * context.settings.retrieval.shortlist), PER_SLOT * count);
}

let scratch = new Float64Array(0);

/** The `size` most promising of the admitted candidates, in no order. */
export function shortlist(
  query: Query,
  retrieved: Retrieved,
  size: number,
  admits: Admits,
  boost?: Boost,
): LiveArticle[] {
  const { articles } = retrieved;
  const scores = firstStageScores(query, retrieved);
  // An untested article counts as admitted and boosted the most. Only those that could then be among the best are tested.
  const isTested = new Array<boolean>(articles.length).fill(false);
  for (let depth = size; ; depth += size >> 1 || 1) {
    for (const index of highest(scores, depth)) {
      if (isTested[index]) continue;
      isTested[index] = true;
      if (!admits(articles[index]!)) scores[index] = -Infinity;
      else if (boost) scores[index]! *= boost.factorOf(articles[index]!) / boost.greatest;
    }
    const best = highest(scores, size);
    if (best.every((index) => isTested[index])) return best.map((index) => articles[index]!);
  }
}

/** The next call overwrites the result. */
function firstStageScores(query: Query, { articles: candidates, priors }: Retrieved): Float64Array {
  const { length } = candidates;
  scratch = ensureCapacity(scratch, length);
  const scores = scratch;
  // Among those with no counts at all, the earlier one wins, and a boost has something to multiply.
  for (let i = 0; i < length; i++) scores[i] = (priors[i] ?? 0) + 1e-6 / (1 + i);

  const { context, now } = query;
  const { transitions, pairs, popularity, regions } = context.counters;
  const { article, features } = currentClick(query);
  const serials = idsOf(query, candidates).articles;
  const addShares = (counts: Counts, ...columns: [column: number, weight: number][]) => {
    if (counts.size === 0) return;
    const offsets = counts.offsetsOf(serials);
    for (const [column, weight] of columns) {
      const scale = (weight * counts.decay[column]!) / (counts.total(column) + 1);
      for (let i = 0; i < length; i++) scores[i]! += scale * counts.values[offsets[i]! + column]!;
    }
  };
  addShares(
    transitions.from(article.key, now),
    [TRANSITIONS.minutes90, WEIGHTS.nextLately],
    [TRANSITIONS.days2, WEIGHTS.next],
    [TRANSITIONS.ever, WEIGHTS.nextEver],
  );
  addShares(pairs.from(article.key, now), [PAIRS.ever, WEIGHTS.pairs]);
  addShares(
    popularity.from(EVERYONE, now),
    [POPULARITY.minutes10, WEIGHTS.trending],
    [POPULARITY.hours6, WEIGHTS.today],
  );
  addShares(regions.from(regionOf(features), now), [REGIONS.hours3, WEIGHTS.region]);
  return scores.subarray(0, length);
}
