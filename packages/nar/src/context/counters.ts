/** The decayed counts that signals, retrieval and the baselines read, and what each click adds to them. */
import { DAY, HOUR, MINUTE } from '@nextread/shared';
import type { LiveArticle } from './articles.ts';
import type { SessionClick } from './sessions.ts';
import { Tally } from './tally.ts';
import { TRAITS, type Traits } from './traits.ts';

const FOREVER = Infinity;

/** The source of a count that is not broken down by anything. */
export const EVERYONE = 0;

export const POPULARITY = { minutes2: 0, minutes10: 1, hour: 2, hours6: 3, days3: 4, ever: 5 } as const;
export const TRANSITIONS = { minutes10: 0, minutes90: 1, days2: 2, ever: 3 } as const;
export const PAIRS = { hours12: 0, ever: 1, rule: 2 } as const;

export const createCounters = () => ({
  /** EVERYONE → article. */
  popularity: new Tally([2 * MINUTE, 10 * MINUTE, HOUR, 6 * HOUR, 3 * DAY, FOREVER]),
  /** EVERYONE → article, for clicks that are not the first of their session. */
  onward: new Tally([2 * MINUTE, 10 * MINUTE, HOUR]),
  /** A segment of the audience, such as a region → article: all clicks, then onward clicks. */
  segments: new Tally([3 * HOUR, HOUR]),
  /** Article → the very next article. */
  transitions: new Tally([10 * MINUTE, 90 * MINUTE, 2 * DAY, FOREVER]),
  /** Article → the very next article's category, and category → the very next article. */
  categories: new Tally([2 * HOUR]),
  /** Article ↔ article in one session. The last column adds 1 / distance, and forwards only. */
  pairs: new Tally([12 * HOUR, FOREVER, FOREVER]),
  /** Article → an article that the same reader read soon after, in any session. */
  follows: new Tally([12 * HOUR]),
});

export type Counters = ReturnType<typeof createCounters>;

/** How far apart two clicks of a session may be and still make a pair. */
const PAIR_DISTANCE = 10;
/** How many of a reader's latest reads a click is counted as following. */
export const FOLLOWED = 5;

const SEGMENT_TRAITS = (['region', 'device', 'referrer', 'platform'] as const).map((name) => TRAITS.indexOf(name));
export const SEGMENTS = SEGMENT_TRAITS.length;

/** The key of each segment that a click belongs to, or 0 where that is not known. */
export const segmentsOf = (traits: Traits): number[] => SEGMENT_TRAITS.map((trait) => traits[trait]!);

const FIRST_CLICK = [1, 0];
const BACKWARDS = [1, 1, 0];

/** `session` holds the clicks before this one, and `lastReads` the reader's, the latest first. */
export function countClick(
  { popularity, onward, segments, transitions, categories, pairs, follows }: Counters,
  { article, time, traits }: SessionClick,
  session: readonly SessionClick[],
  lastReads: readonly LiveArticle[],
): void {
  const { key } = article;
  const previous = session.at(-1)?.article;
  popularity.add(EVERYONE, key, time);
  for (const segment of segmentsOf(traits))
    if (segment) segments.add(segment, key, time, previous ? undefined : FIRST_CLICK);
  for (const read of lastReads) follows.add(read.key, key, time);
  if (!previous) return;

  onward.add(EVERYONE, key, time);
  transitions.add(previous.key, key, time);
  if (previous.category) categories.add(previous.category, key, time);
  if (article.category) categories.add(previous.key, article.category, time);
  for (let distance = 1; distance <= Math.min(PAIR_DISTANCE, session.length); distance++) {
    const earlier = session[session.length - distance]!.article.key;
    pairs.add(earlier, key, time, [1, 1, 1 / distance]);
    pairs.add(key, earlier, time, BACKWARDS);
  }
}
