/**
 * Many small hash tables in one array, from a positive 31-bit id to a few floats.
 *
 * A cell is an id and its floats side by side, so a search touches one cache line. A table keeps ids that
 * collide in falling order (Amble and Knuth, 1974). A search can then stop at the first smaller id, the
 * newest articles are found at the first try, and the layout does not depend on the order of arrival.
 */
import { ensureCapacity } from './capacity.ts';

/** The offset returned for a missing id. The floats there are all zero. */
export const MISSING = 1;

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
  /** The results of `findAll` and of `offsets`. The next call of each on this arena overwrites its own. */
  private found = new Int32Array(0);
  private listed = new Int32Array(0);
  /** Scratch space: which of the ids that `findAll` seeks are not settled by their first cell. */
  private collided = new Int32Array(0);

  /** `reserved` cells are allocated up front. */
  constructor(width: number, reserved = 0) {
    this.stride = 1 + width;
    this.used = this.stride;
    this.ids = new Int32Array((1 + reserved) * this.stride);
    this.values = new Float32Array(this.ids.buffer);
  }

  /** Makes an empty table, and returns its start. Space is never freed: to compact, copy the tables into a new `HashArena`. */
  allocate(capacity: number): number {
    const start = this.used;
    this.used += capacity * this.stride;
    if (this.used > this.ids.length) {
      this.ids = ensureCapacity(this.ids, this.used);
      this.values = new Float32Array(this.ids.buffer);
    }
    return start;
  }

  /** The offset of the floats of `id`, or `MISSING`. */
  find(start: number, capacity: number, id: number): number {
    const at = this.seek(start, capacity, id, this.home(start, capacity, id));
    // Branchless: hits and misses are about equally likely, so a branch would be mispredicted.
    return MISSING + (at & -Number(this.ids[at] === id));
  }

  /** `find` for each of `wanted`. The result may be longer than `wanted`. */
  findAll(start: number, capacity: number, wanted: Int32Array): Int32Array {
    this.found = ensureCapacity(this.found, wanted.length);
    this.collided = ensureCapacity(this.collided, wanted.length);
    const { ids, found: offsets, collided } = this;
    let collisions = 0;
    // The first step of every search is taken with no branch, so that their cache misses overlap.
    for (let i = 0; i < wanted.length; i++) {
      const id = wanted[i]!;
      const at = this.home(start, capacity, id);
      const held = ids[at]!;
      offsets[i] = MISSING + (at & -Number(held === id));
      collided[collisions] = i;
      collisions += Number(held > id);
    }
    for (let collision = 0; collision < collisions; collision++) {
      const i = collided[collision]!;
      offsets[i] = this.find(start, capacity, wanted[i]!);
    }
    return offsets;
  }

  /** Adds `id`, which the table lacks and has a free cell for. Returns the offset of its floats, which are all zero. */
  insert(start: number, capacity: number, id: number): number {
    const at = this.seek(start, capacity, id, this.home(start, capacity, id));
    this.vacate(start, capacity, at);
    this.ids[at] = id;
    return at + 1;
  }

  /** `insert`, for the id whose floats are at `offset` in `from`, with those floats. */
  copy(start: number, capacity: number, from: Int32Array, offset: number): void {
    const to = this.insert(start, capacity, from[offset - 1]!);
    for (let i = 0; i < this.stride - 1; i++) this.ids[to + i] = from[offset + i]!;
  }

  /** The offsets of all a table's entries. Each id is just before its offset. */
  offsets(start: number, capacity: number): Int32Array {
    this.listed = ensureCapacity(this.listed, capacity);
    const { ids, stride, listed: offsets } = this;
    let count = 0;
    for (let at = start, end = start + capacity * stride; at < end; at += stride) {
      offsets[count] = at + 1;
      count += Number(ids[at] !== 0);
    }
    return offsets.subarray(0, count);
  }

  private home(start: number, capacity: number, id: number): number {
    return (start + Math.imul(Math.imul(id, GOLDEN_RATIO) >>> (Math.clz32(capacity) + 1), this.stride)) | 0;
  }

  /** The first cell from `from` onwards, wrapping around, whose id is no greater than `id`. */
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
