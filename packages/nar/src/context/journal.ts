import { ensureCapacity } from '../collections/capacity.ts';
import { KeyIndex } from '../collections/key-index.ts';
import type { LiveArticle } from './articles.ts';

/** The sequence number that stands for no click. */
export const NO_CLICK = -1;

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
 * The clicks that counted, in the order of their arrival. A click's sequence number counts from the
 * very first, and never changes. Each is linked to the same reader's click before it, so this one
 * list holds the recent clicks, the public behaviour and every reader's history.
 */
export class Journal {
  /** The sequence number of the oldest click still kept. */
  start = 0;
  /** The sequence number that the next click will take. */
  end = 0;
  private serials: Int32Array = new Int32Array(0);
  private times: Float64Array = new Float64Array(0);
  /** How many clicks back the same reader's previous click is, or 0. Negative where that was in another session. */
  private gaps: Int32Array = new Int32Array(0);
  private readers = new KeyIndex();
  private latest: Float64Array = new Float64Array(0);

  /** `clicked` has the articles by serial, for as long as they are remembered. */
  constructor(private readonly clicked: ReadonlyMap<number, LiveArticle>) {}

  /** `continues` says that the reader's previous click was in the same session. */
  append(reader: number, article: LiveArticle, time: number, continues: boolean): void {
    const sequence = this.end++;
    const previous = this.latestOf(reader);
    const at = sequence - this.start;
    this.serials = ensureCapacity(this.serials, at + 1);
    this.serials[at] = article.serial;
    this.times = ensureCapacity(this.times, at + 1);
    this.times[at] = time;
    this.gaps = ensureCapacity(this.gaps, at + 1);
    this.gaps[at] = previous === NO_CLICK ? 0 : continues ? sequence - previous : previous - sequence;
    this.setLatest(reader, sequence);
  }

  private setLatest(reader: number, sequence: number): void {
    const row = this.readers.add(reader);
    this.latest = ensureCapacity(this.latest, row + 1);
    this.latest[row] = sequence;
  }

  /** Makes one reader's clicks part of another's history, where the two interleave by their order of arrival. */
  transfer(from: number, to: number): void {
    let [moved, own] = [this.latestOf(from), this.latestOf(to)];
    if (moved === NO_CLICK) return;
    this.setLatest(from, NO_CLICK);
    this.setLatest(to, Math.max(moved, own));
    while (moved !== NO_CLICK && own !== NO_CLICK) {
      const [later, other] = moved > own ? [moved, own] : [own, moved];
      [moved, own] = [this.before(later), other];
      if (other > moved) this.gaps[later - this.start] = other - later;
    }
  }

  /** Up to `count` of one reader's reads, from the one at `sequence` backwards. */
  readsFrom(sequence: number, count: number): { articles: LiveArticle[]; times: number[] } {
    const reads = { articles: [] as LiveArticle[], times: [] as number[] };
    for (let at = this.kept(sequence); at !== NO_CLICK && reads.articles.length < count; at = this.before(at)) {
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
    for (let left = RETRY_DEPTH; left > 0 && at !== NO_CLICK && this.timeAt(at) >= time; left--, at = this.before(at))
      if (this.timeAt(at) === time && this.articleAt(at) === article) return true;
    return false;
  }

  /** How long before `time` the click at `sequence` was made. Infinite where there is none. */
  absence(sequence: number, time: number): number {
    return this.kept(sequence) === NO_CLICK ? Infinity : time - this.timeAt(sequence);
  }

  /** Undefined where the click or its article has been forgotten. */
  articleAt(sequence: number): LiveArticle | undefined {
    return sequence < this.start ? undefined : this.clicked.get(this.serials[sequence - this.start]!);
  }

  timeAt(sequence: number): number {
    return this.times[sequence - this.start]!;
  }

  /** The sequence number of the reader's latest click. */
  latestOf(reader: number): number {
    const row = this.readers.find(reader);
    return row < 0 ? NO_CLICK : this.kept(this.latest[row]!);
  }

  /** The sequence number of the same reader's click before the one at `sequence`. */
  before(sequence: number): number {
    const gap = this.gaps[sequence - this.start];
    return gap ? this.kept(sequence - Math.abs(gap)) : NO_CLICK;
  }

  /** `before`, where that click was in the same session. */
  beforeInSession(sequence: number): number {
    return this.gaps[sequence - this.start]! > 0 ? this.before(sequence) : NO_CLICK;
  }

  /** `sequence`, unless it has been trimmed away. */
  kept(sequence: number): number {
    return sequence >= this.start ? sequence : NO_CLICK;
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
    for (let sequence = this.latestOf(reader); sequence !== NO_CLICK;) {
      const previous = this.before(sequence);
      this.gaps[sequence - this.start] = 0;
      sequence = previous;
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
