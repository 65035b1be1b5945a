import { mix, toUnit } from '@nextread/shared';
import { drawInto } from './draw.ts';
import type { Protocol } from './protocol.ts';
import { topUp } from './sampled.ts';

const POPULAR_STREAM = 0x706f;

/** The target against distinct articles drawn by their clicks in the last hour (Moreira et al., 2019). */
export const popular: Protocol = (query, target) => {
  const { lastHour } = query.context;
  const stream = mix(query.hash, POPULAR_STREAM);
  const candidates = [target];
  // The highest values of log(uniform) / weight are a weighted draw without replacement (Efraimidis and Spirakis, 2006).
  drawInto(candidates, query, lastHour, (expected, places, lots) => {
    const { articles, counts, clicks } = lastHour;
    const depth = expected / clicks;
    for (let place = 0; place < articles.length; place++) {
      const unit = toUnit(mix(stream, articles[place]!.hash));
      // log(unit) is at most unit - 1, so most articles are out before any logarithm is taken.
      if (1 - unit > depth * counts[place]!) continue;
      const lot = Math.log(unit) / counts[place]!;
      if (lot < -depth) continue;
      places.push(place);
      lots.push(lot);
    }
  });
  return topUp(query, candidates);
};
