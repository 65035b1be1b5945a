import { filterOf } from '../../recommend/controls.ts';
import { asServed, isInLiveSample } from './live.ts';
import type { Protocol } from './protocol.ts';

/** As `live`, for a returning reader's first click of a visit. Their earlier reads are left out for every ranker. */
export const firstClick: Protocol = (query) =>
  isInLiveSample(query) ? asServed(query, filterOf(query, { excludeRead: true })) : 'skipped';
