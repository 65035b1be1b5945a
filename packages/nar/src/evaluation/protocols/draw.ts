import { ensureCapacity } from '../../collections/capacity.ts';
import { highest } from '../../collections/select.ts';
import type { LiveArticle } from '../../context/articles.ts';
import type { Query } from '../../context/query.ts';
import type { Window } from '../../context/window.ts';

/** Prefilter: only keys above a threshold enter the top-k selection. It first passes this many times the articles wanted. */
const OVERSAMPLING = [1.5, 6, 24, Infinity];

/**
 * Gives each article of a window a random key. It writes the indices and keys of those above a threshold, and returns their
 * number. About `expected` pass the threshold, which only saves work: with `expected` infinite, all do.
 */
export type KeySampler = (expected: number, indices: Int32Array, keys: Float64Array) => number;

let indices = new Int32Array(0);
let keys = new Float64Array(0);

/** Adds the articles of `window` with the highest random keys, except those read or chosen. Says if that made enough. */
export function drawInto(candidates: LiveArticle[], query: Query, window: Window, sampleKeys: KeySampler): boolean {
  const size = 1 + query.context.settings.replay.negatives;
  const wanted = size - candidates.length;
  if (wanted === 0) return true;
  const excluded = [...candidates, ...query.clicks.map(({ article }) => article)];
  indices = ensureCapacity(indices, window.articles.length);
  keys = ensureCapacity(keys, window.articles.length);
  for (const oversampling of OVERSAMPLING) {
    const count = sampleKeys(oversampling * size, indices, keys);
    const passed = indices.subarray(0, count);
    let eligible = count;
    for (const article of excluded) {
      const at = passed.indexOf(window.indexOf(article));
      if (at < 0) continue;
      keys[at] = -Infinity;
      eligible--;
    }
    if (eligible < wanted && oversampling < Infinity) continue;
    for (const at of highest(keys.subarray(0, count), wanted)) candidates.push(window.articles[indices[at]!]!);
    break;
  }
  return candidates.length === size;
}
