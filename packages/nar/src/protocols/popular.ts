import { mix, toUnit } from '@nextread/shared';
import type { Protocol } from './protocol.ts';
import { drawInto, topUp } from './sampled.ts';

const POPULAR_STREAM = 0x706f;

/** The target against distinct articles drawn by their clicks in the last hour (Moreira et al., 2019). */
export const popular: Protocol = (query, target) => {
  const { lastHour } = query.context;
  const stream = mix(query.hash, POPULAR_STREAM);
  const candidates = [target];
  // The highest values of log(uniform) / weight are a weighted draw without replacement (Efraimidis and Spirakis, 2006).
  drawInto(
    candidates,
    query,
    lastHour,
    (place) => Math.log(toUnit(mix(stream, lastHour.articles[place]!.key | 0))) / lastHour.counts[place]!,
  );
  return topUp(query, candidates);
};
