import { ensureCapacity } from '../collections/capacity.ts';
import { capacityFor, HashArena, MISSING } from '../collections/hash-arena.ts';
import { KeyIndex } from '../collections/key-index.ts';
import { nthHighest } from '../collections/select.ts';

/** A count that has decayed below this is dropped. */
const MIN_COUNT = 0.02;
/** When a counter is over its cap, this share of the cap is kept, so that the next cut is a while away. */
const KEPT_SHARE = 0.9;

/** Long work yields after about this many pairs, which take a few milliseconds. */
const PAIRS_PER_STEP = 20_000;

/** A count may double this often before its epoch is moved, which a 32-bit float holds with ease. */
const DOUBLINGS = 30;

/** A source's header: its epoch, its number of targets, where their table starts, and then its totals. */
const [EPOCH, SIZE, START, TOTALS] = [0, 1, 2, 3];

const growth = (elapsed: number, rate: number): number => (rate === 0 ? 1 : Math.exp(elapsed * rate));

/** One source's counts as they stand at some moment. Use it before the counter changes again. */
export class Counts {
  readonly size: number;
  /** Times `decay[column]`, these are the counts. A target's columns begin at its offset. */
  readonly values: Float32Array;
  private readonly start: number;
  private readonly capacity: number;

  constructor(
    private readonly arena: HashArena,
    private readonly heads: Float64Array,
    private readonly head: number,
    readonly decay: readonly number[],
  ) {
    this.values = arena.values;
    this.size = heads[head + SIZE]! | 0;
    this.start = heads[head + START]! | 0;
    this.capacity = capacityFor(this.size);
  }

  offsetOf(target: number): number {
    return this.arena.find(this.start, this.capacity, target);
  }

  /** Each target's offset, in an array that may be longer. The next call on the same counter overwrites it. */
  offsetsOf(targets: Int32Array): Int32Array {
    return this.arena.findAll(this.start, this.capacity, targets);
  }

  /** The offsets of all its targets. The next call on the same counter overwrites them. */
  offsets(): Int32Array {
    return this.arena.offsets(this.start, this.capacity);
  }

  /** The target in the cell that `unit`, from 0 to 1, falls on, or 0 for an empty cell. See `drawProbability`. */
  draw(unit: number): number {
    return this.size === 0 ? 0 : this.arena.ids[this.start + Math.floor(unit * this.capacity) * this.arena.stride]!;
  }

  /** The probability that `draw` gives `target`, for a uniform `unit`. */
  drawProbability(target: number): number {
    return target === 0 || this.offsetOf(target) === MISSING ? 0 : 1 / this.capacity;
  }

  targetAt(offset: number): number {
    return this.arena.ids[offset - 1]!;
  }

  at(offset: number, column: number): number {
    return this.values[offset + column]! * this.decay[column]!;
  }

  of(target: number, column: number): number {
    return this.at(this.offsetOf(target), column);
  }

  /** Writes `of` each target into `counts`, and returns that. */
  ofAll(targets: Int32Array, column: number, counts: Float32Array): Float32Array {
    const offsets = this.offsetsOf(targets);
    for (let i = 0; i < targets.length; i++) counts[i] = this.at(offsets[i]!, column);
    return counts;
  }

  total(column: number): number {
    return this.heads[this.head + TOTALS + column]! * this.decay[column]!;
  }
}

export interface SavedCounts {
  readonly sources: Float64Array;
  readonly heads: Float64Array;
  /** Each source's cells in turn, without the empty ones: a target, then the bits of its floats. */
  readonly cells: Int32Array;
}

/** Keys and ids that a sweep is to drop. */
export type Retired = Readonly<Record<'sources' | 'targets', KeyIndex>>;

/**
 * Counts of (source, target) pairs, each kept at several half-lives. An infinite half-life never decays.
 * A source is any key, and a target is a positive 31-bit id.
 *
 * Decay is applied forwards (Cormode et al., 2009): an event at time t adds 2^((t - epoch) / half-life),
 * so old counts are never touched, and one factor brings all of a source's up to date.
 */
export class DecayedCounts {
  size = 0;
  private sources = new KeyIndex();
  private heads: Float64Array = new Float64Array(0);
  private arena: HashArena;
  private readonly width: number;
  /** For each column: the natural logarithm's growth in a millisecond. */
  private readonly rates: readonly number[];
  /** How long an epoch may last. */
  private readonly span: number;
  private readonly none: Counts;

  constructor(halfLives: readonly number[]) {
    this.width = halfLives.length;
    this.rates = halfLives.map((halfLife) => Math.LN2 / halfLife);
    this.span = DOUBLINGS * Math.min(...halfLives);
    this.arena = new HashArena(this.width);
    this.none = new Counts(new HashArena(this.width, 1), new Float64Array(this.headOf(1)), 0, this.decay(0));
  }

  /** Counts one event. `weights` says how much it adds to each column, where that is not 1. */
  add(source: number, target: number, time: number, weights?: readonly number[]): void {
    const known = this.sources.size;
    const number = this.sources.add(source);
    const head = this.headOf(number);
    if (number === known) this.open(head, time);
    const { heads, rates } = this;
    if (time - heads[head + EPOCH]! > this.span) this.rebase(head, time);
    const offset = this.claim(head, target);
    const { values } = this.arena;
    const elapsed = time - heads[head + EPOCH]!;
    for (let column = 0; column < rates.length; column++) {
      const amount = (weights ? weights[column]! : 1) * growth(elapsed, rates[column]!);
      values[offset + column]! += amount;
      heads[head + TOTALS + column]! += amount;
    }
  }

  from(source: number, now: number): Counts {
    const number = this.sources.find(source);
    return number < 0 ? this.none : this.countsAt(this.headOf(number), now);
  }

  /**
   * Drops the pairs that have decayed away or are `retired`, and the weakest of the rest past `cap`. It yields as `load`
   * does. Meanwhile the counter may be read, and must not be added to.
   */
  *sweep(now: number, cap: number, retired: Retired): Generator<void> {
    const strengths = new Float64Array(this.size);
    for (let number = 0, pair = 0, due = PAIRS_PER_STEP; number < this.sources.size; number++) {
      pair = this.writeStrengths(number, now, retired, strengths, pair);
      if (pair < due) continue;
      due = pair + PAIRS_PER_STEP;
      yield;
    }
    const threshold = Math.max(
      MIN_COUNT,
      strengths.length > cap ? nthHighest(strengths, Math.ceil(KEPT_SHARE * cap)) : 0,
    );
    if (strengths.every((strength) => strength > threshold)) return;
    // Pairs that tie with the last one kept fill the remaining capacity.
    let spare =
      threshold > MIN_COUNT ? cap - strengths.reduce((sum, strength) => sum + Number(strength > threshold), 0) : 0;
    yield;
    const kept = this.save((at) => strengths[at]! > threshold || (strengths[at] === threshold && spare-- > 0));
    yield;
    yield* this.load(kept);
  }

  /** Writes the sum of the counts of each of a source's pairs, or 0 for a retired one, from `first` on. Returns the end. */
  private writeStrengths(
    number: number,
    now: number,
    retired: Retired,
    strengths: Float64Array,
    first: number,
  ): number {
    const counts = this.countsAt(this.headOf(number), now);
    const offsets = counts.offsets();
    if (retired.sources.find(this.sources.keys[number]!) >= 0) return first + offsets.length;
    for (let i = 0; i < offsets.length; i++) {
      if (retired.targets.find(counts.targetAt(offsets[i]!)) >= 0) continue;
      for (let column = 0; column < this.width; column++) strengths[first + i]! += counts.at(offsets[i]!, column);
    }
    return first + offsets.length;
  }

  /** `stays` is asked about each pair by its number. A source with no pair left goes too. */
  save(stays: (pair: number) => boolean = () => true): SavedCounts {
    const { ids, stride } = this.arena;
    const sources = new Float64Array(this.sources.size);
    const heads = new Float64Array(this.headOf(sources.length));
    const cells = new Int32Array(this.size * stride);
    let [kept, pair, end] = [0, 0, 0];
    for (let number = 0; number < sources.length; number++) {
      const [from, to, first] = [this.headOf(number), this.headOf(kept), end];
      for (const offset of this.offsetsAt(from)) {
        if (stays(pair++)) for (let i = -1; i < this.width; i++) cells[end++] = ids[offset + i]!;
      }
      if (end === first) continue;
      for (let i = 0; i < TOTALS + this.width; i++) heads[to + i] = this.heads[from + i]!;
      heads[to + SIZE] = (end - first) / stride;
      heads[to + START] = first;
      sources[kept++] = this.sources.keys[number]!;
    }
    return {
      sources: sources.subarray(0, kept),
      heads: heads.subarray(0, this.headOf(kept)),
      cells: cells.subarray(0, end),
    };
  }

  /** It takes over `sources` and `heads`, and writes to them. It yields every few milliseconds, and must be run to its end. */
  *load({ sources, heads, cells: saved }: SavedCounts): Generator<void> {
    const { width } = this;
    let reserved = 0;
    for (let head = 0; head < heads.length; head += TOTALS + width) reserved += capacityFor(heads[head + SIZE]!);
    // Memory costs nothing until it is written to, and growing would copy it all.
    const arena = new HashArena(width, 2 * reserved);
    for (let head = 0; head < heads.length;) {
      head = this.loadSome(arena, heads, head, saved);
      yield;
    }
    this.size = saved.length / arena.stride;
    this.sources = new KeyIndex(sources);
    this.heads = heads;
    this.arena = arena;
  }

  /** Builds the tables of the sources from `first` on, up to `PAIRS_PER_STEP` pairs, and returns the next one's head. */
  private loadSome(arena: HashArena, heads: Float64Array, first: number, saved: Int32Array): number {
    let head = first;
    for (let pairs = 0; head < heads.length && pairs < PAIRS_PER_STEP; head += TOTALS + this.width) {
      const [size, from] = [heads[head + SIZE]! | 0, heads[head + START]! | 0];
      const capacity = capacityFor(size);
      const start = arena.allocate(capacity);
      for (let pair = 0; pair < size; pair++) arena.copy(start, capacity, saved, from + pair * arena.stride + 1);
      heads[head + START] = start;
      pairs += size;
    }
    return head;
  }

  private headOf(number: number): number {
    return number * (TOTALS + this.width);
  }

  private countsAt(head: number, now: number): Counts {
    return new Counts(this.arena, this.heads, head, this.decay(now - this.heads[head + EPOCH]!));
  }

  private offsetsAt(head: number): Int32Array {
    return this.arena.offsets(this.heads[head + START]! | 0, capacityFor(this.heads[head + SIZE]!));
  }

  private decay(elapsed: number): number[] {
    // A copy is of the right size and kind from the start. An array that grew would be most of a query's garbage.
    const factors = this.rates.slice();
    for (let column = 0; column < factors.length; column++) factors[column] = growth(-elapsed, factors[column]!);
    return factors;
  }

  private open(head: number, epoch: number): void {
    this.heads = ensureCapacity(this.heads, head + TOTALS + this.width);
    this.heads[head + EPOCH] = epoch;
    this.heads[head + START] = this.arena.allocate(capacityFor(0));
  }

  /** The offset of `target`, which is added if it is new. */
  private claim(head: number, target: number): number {
    const { heads, arena } = this;
    const size = heads[head + SIZE]! | 0;
    const offset = arena.find(heads[head + START]! | 0, capacityFor(size), target);
    if (offset !== MISSING) return offset;
    const capacity = capacityFor(size + 1);
    if (capacity > capacityFor(size)) {
      const start = arena.allocate(capacity);
      for (const old of this.offsetsAt(head)) arena.copy(start, capacity, arena.ids, old);
      heads[head + START] = start;
    }
    heads[head + SIZE] = size + 1;
    this.size++;
    return arena.insert(heads[head + START]! | 0, capacity, target);
  }

  private rebase(head: number, epoch: number): void {
    const { heads, arena } = this;
    const offsets = this.offsetsAt(head);
    this.decay(epoch - heads[head + EPOCH]!).forEach((factor, column) => {
      heads[head + TOTALS + column]! *= factor;
      for (const offset of offsets) arena.values[offset + column]! *= factor;
    });
    heads[head + EPOCH] = epoch;
  }
}
