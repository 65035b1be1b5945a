import { ensureCapacity } from './capacity.ts';

/** A power of two, of which `count` keys fill under half. */
const slotsFor = (count: number): number => 1 << (32 - Math.clz32(2 * count + 1));

/**
 * Numbers keys (see `keyOf`) from 0, in the order of their arrival. It is a `Map` for the hot paths:
 * several times as fast, and saved as one array.
 */
export class KeyIndex {
  size: number;
  keys: Float64Array;
  /** Open addressing with linear probes. Each slot holds a key's number plus one, or 0. */
  private slots: Int32Array;

  constructor(keys: Float64Array = new Float64Array(0)) {
    this.keys = keys;
    this.size = keys.length;
    this.slots = this.rehash();
  }

  /** An empty index that takes about `count` keys before it has to grow. */
  static withCapacity(count: number): KeyIndex {
    const index = new KeyIndex();
    index.keys = new Float64Array(count);
    index.slots = new Int32Array(slotsFor(count));
    return index;
  }

  /** The key's number, or -1. */
  find(key: number): number {
    return this.slots[this.slotOf(key)]! - 1;
  }

  /** The key's number, which is the old `size` if the key is new. */
  add(key: number): number {
    const slot = this.slotOf(key);
    if (this.slots[slot] !== 0) return this.slots[slot]! - 1;
    if (this.size === this.keys.length) this.keys = ensureCapacity(this.keys, this.size + 1);
    this.keys[this.size++] = key;
    this.slots[slot] = this.size;
    if (2 * this.size > this.slots.length) this.slots = this.rehash();
    return this.size - 1;
  }

  clear(): void {
    this.size = 0;
    this.slots.fill(0);
  }

  save(): Float64Array {
    return this.keys.subarray(0, this.size);
  }

  private slotOf(key: number): number {
    const { slots, keys } = this;
    const mask = slots.length - 1;
    let slot = key & mask;
    while (slots[slot] !== 0 && keys[slots[slot]! - 1] !== key) slot = (slot + 1) & mask;
    return slot;
  }

  private rehash(): Int32Array {
    const slots = new Int32Array(slotsFor(this.size));
    const mask = slots.length - 1;
    for (let number = 0; number < this.size; number++) {
      let slot = this.keys[number]! & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = number + 1;
    }
    return slots;
  }
}
