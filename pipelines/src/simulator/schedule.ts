import { HOUR, mix, Random, SECOND, toUnit } from '@nextread/shared';
import type { SimulationOptions } from './options.ts';
import { REGIONS, SECTIONS } from './vocabulary.ts';

const FOLLOW_UP_SHARE = 0.6;
/** A follow-up continues a story that had an article within this many hours. */
const FOLLOW_UP_HOURS = 8;
/** A follow-up gets this share of the previous article's interest. */
const FOLLOW_UP_DECAY = 0.8;
const LOCAL_SHARE = 0.25;

export const NONE = -1;

/**
 * The publishing schedule. Articles are numbered in order of publication, and only a few numbers
 * are kept for each, so that a million of them take 25 MB.
 */
export class Schedule {
  readonly size: number;
  /** The first article of each article's story, which also names the story. */
  readonly story: Int32Array;
  /** The neighbours within the story, or `NONE`. */
  readonly earlier: Int32Array;
  readonly later: Int32Array;
  /** Prefix sums of the articles' appeal, starting at 0. */
  private readonly cumulativeAppeal: Float64Array;

  constructor(readonly options: SimulationOptions) {
    this.size = options.archive + Math.floor(options.hours * options.articlesPerHour);
    this.story = new Int32Array(this.size);
    this.earlier = new Int32Array(this.size).fill(NONE);
    this.later = new Int32Array(this.size).fill(NONE);
    this.cumulativeAppeal = new Float64Array(this.size + 1);

    const random = new Random(options.seed, 'desk');
    const interest = new Float32Array(this.size);
    for (let article = 0; article < this.size; article++) {
      let earlier = article - 1 - random.below(FOLLOW_UP_HOURS * options.articlesPerHour);
      if (earlier >= 0 && random.uniform() < FOLLOW_UP_SHARE) {
        while (this.later[earlier] !== NONE) earlier = this.later[earlier]!;
        this.story[article] = this.story[earlier]!;
        this.earlier[article] = earlier;
        this.later[earlier] = article;
        interest[article] = interest[earlier]! * FOLLOW_UP_DECAY;
      } else {
        this.story[article] = article;
        interest[article] = Math.exp(random.normal());
      }
      this.cumulativeAppeal[article + 1] =
        this.cumulativeAppeal[article]! + interest[article]! * Math.exp(random.normal() / 2);
    }
  }

  id(article: number): string {
    return `a${article + 1}`;
  }

  /**
   * A pseudo-random integer below `choices`, the same for every article of a story and independent for each `trait`.
   */
  storyTrait(article: number, trait: number, choices: number): number {
    return Math.floor(toUnit(mix(mix(this.options.seed, trait), this.story[article]!)) * choices);
  }

  section(article: number): number {
    return this.storyTrait(article, -1, SECTIONS.length);
  }

  /** Where the story takes place. */
  region(article: number): number {
    return this.storyTrait(article, -2, REGIONS.length);
  }

  /** Whether the story is of little interest outside its region. */
  isLocal(article: number): boolean {
    return this.storyTrait(article, -3, 100) < 100 * LOCAL_SHARE;
  }

  /** In whole seconds, rounded down so that no click precedes it. */
  publishedAt(article: number): number {
    const { start, archive, articlesPerHour } = this.options;
    return start + Math.floor((((article - archive + 0.5) / articlesPerHour) * HOUR) / SECOND) * SECOND;
  }

  /** How many articles have been published by `time`. */
  published(time: number): number {
    const { start, archive, articlesPerHour } = this.options;
    return Math.min(this.size, archive + Math.floor(((time - start) / HOUR) * articlesPerHour + 0.5));
  }

  /** Samples an article in [`first`, `end`), with probability proportional to its appeal. */
  sample(first: number, end: number, random: Random): number {
    const totals = this.cumulativeAppeal;
    const point = totals[first]! + random.uniform() * (totals[end]! - totals[first]!);
    let low = first;
    let high = end - 1;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (totals[middle + 1]! < point) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
