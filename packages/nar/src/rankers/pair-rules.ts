/** The baselines that read the pairs which the current article is in (Ludewig and Jannach, 2018). None decays. */

import type { LiveArticle } from '../context/articles.ts';
import { keysOf } from '../context/candidate-keys.ts';
import { EVERYONE, PAIRS, POPULARITY } from '../context/counters.ts';
import { currentClick, type Query } from '../context/query.ts';
import { immediate } from './ranker.ts';

/** Keeps two rarely read articles from looking alike by chance (Hidasi et al., 2016). */
const SHRINKAGE = 20;

function pairCounts(query: Query, candidates: readonly LiveArticle[], column: number): Float64Array {
  const pairs = query.context.counters.pairs.from(currentClick(query).article.key, query.now);
  return pairs.ofAll(keysOf(candidates).articles, column);
}

/** How often the candidate was read near the current article in one session, before or after it. */
export const coOccurrence = () => immediate((query, candidates) => pairCounts(query, candidates, PAIRS.ever));

/** The sum of 1 / distance over the times that the candidate was read after the current article. */
export const sequentialRules = () => immediate((query, candidates) => pairCounts(query, candidates, PAIRS.rule));

/** The cosine of the two articles' sessions: their co-occurrence over √(clicks × clicks), shrunk. */
export const itemKnn = () =>
  immediate((query, candidates) => {
    const scores = pairCounts(query, candidates, PAIRS.ever);
    const clicks = query.context.counters.popularity.from(EVERYONE, query.now);
    const own = clicks.of(currentClick(query).article.key, POPULARITY.ever);
    for (let i = 0; i < scores.length; i++) {
      if (scores[i]! > 0) scores[i]! /= Math.sqrt(own * clicks.of(candidates[i]!.key, POPULARITY.ever)) + SHRINKAGE;
    }
    return scores;
  });
