/**
 * Many small hash tables in one array, from a positive 31-bit id to a few floats.
 *
 * A cell is an id and its floats side by side, so a search touches one cache line. A table keeps ids that
 * collide in falling order (Amble and Knuth, 1974). A search can then stop at the first smaller id, the
 * newest articles are found at the first try, and the layout does not depend on the order of arrival.
 */
import { ensureCapacity } from './capacity.ts';

/** Where the floats of an id that a table lacks are said to be. They are all zero. */
export const MISSING = 1;

/** What `places` returns a part of. */
let listed = new Int32Array(0);

const GOLDEN_RATIO = 0x9e3779b1 | 0;

/** The number of cells for `size` ids: a power of two that leaves at least a third empty. */
export const capacityFor = (size: number): number => 2 << (31 - Math.clz32((size + (size >> 1)) | 1));

/** A table is named by its `start` in the array and its `capacity`. Its owner keeps both. */
export class HashArena {
  /** Two views of the same memory. */
  ids: Int32Array;
  values: Float32Array;
  readonly stride: number;
  private used: number;

  /** It has `room` cells before it must grow. */
  constructor(width: number, room = 0) {
    this.stride = 1 + width;
    this.used = this.stride;
    this.ids = new Int32Array((1 + room) * this.stride);
    this.values = new Float32Array(this.ids.buffer);
  }

  /** Makes an empty table, and returns its start. Space is never handed back: copy the tables into new `HashArena`. */
  allocate(capacity: number): number {
    const start = this.used;
    this.used += capacity * this.stride;
    if (this.used > this.ids.length) {
      this.ids = ensureCapacity(this.ids, this.used);
      this.values = new Float32Array(this.ids.buffer);
    }
    return start;
  }

  /** Where the floats of `id` are, or `MISSING`. */
  find(start: number, capacity: number, id: number): number {
    const at = this.seek(start, capacity, id, this.home(start, capacity, id));
    // Found or not is a toss-up, which a branch would guess wrong half of the time.
    return MISSING + (at & -Number(this.ids[at] === id));
  }

  /** `find` for each of `wanted`, into `places`. */
  findAll(start: number, capacity: number, wanted: Int32Array, places: Int32Array): void {
    const { ids, stride } = this;
    const [count, end] = [wanted.length, start + capacity * stride];
    // The first step of every search is taken with no branch, so that their cache misses overlap.
    for (let i = 0; i < count; i++) {
      const at = this.home(start, capacity, wanted[i]!);
      places[i] = at + (stride & -Number(ids[at]! > wanted[i]!));
    }
    for (let i = 0; i < count; i++) {
      const id = wanted[i]!;
      let at = places[i]!;
      if (at === end || ids[at]! > id) at = this.seek(start, capacity, id, at === end ? start : at);
      places[i] = MISSING + (at & -Number(ids[at] === id));
    }
  }

  /** Adds `id`, which the table has room for and lacks. Returns where its floats are, all zero. */
  insert(start: number, capacity: number, id: number): number {
    const at = this.seek(start, capacity, id, this.home(start, capacity, id));
    this.vacate(start, capacity, at);
    this.ids[at] = id;
    return at + 1;
  }

  /** `insert`, for the id whose floats are at `place` in `from`, with those floats. */
  copy(start: number, capacity: number, from: Int32Array, place: number): void {
    const to = this.insert(start, capacity, from[place - 1]!);
    for (let i = 0; i < this.stride - 1; i++) this.ids[to + i] = from[place + i]!;
  }

  /** Where the floats of each of a table's ids are, until the next call. The id is just before them. */
  places(start: number, capacity: number): Int32Array {
    const { ids, stride } = this;
    listed = ensureCapacity(listed, capacity);
    const places = listed;
    let count = 0;
    for (let at = start, end = start + capacity * stride; at < end; at += stride) {
      places[count] = at + 1;
      count += Number(ids[at] !== 0);
    }
    return places.subarray(0, count);
  }

  private home(start: number, capacity: number, id: number): number {
    return (start + Math.imul(Math.imul(id, GOLDEN_RATIO) >>> (Math.clz32(capacity) + 1), this.stride)) | 0;
  }

  /** The first cell from `from` onwards, and round, whose id is no greater than `id`. */
  private seek(start: number, capacity: number, id: number, from: number): number {
    const { ids, stride } = this;
    let at = from;
    while (ids[at]! > id) {
      at += stride;
      if (at === start + capacity * stride) at = start;
    }
    return at;
  }

  /** Empties the cell `at`, by moving its id, and any smaller ones in the way, further along. */
  private vacate(start: number, capacity: number, at: number): void {
    const { ids, stride } = this;
    if (ids[at] === 0) return;
    const to = this.seek(start, capacity, ids[at]! - 1, at);
    this.vacate(start, capacity, to);
    for (let i = 0; i < stride; i++) {
      ids[to + i] = ids[at + i]!;
      ids[at + i] = 0;
    }
  }
}
