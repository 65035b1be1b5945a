import { mix } from '@nextread/shared';
import type { Admits } from '../../context/articles.ts';
import type { Query } from '../../context/query.ts';
import { duplicateTest } from '../../recommend/duplicates.ts';
import { rank } from '../../recommend/ranking.ts';
import { liveCandidates } from '../../recommend/retrieval.ts';
import { DEEPEST_RANK } from '../metrics/record.ts';
import type { Protocol } from './protocol.ts';

const LIVE_STREAM = 0x6c69;

/** The target against all that the serving path would rank. A target that it does not retrieve is a miss. */
export const live: Protocol = (query) => (isInLiveSample(query) ? asServed(query) : 'skipped');

export const isInLiveSample = ({ hash, context }: Query): boolean =>
  (mix(hash, LIVE_STREAM) >>> 0) % context.settings.replay.liveSample === 0;

/** Retrieves, ranks and drops duplicates, as for a reader. */
export const asServed =
  (query: Query, filter?: Admits): ReturnType<Protocol> =>
  (named) => {
    const answer = rank(query, named.ranker, liveCandidates(query, named, filter));
    return () => {
      const ranking = answer();
      if (named.content.dimension === 0) return ranking;
      return ranking.exclude(ranking.bestDistinct(DEEPEST_RANK, duplicateTest(query, named.content)).dropped);
    };
  };
