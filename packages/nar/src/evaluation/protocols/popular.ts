import { mix, toUnit } from '@nextread/shared';
import { drawInto } from './draw.ts';
import type { Protocol } from './protocol.ts';
import { topUp } from './sampled.ts';

const POPULAR_STREAM = 0x706f;
/** About this many draws by clicks give one distinct article. */
const REPEATS = 2.5;

/** The target against distinct articles drawn by their clicks in the last hour (Moreira et al., 2019). */
export const popular: Protocol = (query, target) => {
  const { lastHour } = query.context;
  const stream = mix(query.hash, POPULAR_STREAM);
  const candidates = [target];
  // The highest values of log(uniform) / weight are a weighted draw without replacement (Efraimidis and Spirakis, 2006).
  drawInto(candidates, query, lastHour, (expected, indices, keys) => {
    const { hashes, counts, clicks } = lastHour;
    const depth = (REPEATS * expected) / clicks;
    let count = 0;
    for (let index = 0; index < hashes.length; index++) {
      const unit = toUnit(mix(stream, hashes[index]!));
      // log(unit) is at most unit - 1, so most articles are out before any logarithm is taken.
      if (1 - unit > depth * counts[index]!) continue;
      const key = Math.log(unit) / counts[index]!;
      if (key < -depth) continue;
      indices[count] = index;
      keys[count++] = key;
    }
    return count;
  });
  return topUp(query, candidates);
};
