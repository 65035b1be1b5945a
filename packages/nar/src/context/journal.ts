import { ensureCapacity } from '../collections/capacity.ts';
import { KeyIndex } from '../collections/key-index.ts';
import type { LiveArticle } from './articles.ts';

/** The place of a click that there is not. */
export const NOWHERE = -1;

/** How far back in a reader's history a click is looked for, to tell a retry. */
const RETRY_DEPTH = 1000;

export interface SavedJournal {
  readonly start: number;
  readonly serials: Int32Array;
  readonly times: Float64Array;
  readonly gaps: Int32Array;
  readonly readers: Float64Array;
  readonly latest: Float64Array;
}

/**
 * The clicks that counted, in the order of their arrival. A click's place is its number since the
 * very first, and never changes. Each is linked to the same reader's click before it, so this one
 * list holds the recent clicks, the public behaviour and every reader's history.
 */
export class Journal {
  /** The place of the oldest click still kept. */
  start = 0;
  /** The place that the next click will take. */
  end = 0;
  private serials: Int32Array = new Int32Array(0);
  private times: Float64Array = new Float64Array(0);
  /** How many places back the same reader's previous click is, or 0. Negative where that was in another session. */
  private gaps: Int32Array = new Int32Array(0);
  private readers = new KeyIndex();
  private latest: Float64Array = new Float64Array(0);

  /** `clicked` has the articles by serial, for as long as they are remembered. */
  constructor(private readonly clicked: ReadonlyMap<number, LiveArticle>) {}

  /** `continues` says that the reader's previous click was in the same session. */
  append(reader: number, article: LiveArticle, time: number, continues: boolean): void {
    const place = this.end++;
    const previous = this.latestOf(reader);
    const at = place - this.start;
    this.serials = ensureCapacity(this.serials, at + 1);
    this.serials[at] = article.serial;
    this.times = ensureCapacity(this.times, at + 1);
    this.times[at] = time;
    this.gaps = ensureCapacity(this.gaps, at + 1);
    this.gaps[at] = previous === NOWHERE ? 0 : continues ? place - previous : previous - place;
    this.setLatest(reader, place);
  }

  private setLatest(reader: number, place: number): void {
    const row = this.readers.add(reader);
    this.latest = ensureCapacity(this.latest, row + 1);
    this.latest[row] = place;
  }

  /** Makes one reader's clicks part of another's history, where the two interleave by their order of arrival. */
  transfer(from: number, to: number): void {
    let [moved, own] = [this.latestOf(from), this.latestOf(to)];
    if (moved === NOWHERE) return;
    this.setLatest(from, NOWHERE);
    this.setLatest(to, Math.max(moved, own));
    while (moved !== NOWHERE && own !== NOWHERE) {
      const [later, other] = moved > own ? [moved, own] : [own, moved];
      [moved, own] = [this.before(later), other];
      if (other > moved) this.gaps[later - this.start] = other - later;
    }
  }

  /** Up to `count` of one reader's reads, from the one at `place` backwards. */
  readsFrom(place: number, count: number): { articles: LiveArticle[]; times: number[] } {
    const reads = { articles: [] as LiveArticle[], times: [] as number[] };
    for (let at = this.kept(place); at !== NOWHERE && reads.articles.length < count; at = this.before(at)) {
      const article = this.articleAt(at);
      if (!article) continue;
      reads.articles.push(article);
      reads.times.push(this.timeAt(at));
    }
    return reads;
  }

  /** Whether the reader is known to have clicked `article` at exactly `time`. */
  holds(reader: number, article: LiveArticle, time: number): boolean {
    let at = this.latestOf(reader);
    for (let left = RETRY_DEPTH; left > 0 && at !== NOWHERE && this.timeAt(at) >= time; left--, at = this.before(at))
      if (this.timeAt(at) === time && this.articleAt(at) === article) return true;
    return false;
  }

  /** How long before `time` the click at `place` was made. Infinite where there is none. */
  absence(place: number, time: number): number {
    return this.kept(place) === NOWHERE ? Infinity : time - this.timeAt(place);
  }

  /** Undefined where the click or its article has been forgotten. */
  articleAt(place: number): LiveArticle | undefined {
    return place < this.start ? undefined : this.clicked.get(this.serials[place - this.start]!);
  }

  timeAt(place: number): number {
    return this.times[place - this.start]!;
  }

  /** The place of the reader's latest click. */
  latestOf(reader: number): number {
    const row = this.readers.find(reader);
    return row < 0 ? NOWHERE : this.kept(this.latest[row]!);
  }

  /** The place of the same reader's click before the one at `place`. */
  before(place: number): number {
    const gap = this.gaps[place - this.start];
    return gap ? this.kept(place - Math.abs(gap)) : NOWHERE;
  }

  /** `before`, where that click was in the same session. */
  beforeInSession(place: number): number {
    return this.gaps[place - this.start]! > 0 ? this.before(place) : NOWHERE;
  }

  /** `place`, unless it has been trimmed away. */
  kept(place: number): number {
    return place >= this.start ? place : NOWHERE;
  }

  /** Drops the clicks before `start`, and the readers who have none left. */
  trim(start: number): void {
    const count = start - this.start;
    if (count <= 0) return;
    for (const column of [this.serials, this.times, this.gaps]) column.copyWithin(0, count);
    this.start = start;
    this.keepReaders((row) => this.latest[row]! >= start);
  }

  /** Cuts the links between a reader's clicks. What is left says only that someone read something. */
  forget(reader: number): void {
    for (let place = this.latestOf(reader); place !== NOWHERE; ) {
      const previous = this.before(place);
      this.gaps[place - this.start] = 0;
      place = previous;
    }
    this.keepReaders((row) => this.readers.keys[row] !== reader);
  }

  private keepReaders(keep: (row: number) => boolean): void {
    const keys = this.readers.save().filter((_, row) => keep(row));
    this.latest = this.latest.subarray(0, this.readers.size).filter((_, row) => keep(row));
    this.readers = new KeyIndex(keys);
  }

  save(): SavedJournal {
    const length = this.end - this.start;
    return {
      start: this.start,
      serials: this.serials.subarray(0, length),
      times: this.times.subarray(0, length),
      gaps: this.gaps.subarray(0, length),
      readers: this.readers.save(),
      latest: this.latest.subarray(0, this.readers.size),
    };
  }

  load(saved: SavedJournal): void {
    this.start = saved.start;
    this.end = saved.start + saved.serials.length;
    this.serials = saved.serials;
    this.times = saved.times;
    this.gaps = saved.gaps;
    this.readers = new KeyIndex(saved.readers);
    this.latest = saved.latest;
  }
}
