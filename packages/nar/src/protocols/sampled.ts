import { mix } from '@nextread/shared';
import { highest } from '../collections/select.ts';
import type { LiveArticle } from '../context/articles.ts';
import type { Query } from '../context/query.ts';
import type { Window } from '../context/window.ts';
import { rank } from '../ranking.ts';
import type { Protocol } from './protocol.ts';

const SAMPLED_STREAM = 0x7361;

/** The target against articles drawn uniformly from the distinct ones among the recent clicks (Moreira et al., 2018). */
export const sampled: Protocol = (query, target) => topUp(query, [target]);

/** Fills `candidates`, which begin with the target, with uniform draws, and sets the question. */
export function topUp(query: Query, candidates: LiveArticle[]): ReturnType<Protocol> {
  const { recent } = query.context;
  const stream = mix(query.hash, SAMPLED_STREAM);
  const isFull = drawInto(candidates, query, recent, (place) => mix(stream, recent.articles[place]!.key | 0));
  return isFull ? ({ ranker }) => rank(query, ranker, candidates) : 'unscored';
}

/** Adds the articles of `window` that have the highest `lot`, except those read or chosen. Says if that made enough. */
export function drawInto(
  candidates: LiveArticle[],
  query: Query,
  window: Window,
  lot: (place: number) => number,
): boolean {
  const size = 1 + query.context.settings.replay.negatives;
  if (candidates.length === size) return true;
  const lots = window.articles.map((_, place) => lot(place));
  for (const article of [...candidates, ...query.clicks.map((click) => click.article)]) {
    const place = window.placeOf(article);
    if (place !== undefined) lots[place] = -Infinity;
  }
  for (const place of highest(lots, size - candidates.length)) candidates.push(window.articles[place]!);
  return candidates.length === size;
}
