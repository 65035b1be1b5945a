import { ensureCapacity } from './capacity.ts';

/** 32 MB once all are in use. */
const SLOTS = 2 ** 22;
/** Spreads the first slots of consecutive numbers evenly. */
const GOLDEN_RATIO = Math.round(SLOTS * 0.618034) | 1;

const slotOf = (a: number, b: number): number => ((Math.imul(a, GOLDEN_RATIO) + b) & (SLOTS - 1)) << 1;

/**
 * Remembers a function of ordered pairs of whole numbers, as 32-bit floats. A pair is forgotten when another takes its
 * slot. The pairs of one `a` lie side by side, so a slot and the `a` that it is tagged with imply the `b`.
 */
export class PairCache {
  /** Two views of the same memory. Each slot is a tag and a value. */
  private readonly tags = new Int32Array(2 * SLOTS);
  private readonly values = new Float32Array(this.tags.buffer);
  /** Scratch space for the pairs that are not cached: their indices, their `b`, and their values. */
  private missedAt = new Int32Array(0);
  private missed = new Int32Array(0);
  private computed = new Float64Array(0);

  /** `compute` writes the value of `a` with each of `others`. */
  constructor(private readonly compute: (a: number, others: Int32Array, values: Float64Array) => void) {}

  get(a: number, b: number): number {
    const slot = slotOf(a, b);
    if (this.tags[slot] === a + 1 && b < SLOTS) return this.values[slot + 1]!;
    SINGLE.other[0] = b;
    this.getAll(a, SINGLE.other, SINGLE.value);
    return SINGLE.value[0]!;
  }

  /** Writes the value of `a` with each of `others`, or 0 where that is negative. */
  getAll(a: number, others: Int32Array, results: Float32Array): void {
    this.missedAt = ensureCapacity(this.missedAt, others.length);
    this.missed = ensureCapacity(this.missed, others.length);
    this.computed = ensureCapacity(this.computed, others.length);
    const { tags, values, missedAt, missed, computed } = this;
    let misses = 0;
    for (let index = 0; index < others.length; index++) {
      const b = others[index]!;
      const slot = slotOf(a, b);
      if (b < 0) results[index] = 0;
      else if (tags[slot] === a + 1 && b < SLOTS) results[index] = values[slot + 1]!;
      else {
        missedAt[misses] = index;
        missed[misses++] = b;
      }
    }
    if (misses === 0) return;

    this.compute(a, missed.subarray(0, misses), computed);
    for (let miss = 0; miss < misses; miss++) {
      const slot = slotOf(a, missed[miss]!);
      tags[slot] = missed[miss]! < SLOTS ? a + 1 : 0;
      values[slot + 1] = computed[miss]!;
      results[missedAt[miss]!] = computed[miss]!;
    }
  }
}

const SINGLE = { other: new Int32Array(1), value: new Float32Array(1) };
