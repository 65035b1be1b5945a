import { idsOf } from '../context/candidate-ids.ts';
import { EVERYONE, POPULARITY } from '../context/counters.ts';
import { immediate } from '../recommend/ranker.ts';

/** A candidate's clicks of all time. */
export const popular = () =>
  immediate((query, candidates, scores) =>
    query.context.counters.popularity
      .from(EVERYONE, query.now)
      .ofAll(idsOf(query, candidates).articles, POPULARITY.ever, scores),
  );
