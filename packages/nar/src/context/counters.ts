/**
 * The decayed counts that signals, retrieval and the baselines read, and what each click adds to them.
 * As a source an article goes by its key, and as a target by its serial.
 */
import { DAY, HOUR, MINUTE } from '@nextread/shared';
import { type LiveArticle, VISIT_START } from './articles.ts';
import { CONTEXT_FEATURES, type ContextFeatures } from './context-features.ts';
import { DecayedCounts } from './decayed-counts.ts';
import type { SessionClick } from './session-table.ts';

const FOREVER = Infinity;

/** The source of a count that is not broken down by anything. */
export const EVERYONE = 0;

/** One count that is kept for each (source, target) pair. */
export interface CountColumn {
  readonly halfLife: number;
  /** Whether it counts only onward clicks: those that are not a session's first. */
  readonly onwardOnly: boolean;
}

export type CountColumns<Name extends string = string> = Readonly<Record<Name, CountColumn>>;

const all = (halfLife: number): CountColumn => ({ halfLife, onwardOnly: false });
const onward = (halfLife: number): CountColumn => ({ halfLife, onwardOnly: true });

/** Each counter's columns. Checkpoints store them by position, so a change here needs a migration. */
export const COUNTERS = {
  /** EVERYONE → article. */
  popularity: {
    minutes2: all(2 * MINUTE),
    minutes10: all(10 * MINUTE),
    hour: all(HOUR),
    hours6: all(6 * HOUR),
    days3: all(3 * DAY),
    ever: all(FOREVER),
    onwardMinutes2: onward(2 * MINUTE),
    onwardMinutes10: onward(10 * MINUTE),
    onwardHour: onward(HOUR),
  },
  /** A segment of the audience, such as a device → article. */
  segments: { hours3: all(3 * HOUR), onwardMinutes20: onward(20 * MINUTE) },
  /** Region, or EVERYONE → category. */
  localCategories: { days3: all(3 * DAY) },
  /** Region → article. */
  regions: { minutes30: all(30 * MINUTE), hours3: all(3 * HOUR), days2: all(2 * DAY), onwardHour: onward(HOUR) },
  /** Article → the very next article, and `VISIT_START` → a returning reader's first. */
  transitions: { minutes10: all(10 * MINUTE), minutes90: all(90 * MINUTE), days2: all(2 * DAY), ever: all(FOREVER) },
  /** Article → the very next article's category, and category → the very next article. */
  categories: { hours2: all(2 * HOUR) },
  /** Article ↔ article in one session. `rule` adds 1 / distance, and forwards only. */
  pairs: { hours12: all(12 * HOUR), ever: all(FOREVER), rule: all(FOREVER) },
  /** Article → an article that the same reader read soon after, in any session. */
  follows: { hours12: all(12 * HOUR) },
  /** A category among a reader's latest reads → the article that they read now. */
  tastes: { hours2: all(2 * HOUR) },
} satisfies Record<string, CountColumns>;

const indexesOf = <Name extends string>(columns: CountColumns<Name>) =>
  Object.fromEntries(Object.keys(columns).map((name, index) => [name, index])) as Readonly<Record<Name, number>>;

/** The index of each column, by name. */
export const POPULARITY = indexesOf(COUNTERS.popularity);
export const SEGMENTS = indexesOf(COUNTERS.segments);
export const LOCAL_CATEGORIES = indexesOf(COUNTERS.localCategories);
export const REGIONS = indexesOf(COUNTERS.regions);
export const TRANSITIONS = indexesOf(COUNTERS.transitions);
export const CATEGORIES = indexesOf(COUNTERS.categories);
export const PAIRS = indexesOf(COUNTERS.pairs);
export const FOLLOWS = indexesOf(COUNTERS.follows);
export const TASTES = indexesOf(COUNTERS.tastes);

export const createCounters = () =>
  Object.fromEntries(
    Object.entries<CountColumns>(COUNTERS).map(([name, columns]) => [
      name,
      new DecayedCounts(Object.values(columns).map(({ halfLife }) => halfLife)),
    ]),
  ) as Record<keyof typeof COUNTERS, DecayedCounts>;

export type Counters = ReturnType<typeof createCounters>;

/** How far apart two clicks of a session may be and still make a pair. */
const PAIR_DISTANCE = 10;
/** How many of a reader's latest reads a click is counted as following. */
export const FOLLOWED = 5;

/** The ways in which the audience is cut into segments. */
export const SEGMENT_NAMES = ['device', 'referrer', 'channel', 'absence'] as const;
const SEGMENT_FEATURES = SEGMENT_NAMES.map((name) => CONTEXT_FEATURES.indexOf(name));

/** The key of each segment that a click belongs to, or 0 where that is not known. */
export const segmentsOf = (features: ContextFeatures): number[] => SEGMENT_FEATURES.map((index) => features[index]!);

const REGION = CONTEXT_FEATURES.indexOf('region');
export const regionOf = (features: ContextFeatures): number => features[REGION]!;

/** What a session's first click adds to each column. */
const firstClickWeights = (columns: CountColumns) =>
  Object.values(columns).map(({ onwardOnly }) => Number(!onwardOnly));
const FIRST_CLICK = {
  popularity: firstClickWeights(COUNTERS.popularity),
  segments: firstClickWeights(COUNTERS.segments),
  regions: firstClickWeights(COUNTERS.regions),
};

/** What a pair adds to each column, given its weight as a sequential rule. */
const pairWeights = (rule: number) => Object.values(PAIRS).map((column) => (column === PAIRS.rule ? rule : 1));
const FORWARDS = Array.from({ length: PAIR_DISTANCE }, (_, index) => pairWeights(1 / (index + 1)));
const BACKWARDS = pairWeights(0);

/** `session` holds the clicks before this one, and `lastReads` the reader's, the latest first. */
export function countClick(
  { popularity, segments, regions, localCategories, transitions, categories, pairs, follows, tastes }: Counters,
  { article, time, features }: SessionClick,
  session: readonly SessionClick[],
  lastReads: readonly LiveArticle[],
): void {
  const { key, serial } = article;
  const previous = session.at(-1)?.article;
  const first = previous ? undefined : FIRST_CLICK;
  popularity.add(EVERYONE, serial, time, first?.popularity);
  for (const segment of segmentsOf(features)) if (segment) segments.add(segment, serial, time, first?.segments);
  const region = regionOf(features);
  if (region) regions.add(region, serial, time, first?.regions);
  if (article.category) {
    localCategories.add(EVERYONE, article.category, time);
    if (region) localCategories.add(region, article.category, time);
  }
  for (const read of lastReads) {
    follows.add(read.key, serial, time);
    if (read.category) tastes.add(read.category, serial, time);
  }
  if (!previous) {
    if (lastReads.length > 0) transitions.add(VISIT_START.key, serial, time);
    return;
  }

  transitions.add(previous.key, serial, time);
  if (previous.category) categories.add(previous.category, serial, time);
  if (article.category) categories.add(previous.key, article.category, time);
  for (let distance = 1; distance <= Math.min(PAIR_DISTANCE, session.length); distance++) {
    const earlier = session[session.length - distance]!.article;
    pairs.add(earlier.key, serial, time, FORWARDS[distance - 1]);
    pairs.add(key, earlier.serial, time, BACKWARDS);
  }
}
