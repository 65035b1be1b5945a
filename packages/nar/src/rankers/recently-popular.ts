import { pointwise } from './ranker.ts';

/** A candidate's count among the recent clicks. */
export const recentlyPopular = () =>
  pointwise(
    ({ context }) =>
      (candidate) =>
        context.recent.countOf(candidate),
  );
