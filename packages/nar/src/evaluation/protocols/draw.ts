import { ensureCapacity } from '../../collections/capacity.ts';
import { highest } from '../../collections/select.ts';
import type { LiveArticle } from '../../context/articles.ts';
import type { Query } from '../../context/query.ts';
import type { Window } from '../../context/window.ts';

/** A lottery is first held among about this many times the articles wanted, and is widened if that is too few. */
const ODDS = [1.5, 6, 24, Infinity];

/**
 * Writes the places in a window of the articles whose lots reach a bar, and those lots, and counts them. The bar is
 * set so that about `expected` reach it, and with `expected` infinite all do. It only saves work.
 */
export type Lottery = (expected: number, places: Int32Array, lots: Float64Array) => number;

let places = new Int32Array(0);
let lots = new Float64Array(0);

/** Adds the articles of `window` that draw the highest lots, except those read or chosen. Says if that made enough. */
export function drawInto(candidates: LiveArticle[], query: Query, window: Window, lottery: Lottery): boolean {
  const size = 1 + query.context.settings.replay.negatives;
  const wanted = size - candidates.length;
  if (wanted === 0) return true;
  const barred = [...candidates, ...query.clicks.map(({ article }) => article)];
  places = ensureCapacity(places, window.articles.length);
  lots = ensureCapacity(lots, window.articles.length);
  for (const odds of ODDS) {
    const count = lottery(odds * size, places, lots);
    const entered = places.subarray(0, count);
    let eligible = count;
    for (const article of barred) {
      const at = entered.indexOf(window.placeOf(article));
      if (at < 0) continue;
      lots[at] = -Infinity;
      eligible--;
    }
    if (eligible < wanted && odds < Infinity) continue;
    for (const at of highest(lots.subarray(0, count), wanted)) candidates.push(window.articles[places[at]!]!);
    break;
  }
  return candidates.length === size;
}
