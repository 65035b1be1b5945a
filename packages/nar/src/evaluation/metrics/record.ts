/** What an hour leaves behind. It holds only sums and counts, so any period's figures are added up from it. */

import { PROTOCOLS } from '@nextread/shared';
import type { Sum, Verdict } from '../../recommend/ranker.ts';

export type { Sum, Verdict };
export { PROTOCOLS };
export type ProtocolName = (typeof PROTOCOLS)[number];

/** The deepest rank that any metric looks at. */
export const DEEPEST_RANK = 20;

/**
 * The breakdowns. Every prediction is in `all`, in one `reader` and one `age` slice, and unless it is of a first
 * click, in one `position` slice.
 * `position` counts the clicks so far, and `age` is the target's. `last-click` holds the predictions
 * whose target is the last that their session reads in that hour.
 */
export const SLICES = [
  'all',
  'last-click',
  'position:1',
  'position:2',
  'position:3',
  'position:4',
  'position:5-9',
  'position:10+',
  'reader:new',
  'reader:returning',
  'age:<1h',
  'age:1-6h',
  'age:6-24h',
  'age:24h+',
] as const;
export type Slice = (typeof SLICES)[number];

export interface RankCounts {
  predictions: number;
  /** `hits[r - 1]` predictions put the target at rank r, up to `DEEPEST_RANK`. Trailing zeros are left out. */
  hits: number[];
}

/** One ranker under one protocol. The list measures look at each prediction's first five articles. */
export interface ResultRecord {
  readonly ranker: string;
  readonly protocol: ProtocolName;
  /** Slices with no prediction are left out. */
  readonly slices: Partial<Record<Slice, RankCounts>>;
  /** Predictions that the protocol could not find enough negatives for. */
  unscored: number;
  /** The candidates ranked, over predictions. */
  readonly candidates: Sum;
  /** The targets that were among the candidates, over predictions. Version 0.1.0 did not record it. */
  readonly recall?: Sum;
  /** The distinct articles listed in the hour, over those and the live pool at its end. */
  readonly coverage: Sum;
  /** Bits: −log₂ of a listed article's share of the hour's clicks, over listed articles. */
  readonly novelty: Sum;
  /** How unlike two articles of one list are, from 0 to 1, over such pairs. */
  readonly diversity: Sum;
}

export interface RankerRecord {
  readonly ranker: string;
  /** Whether this is one of the systems that the model is compared with. */
  readonly baseline: boolean;
  /** Wall-clock seconds spent scoring and training: the only figure that a rerun does not repeat. */
  seconds: number;
  /** The training loss, over the predictions trained on. Absent where the ranker did not train. */
  loss?: Sum;
  verdict?: Verdict;
  /** Set where weights pinned by a rollback answered in place of the newest. */
  pinned?: boolean;
}

/** One prediction to show a person. It holds article ids, and nothing about the reader. */
export interface ExampleRecord {
  readonly ranker: string;
  readonly protocol: ProtocolName;
  readonly read: readonly string[];
  readonly recommended: readonly string[];
  readonly next: string;
  readonly rank: number | null;
}

export interface HourRecord {
  readonly start: number;
  /** Hours since the first click's. Hours without clicks leave no record. */
  readonly hour: number;
  readonly clicks: number;
  /** Of `clicks`, those that did not count: repeats within a session, and crawlers'. */
  readonly repeats: number;
  readonly crawlerClicks: number;
  /** The next clicks that could be predicted, whether or not the hour was scored. */
  readonly predictions: number;
  /** Empty in an hour that was only trained on. */
  readonly results: readonly ResultRecord[];
  readonly rankers: readonly RankerRecord[];
  readonly examples: readonly ExampleRecord[];
}
