import { mix } from '@nextread/shared';
import type { LiveArticle } from '../../context/articles.ts';
import type { Query } from '../../context/query.ts';
import { rank } from '../../recommend/ranking.ts';
import { drawInto } from './draw.ts';
import type { Protocol } from './protocol.ts';

const SAMPLED_STREAM = 0x7361;

/** The target against articles drawn uniformly from the distinct ones among the recent clicks (Moreira et al., 2018). */
export const sampled: Protocol = (query, target) => topUp(query, [target]);

/** Fills `candidates`, which begin with the target, with uniform draws. */
export function topUp(query: Query, candidates: LiveArticle[]): ReturnType<Protocol> {
  const { recent } = query.context;
  const stream = mix(query.hash, SAMPLED_STREAM);
  const { hashes } = recent;
  const isFull = drawInto(candidates, query, recent, (expected, indices, keys) => {
    const threshold = 2 ** 31 - (2 ** 31 * expected) / hashes.length;
    let count = 0;
    for (let index = 0; index < hashes.length; index++) {
      const key = mix(stream, hashes[index]!);
      // Each is written, and kept by counting it, since a branch here could not be predicted.
      indices[count] = index;
      keys[count] = key;
      count += Number(key >= threshold);
    }
    return count;
  });
  return isFull ? ({ ranker }) => rank(query, ranker, candidates) : 'unscored';
}
