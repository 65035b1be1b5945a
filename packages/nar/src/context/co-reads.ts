/** The articles, of any age, that readers' clicks link to others. */
import { ensureCapacity } from '../collections/capacity.ts';
import { KeyIndex } from '../collections/key-index.ts';
import { highest } from '../collections/select.ts';
import type { LiveArticle } from './articles.ts';
import { PAIRS, TRANSITIONS } from './counters.ts';
import type { Query } from './query.ts';

/** A source with more pairs than this is linked to nearly everything, and would be most of the cost of `readWith`. */
const MAX_PAIRS = 1000;

let strengths = new Float64Array(0);

/** The `count` articles that most often came next after `source`, lately above all, in no order. */
export function successorsOf(source: LiveArticle, { context, now }: Query, count: number): LiveArticle[] {
  const next = context.counters.transitions.from(source.key, now);
  const offsets = next.offsets();
  strengths = ensureCapacity(strengths, offsets.length);
  for (let i = 0; i < offsets.length; i++) {
    strengths[i] =
      next.at(offsets[i]!, TRANSITIONS.minutes90) +
      next.at(offsets[i]!, TRANSITIONS.days2) / 30 +
      next.at(offsets[i]!, TRANSITIONS.ever) / 1000;
  }
  return highest(strengths.subarray(0, offsets.length), count).map(
    (index) => context.clicked.get(next.targetAt(offsets[index]!))!,
  );
}

/** The `count` articles most read in the same sessions as `sources`, the most first. The first source counts most. */
export function readWith(sources: readonly LiveArticle[], { context, now }: Query, count: number): LiveArticle[] {
  const serials = KeyIndex.withCapacity(4 * count);
  const shares: number[] = [];
  for (const [index, { key }] of sources.entries()) {
    const pairs = context.counters.pairs.from(key, now);
    if (pairs.size > MAX_PAIRS) continue;
    const weight = (index === 0 ? 1 : 0.25) / (pairs.total(PAIRS.ever) + 10);
    for (const offset of pairs.offsets()) {
      const row = serials.add(pairs.targetAt(offset));
      if (row === shares.length) shares.push(0);
      // What came after a source counts for more than what came before it.
      shares[row]! += weight * (pairs.at(offset, PAIRS.ever) + 2 * pairs.at(offset, PAIRS.rule));
    }
  }
  return highest(shares, count)
    .sort((a, b) => shares[b]! - shares[a]!)
    .map((row) => context.clicked.get(serials.keys[row]!)!);
}
