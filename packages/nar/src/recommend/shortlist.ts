/**
 * The first stage of ranking. A network costs far more for each candidate than retrieval does, so a weighted sum of a few
 * counts picks the candidates that it ranks.
 */
import { ensureCapacity } from '../collections/capacity.ts';
import { highest } from '../collections/select.ts';
import type { LiveArticle } from '../context/articles.ts';
import { idsOf } from '../context/candidate-ids.ts';
import { EVERYONE, PAIRS, POPULARITY, REGIONS, regionOf, TRANSITIONS } from '../context/counters.ts';
import type { Counts } from '../context/decayed-counts.ts';
import { currentClick, type Query } from '../context/query.ts';
import type { Controls } from './controls.ts';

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

function sizeOf({ context, position }: Query, { count = 0, diversity, maxPerCategory }: Partial<Controls>): number {
  // Counts say little of a visit's first click, and a list that is spread over topics reaches far down the ranking.
  if (position === 0 || diversity || maxPerCategory) return Infinity;
  const growth = Math.max(1, BUSY_HOUR / context.lastHour.clicks);
  return Math.max(Math.ceil(growth * context.settings.retrieval.shortlist), PER_SLOT * count);
}

let scores = new Float64Array(0);

/** The most promising of the candidates, in no order. */
export function shortlist(
  query: Query,
  { articles: candidates, priors }: Retrieved,
  controls: Partial<Controls>,
): readonly LiveArticle[] {
  const { length } = candidates;
  const size = sizeOf(query, controls);
  if (length <= size) return candidates;
  scores = ensureCapacity(scores, length);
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

  const { boost } = controls;
  if (boost) for (let i = 0; i < length; i++) scores[i]! *= boost.factorOf(candidates[i]!);
  return highest(scores.subarray(0, length), size).map((index) => candidates[index]!);
}
