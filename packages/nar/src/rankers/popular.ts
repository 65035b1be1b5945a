import { keysOf } from '../context/candidate-keys.ts';
import { EVERYONE, POPULARITY } from '../context/counters.ts';
import { immediate } from './ranker.ts';

/** A candidate's clicks of all time. */
export const popular = () =>
  immediate(({ context, now }, candidates) =>
    context.counters.popularity.from(EVERYONE, now).ofAll(keysOf(candidates).articles, POPULARITY.ever),
  );
