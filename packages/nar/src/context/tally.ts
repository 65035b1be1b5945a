import { HOUR } from '@nextread/shared';
import { KeyIndex, type KeyList, withRoom } from '../collections/key-index.ts';
import { nthHighest } from '../collections/select.ts';

/** A count that has decayed below this is dropped. */
const FADED = 0.02;
/** When a tally is over its cap, this share of the cap is kept, so that the next cut is a while away. */
const KEPT_SHARE = 0.9;

const growth = (elapsed: number, rate: number): number => (rate === 0 ? 1 : Math.exp(elapsed * rate));

/**
 * One source's counts. Decay is applied forwards (Cormode et al., 2009): an event at time t adds
 * 2^((t - epoch) / half-life), so old counts are never touched, and one factor brings all up to date.
 */
class Row {
  constructor(
    public epoch: number,
    /** One number for each half-life, for each target in turn, after a block of zeros for a missing one. */
    public values: Float32Array,
    readonly totals: number[],
    readonly targets = new KeyIndex(),
  ) {}
}

/** One source's counts as they stand at some moment. Use it before the tally changes again. */
export class Counts {
  constructor(
    readonly targets: KeyIndex,
    /** Times `decay[column]`, these are the counts. */
    readonly values: Float32Array,
    readonly decay: readonly number[],
    private readonly totals: readonly number[],
  ) {}

  of(target: number, column: number): number {
    return this.ofEntry(this.targets.find(target), column);
  }

  /** `of`, for each key of a list. */
  ofAll(targets: KeyList, column: number): Float64Array {
    const entries = this.targets.findAll(targets);
    const counts = new Float64Array(targets.length);
    for (let i = 0; i < counts.length; i++) counts[i] = this.ofEntry(entries[i]!, column);
    return counts;
  }

  /** The count of the target that `targets` numbers `entry`. */
  ofEntry(entry: number, column: number): number {
    return this.values[(entry + 1) * this.decay.length + column]! * this.decay[column]!;
  }

  total(column: number): number {
    return this.totals[column]! * this.decay[column]!;
  }
}

export interface SavedTally {
  readonly sources: Float64Array;
  /** For each source: its epoch, its number of targets, and its totals. */
  readonly heads: Float64Array;
  readonly targets: Float64Array;
  readonly values: Float32Array;
}

/** Counts of (source, target) pairs, each kept at several half-lives. An infinite half-life never decays. */
export class Tally {
  private sources = new KeyIndex();
  private rows: Row[] = [];
  private readonly width: number;
  /** For each column: the natural logarithm's growth in a millisecond. */
  private readonly rates: readonly number[];
  private readonly none: Counts;

  constructor(halfLives: readonly number[]) {
    this.width = halfLives.length;
    this.rates = halfLives.map((halfLife) => Math.LN2 / halfLife);
    this.none = this.countsOf(this.emptyRow(0), 0);
  }

  get size(): number {
    let size = 0;
    for (const { targets } of this.rows) size += targets.size;
    return size;
  }

  /** Counts one event. `weights` says how much it adds to each column, where that is not 1. */
  add(source: number, target: number, time: number, weights?: readonly number[]): void {
    const { width, rates } = this;
    const number = this.sources.add(source);
    if (number === this.rows.length) this.rows.push(this.emptyRow(time));
    const row = this.rows[number]!;
    // An hour is 30 of the shortest half-life in use, which a 32-bit float holds with ease.
    if (time - row.epoch > HOUR) this.rebase(row, time);
    const at = (row.targets.add(target) + 1) * width;
    if (row.values.length < at + width) row.values = withRoom(row.values, at + width);
    for (let column = 0; column < width; column++) {
      const amount = (weights ? weights[column]! : 1) * growth(time - row.epoch, rates[column]!);
      row.values[at + column]! += amount;
      row.totals[column]! += amount;
    }
  }

  from(source: number, now: number): Counts {
    const number = this.sources.find(source);
    return number < 0 ? this.none : this.countsOf(this.rows[number]!, now);
  }

  /** Drops the pairs that have faded or name a `retired` key, and the weakest of the rest past `cap`. */
  sweep(now: number, cap: number, retired: KeyIndex): void {
    const strengths = new Float64Array(this.size);
    const { rows, sources } = this;
    let at = 0;
    for (const [number, row] of rows.entries()) {
      const counts = this.countsOf(row, now);
      const sourceStays = retired.find(sources.keys[number]!) < 0;
      for (let entry = 0; entry < row.targets.size; entry++, at++) {
        if (!sourceStays || retired.find(row.targets.keys[entry]!) >= 0) continue;
        for (let column = 0; column < this.width; column++) strengths[at]! += counts.ofEntry(entry, column);
      }
    }
    const bar = Math.max(FADED, strengths.length > cap ? nthHighest(strengths, Math.ceil(KEPT_SHARE * cap)) : 0);
    // Pairs that tie with the last one kept share the room that is left.
    let room = bar > FADED ? cap - strengths.reduce((sum, strength) => sum + Number(strength > bar), 0) : 0;
    at = 0;
    this.sources = new KeyIndex();
    this.rows = [];
    for (const [number, row] of rows.entries()) {
      const kept: number[] = [];
      for (let entry = 0; entry < row.targets.size; entry++, at++) {
        if (strengths[at]! > bar || (strengths[at] === bar && room-- > 0)) kept.push(entry);
      }
      if (kept.length === 0) continue;
      this.sources.add(sources.keys[number]!);
      this.rows.push(kept.length < row.targets.size ? this.narrowed(row, kept) : row);
    }
  }

  private emptyRow(epoch: number): Row {
    return new Row(epoch, new Float32Array(2 * this.width), new Array(this.width).fill(0));
  }

  private countsOf({ targets, values, totals, epoch }: Row, now: number): Counts {
    return new Counts(targets, values, this.decay(now - epoch), totals);
  }

  private decay(elapsed: number): number[] {
    const factors = [];
    for (const rate of this.rates) factors.push(growth(-elapsed, rate));
    return factors;
  }

  private rebase(row: Row, epoch: number): void {
    const end = (row.targets.size + 1) * this.width;
    this.decay(epoch - row.epoch).forEach((factor, column) => {
      row.totals[column]! *= factor;
      for (let at = column; at < end; at += this.width) row.values[at]! *= factor;
    });
    row.epoch = epoch;
  }

  private narrowed(row: Row, entries: readonly number[]): Row {
    const { width } = this;
    const keys = new Float64Array(entries.length);
    const values = new Float32Array((entries.length + 1) * width);
    entries.forEach((entry, i) => {
      keys[i] = row.targets.keys[entry]!;
      for (let column = 0; column < width; column++)
        values[(i + 1) * width + column] = row.values[(entry + 1) * width + column]!;
    });
    return new Row(row.epoch, values, row.totals, new KeyIndex(keys));
  }

  save(): SavedTally {
    const { width, size, rows } = this;
    const heads = new Float64Array(rows.length * (2 + width));
    const targets = new Float64Array(size);
    const values = new Float32Array((size + rows.length) * width);
    let at = 0;
    rows.forEach((row, number) => {
      heads.set([row.epoch, row.targets.size, ...row.totals], number * (2 + width));
      targets.set(row.targets.save(), at);
      values.set(row.values.subarray(0, (row.targets.size + 1) * width), (at + number) * width);
      at += row.targets.size;
    });
    return { sources: this.sources.save(), heads, targets, values };
  }

  load({ sources, heads, targets, values }: SavedTally): void {
    const { width } = this;
    this.sources = new KeyIndex(sources);
    for (let from = 0, at = 0; from < heads.length; from += 2 + width) {
      const size = heads[from + 1]! | 0;
      const start = (at + this.rows.length) * width;
      const totals = [];
      for (let column = 0; column < width; column++) totals.push(heads[from + 2 + column]!);
      const keys = new KeyIndex(targets.subarray(at, at + size));
      this.rows.push(new Row(heads[from]!, values.subarray(start, start + (size + 1) * width), totals, keys));
      at += size;
    }
  }
}
