/** The baselines that read the pairs which the current article is in (Ludewig and Jannach, 2018). None decays. */

import type { LiveArticle } from '../context/articles.ts';
import { idsOf } from '../context/candidate-ids.ts';
import { EVERYONE, PAIRS, POPULARITY } from '../context/counters.ts';
import { lastRead, type Query } from '../context/query.ts';
import { immediate } from '../recommend/ranker.ts';

/** Keeps two rarely read articles from looking alike by chance (Hidasi et al., 2016). */
const SHRINKAGE = 20;

const pairCounts = (column: number) => (query: Query, candidates: readonly LiveArticle[], scores: Float32Array) => {
  const pairs = query.context.counters.pairs.from(lastRead(query).key, query.now);
  pairs.ofAll(idsOf(query, candidates).articles, column, scores);
};

const together = pairCounts(PAIRS.ever);

/** How often the candidate was read near the current article in one session, before or after it. */
export const coOccurrence = () => immediate(together);

/** The sum of 1 / distance over the times that the candidate was read after the current article. */
export const sequentialRules = () => immediate(pairCounts(PAIRS.rule));

/** The cosine of the two articles' sessions: their co-occurrence over √(clicks × clicks), shrunk. */
export const itemKnn = () =>
  immediate((query, candidates, scores) => {
    together(query, candidates, scores);
    const clicks = query.context.counters.popularity.from(EVERYONE, query.now);
    const own = clicks.of(lastRead(query).serial, POPULARITY.ever);
    for (let i = 0; i < scores.length; i++) {
      if (scores[i]! > 0) scores[i]! /= Math.sqrt(own * clicks.of(candidates[i]!.serial, POPULARITY.ever)) + SHRINKAGE;
    }
  });
