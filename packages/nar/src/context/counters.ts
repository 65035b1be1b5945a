/**
 * The decayed counts that signals, retrieval and the baselines read, and what each click adds to them.
 * As a source an article goes by its key, and as a target by its serial.
 */
import { DAY, HOUR, MINUTE } from '@nextread/shared';
import type { LiveArticle } from './articles.ts';
import type { SessionClick } from './session-table.ts';
import { Tally } from './tally.ts';
import { TRAITS, type Traits } from './traits.ts';

const FOREVER = Infinity;

/** The source of a count that is not broken down by anything. */
export const EVERYONE = 0;

export const POPULARITY = { minutes2: 0, minutes10: 1, hour: 2, hours6: 3, days3: 4, ever: 5 } as const;
export const TRANSITIONS = { minutes10: 0, minutes90: 1, days2: 2, ever: 3 } as const;
export const PAIRS = { hours12: 0, ever: 1, rule: 2 } as const;

export const createCounters = () => ({
  /** EVERYONE → article. The last three columns count only onward clicks: those that are not a session's first. */
  popularity: new Tally([2 * MINUTE, 10 * MINUTE, HOUR, 6 * HOUR, 3 * DAY, FOREVER, 2 * MINUTE, 10 * MINUTE, HOUR]),
  /** A segment of the audience, such as a device → article: all clicks, then onward clicks. */
  segments: new Tally([3 * HOUR, 20 * MINUTE]),
  /** Region, or EVERYONE → category. */
  localCategories: new Tally([3 * DAY]),
  /** Region → article: all clicks, then onward clicks. */
  regions: new Tally([30 * MINUTE, 3 * HOUR, 2 * DAY, HOUR]),
  /** Article → the very next article. */
  transitions: new Tally([10 * MINUTE, 90 * MINUTE, 2 * DAY, FOREVER]),
  /** Article → the very next article's category, and category → the very next article. */
  categories: new Tally([2 * HOUR]),
  /** Article ↔ article in one session. The last column adds 1 / distance, and forwards only. */
  pairs: new Tally([12 * HOUR, FOREVER, FOREVER]),
  /** Article → an article that the same reader read soon after, in any session. */
  follows: new Tally([12 * HOUR]),
  /** A category among a reader's latest reads → the article that they read now. */
  tastes: new Tally([2 * HOUR]),
});

export type Counters = ReturnType<typeof createCounters>;

/** How far apart two clicks of a session may be and still make a pair. */
const PAIR_DISTANCE = 10;
/** How many of a reader's latest reads a click is counted as following. */
export const FOLLOWED = 5;

const SEGMENT_TRAITS = (['device', 'referrer', 'channel', 'absence'] as const).map((name) => TRAITS.indexOf(name));
export const SEGMENTS = SEGMENT_TRAITS.length;

/** The key of each segment that a click belongs to, or 0 where that is not known. */
export const segmentsOf = (traits: Traits): number[] => SEGMENT_TRAITS.map((trait) => traits[trait]!);

const REGION = TRAITS.indexOf('region');
export const regionOf = (traits: Traits): number => traits[REGION]!;

/** What a session's first click adds to the tallies that also count onward clicks. */
const FIRST_CLICK = { popularity: [1, 1, 1, 1, 1, 1, 0, 0, 0], segments: [1, 0], regions: [1, 1, 1, 0] };
const BACKWARDS = [1, 1, 0];

/** `session` holds the clicks before this one, and `lastReads` the reader's, the latest first. */
export function countClick(
  { popularity, segments, regions, localCategories, transitions, categories, pairs, follows, tastes }: Counters,
  { article, time, traits }: SessionClick,
  session: readonly SessionClick[],
  lastReads: readonly LiveArticle[],
): void {
  const { key, serial } = article;
  const previous = session.at(-1)?.article;
  const first = previous ? undefined : FIRST_CLICK;
  popularity.add(EVERYONE, serial, time, first?.popularity);
  for (const segment of segmentsOf(traits)) if (segment) segments.add(segment, serial, time, first?.segments);
  const region = regionOf(traits);
  if (region) regions.add(region, serial, time, first?.regions);
  if (article.category) {
    localCategories.add(EVERYONE, article.category, time);
    if (region) localCategories.add(region, article.category, time);
  }
  for (const read of lastReads) {
    follows.add(read.key, serial, time);
    if (read.category) tastes.add(read.category, serial, time);
  }
  if (!previous) return;

  transitions.add(previous.key, serial, time);
  if (previous.category) categories.add(previous.category, serial, time);
  if (article.category) categories.add(previous.key, article.category, time);
  for (let distance = 1; distance <= Math.min(PAIR_DISTANCE, session.length); distance++) {
    const earlier = session[session.length - distance]!.article;
    pairs.add(earlier.key, serial, time, [1, 1, 1 / distance]);
    pairs.add(key, earlier.serial, time, BACKWARDS);
  }
}
