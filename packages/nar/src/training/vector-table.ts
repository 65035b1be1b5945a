import { mix, toUnit } from '@nextread/shared';
import { gatherRows, type Weight } from '@nextread/shared/tensor';
import { ensureCapacity } from '../collections/capacity.ts';
import { KeyIndex } from '../collections/key-index.ts';
import { highest } from '../collections/select.ts';

/** The width of the range, around 0, that a new vector's numbers are drawn from. */
const FIRST_SPREAD = 0.3;

export interface SavedTable {
  readonly width: number;
  readonly keys: Float64Array;
  readonly values: Float32Array;
  readonly usedAt: Float64Array;
}

/** Learned vectors by key. A key that has never been trained on reads as zeros, so new ones need no restart. */
export class VectorTable {
  readonly width: number;
  private keys: KeyIndex;
  private values: Float32Array;
  private usedAt: Float64Array;
  /** Counts claims. The optimiser's steps would not do, since they start again after a refusal or a rollback. */
  private clock: number;

  /** The table copies the arrays. */
  constructor({ width, keys, values, usedAt }: Pick<SavedTable, 'width'> & Partial<SavedTable>) {
    this.width = width;
    this.keys = new KeyIndex(keys?.slice());
    this.values = values?.slice() ?? new Float32Array(0);
    this.usedAt = usedAt?.slice() ?? new Float64Array(0);
    this.clock = this.usedAt.reduce((latest, time) => Math.max(latest, time), 0);
  }

  /** The whole table, with any spare capacity after its rows. */
  get weight(): Weight {
    return { shape: [this.keys.size, this.width], values: this.values };
  }

  /** A copy of the vectors of `keys`. */
  read(keys: Float64Array): Weight {
    const size = keys.length;
    const { width } = this;
    const values = new Float32Array(size * width);
    for (let i = 0; i < size; i++) {
      const from = this.keys.find(keys[i]!) * width;
      if (from >= 0) for (let j = 0; j < width; j++) values[i * width + j] = this.values[from + j]!;
    }
    return { shape: [size, width], values };
  }

  /** The rows of `keys`, made where they are new. */
  claim(keys: Float64Array): Int32Array {
    const now = ++this.clock;
    const size = keys.length;
    const known = this.keys.size;
    const rows = new Int32Array(size);
    for (let i = 0; i < size; i++) rows[i] = this.keys.add(keys[i]!);
    this.values = ensureCapacity(this.values, this.keys.size * this.width);
    this.usedAt = ensureCapacity(this.usedAt, this.keys.size);
    for (const row of rows) this.usedAt[row] = now;
    // New vectors that all began at zero would take many steps to part.
    for (let row = known; row < this.keys.size; row++) {
      const hash = this.keys.keys[row]! | 0;
      for (let i = 0; i < this.width; i++)
        this.values[row * this.width + i] = FIRST_SPREAD * (toUnit(mix(hash, i)) - 0.5);
    }
    return rows;
  }

  /** Past `cap`, cuts the table down to its most lately used rows, and returns them. */
  prune(cap: number): number[] | undefined {
    if (this.keys.size <= cap) return undefined;
    const { keys, usedAt } = this.save();
    // Cutting below the cap puts the next cut a while away.
    const rows = highest(usedAt, Math.floor(0.9 * cap));
    this.values = gatherRows(this.weight, rows).values;
    this.keys = new KeyIndex(Float64Array.from(rows, (row) => keys[row]!));
    this.usedAt = Float64Array.from(rows, (row) => usedAt[row]!);
    return rows;
  }

  save(): SavedTable {
    const { width, keys } = this;
    return {
      width,
      keys: keys.save(),
      values: this.values.subarray(0, keys.size * width),
      usedAt: this.usedAt.subarray(0, keys.size),
    };
  }
}
