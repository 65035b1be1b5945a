import { highest } from '../collections/select.ts';
import type { LiveArticle } from '../context/articles.ts';
import type { Query } from '../context/query.ts';
import type { Window } from '../context/window.ts';

/** A lottery is first held among about this many times the articles wanted, and is widened by as much if that is too few. */
const ODDS = 4;

/**
 * Gives the places in a window of the articles whose lots reach a bar, and those lots. The bar is set so that
 * about `expected` would reach it, were there no repeats, and with `expected` infinite all do. It only saves work.
 */
export type Lottery = (expected: number, places: number[], lots: number[]) => void;

/** Adds the articles of `window` that draw the highest lots, except those read or chosen. Says if that made enough. */
export function drawInto(candidates: LiveArticle[], query: Query, window: Window, lottery: Lottery): boolean {
  const size = 1 + query.context.settings.replay.negatives;
  const wanted = size - candidates.length;
  if (wanted === 0) return true;
  const barred = [...candidates, ...query.clicks.map(({ article }) => article)];
  for (const expected of [ODDS * size, ODDS ** 2 * size, Infinity]) {
    const [places, lots]: [number[], number[]] = [[], []];
    lottery(expected, places, lots);
    let eligible = places.length;
    for (const article of barred) {
      const at = places.indexOf(window.placeOf(article) ?? -1);
      if (at < 0) continue;
      lots[at] = -Infinity;
      eligible--;
    }
    if (eligible < wanted && expected < Infinity) continue;
    for (const at of highest(lots, wanted)) candidates.push(window.articles[places[at]!]!);
    break;
  }
  return candidates.length === size;
}
