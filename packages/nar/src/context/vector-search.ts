import { setImmediate } from 'node:timers/promises';
import { nthHighest } from '../collections/select.ts';
import { AnnIndex } from './ann-index.ts';

/** Up to this many vectors, a search compares them all. That takes a few milliseconds, and needs no index. */
export const EXACT_VECTORS = 10_000;
/** The most neighbours that are cached, over all searches. */
const MAX_CACHED = 2 ** 21;
/** Vectors are indexed this many at a time, so that a server can answer in between. */
const INDEXED_PER_TURN = 32;

/** Unit vectors, a row each. */
export interface VectorRows {
  readonly dimension: number;
  readonly size: number;
  /** -1 for a key that has no vector. */
  rowOf(key: number): number;
  keyAt(row: number): number;
  vectorAt(row: number): Float32Array;
  /** Writes the dot product of the row `own` with each of `rows`. */
  dots(own: number, rows: Int32Array, products: Float64Array): void;
}

/** Finds a vector's nearest neighbours by cosine: exactly among few vectors, and through an index among many. */
export class VectorSearch {
  private index: AnnIndex | undefined;
  /** The rows before this one are in the index. */
  private indexed = 0;
  /** The keys whose entry in the index may hold an older vector. */
  private readonly stale = new Set<number>();
  private readonly cache = new Map<number, { readonly count: number; readonly keys: readonly number[] }>();
  private cached = 0;

  constructor(private readonly rows: VectorRows) {}

  /** The keys of at least the `count` nearest others, or of all, the nearest first. */
  nearest(key: number, count: number): readonly number[] {
    const known = this.cache.get(key);
    if (known && known.count >= count) return known.keys;
    if (this.cached > MAX_CACHED) this.invalidate();
    const keys = this.search(this.rows.rowOf(key), count);
    this.cache.set(key, { count, keys });
    this.cached += keys.length;
    return keys;
  }

  /** Call it when vectors have been added. `changed` are those that an index may hold another version of. */
  invalidate(changed: Iterable<number> = []): void {
    this.cache.clear();
    this.cached = 0;
    if (this.index) for (const key of changed) this.stale.add(key);
  }

  /** Call it when rows have been dropped or moved. */
  rowsMoved(): void {
    this.indexed = 0;
    this.invalidate();
  }

  /** Starts from a saved index, which must be of the same vector space. */
  async loadIndex(path: string): Promise<void> {
    this.index = await AnnIndex.open(this.rows.dimension, path);
    this.rowsMoved();
  }

  /** The index, where the vectors are too many to do without. */
  get annIndex(): AnnIndex | undefined {
    return this.rows.size > EXACT_VECTORS ? this.index : undefined;
  }

  /** Indexes the new and changed vectors, where there are enough to need it. */
  async updateIndex(): Promise<void> {
    const { rows, stale } = this;
    if (rows.size <= EXACT_VECTORS) return;
    // Dropped vectors stay in the graph, until they are half of it.
    if (!this.index || this.index.size > 2 * rows.size) {
      this.index = await AnnIndex.open(rows.dimension);
      this.indexed = 0;
    }
    for (let added = 0; stale.size > 0 || this.indexed < rows.size;) {
      const [key = rows.keyAt(this.indexed++)] = stale;
      const isDue = stale.delete(key) ? rows.rowOf(key) >= 0 : !this.index.has(key);
      if (!isDue) continue;
      this.index.set(key, rows.vectorAt(rows.rowOf(key)));
      this.invalidate();
      if (++added % INDEXED_PER_TURN === 0) await setImmediate();
    }
  }

  private search(own: number, count: number): number[] {
    const { rows } = this;
    if (own < 0) return [];
    const others = this.rowsNear(own, count);
    const cosines = new Float64Array(others.length);
    rows.dots(own, others, cosines);
    // All that tie with the last are kept, so that the order of the rows makes no difference.
    const least = count < cosines.length ? nthHighest(cosines, count) : -Infinity;
    const kept: number[] = [];
    for (let index = 0; index < cosines.length; index++) if (cosines[index]! >= least) kept.push(index);
    return kept
      .sort((a, b) => cosines[b]! - cosines[a]! || rows.keyAt(others[a]!) - rows.keyAt(others[b]!))
      .map((index) => rows.keyAt(others[index]!));
  }

  /** The other rows that are worth comparing: those that the index finds, or with no index, all. */
  private rowsNear(own: number, count: number): Int32Array {
    const { rows } = this;
    const found = this.annIndex?.search(rows.vectorAt(own), count + 1).map((key) => rows.rowOf(key));
    if (found) return new Int32Array(found.filter((row) => row >= 0 && row !== own));
    const all = new Int32Array(rows.size - 1);
    for (let index = 0; index < all.length; index++) all[index] = index < own ? index : index + 1;
    return all;
  }
}
