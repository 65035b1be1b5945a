import { mix } from '@nextread/shared';
import { rank } from '../../recommend/ranking.ts';
import { liveCandidates } from '../../recommend/retrieval.ts';
import type { Protocol } from './protocol.ts';

const LIVE_STREAM = 0x6c69;

/** The target against all that the serving path would rank. A target that it does not retrieve is a miss. */
export const live: Protocol = (query) => {
  const isInSample = (mix(query.hash, LIVE_STREAM) >>> 0) % query.context.settings.replay.liveSample === 0;
  return isInSample ? (named) => rank(query, named.ranker, liveCandidates(query, named)) : 'skipped';
};
