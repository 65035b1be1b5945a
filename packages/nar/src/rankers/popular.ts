import { EVERYONE, POPULARITY } from '../context/counters.ts';
import { pointwise } from './ranker.ts';

/** A candidate's clicks of all time. */
export const popular = () =>
  pointwise(({ context, now }) => {
    const clicks = context.counters.popularity.from(EVERYONE, now);
    return ({ key }) => clicks.of(key, POPULARITY.ever);
  });
