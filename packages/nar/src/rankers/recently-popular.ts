import { immediate } from '../recommend/ranker.ts';

/** A candidate's count among the recent clicks. */
export const recentlyPopular = () =>
  immediate(({ context: { recent } }, candidates, scores) => {
    for (let i = 0; i < scores.length; i++) scores[i] = recent.countOf(candidates[i]!);
  });
