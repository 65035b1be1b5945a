import type { Words } from './tokens.ts';

/** A hash table from words to their indices in a list. It looks up a span of text without copying it. */
export class WordIndex {
  /** Word indices, by hash. 0 marks a free slot, so an unknown word gets index 0. */
  private readonly slots: Int32Array;
  /** The words concatenated, and the offset of each. */
  private readonly codeUnits: Uint16Array;
  private readonly starts: Int32Array;

  constructor(words: readonly string[]) {
    const joined = words.join('');
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * words.length)));
    this.codeUnits = new Uint16Array(joined.length).map((_, i) => joined.charCodeAt(i));
    this.starts = new Int32Array(words.length + 1);
    words.forEach((word, index) => {
      this.starts[index + 1] = this.starts[index]! + word.length;
      this.slots[this.slotOf(word, 0, word.length)] = index;
    });
  }

  /** Writes the index of each word into `indices`. */
  lookUp({ text, bounds }: Words, indices: Int32Array): void {
    for (let i = 0; i < bounds.length; i += 2) {
      indices[i / 2] = this.slots[this.slotOf(text, bounds[i]!, bounds[i + 1]!)]!;
    }
  }

  /** The slot that holds the word, or else the free one that would. */
  private slotOf(text: string, start: number, end: number): number {
    const { slots, codeUnits, starts } = this;
    const mask = slots.length - 1;
    let hash = 0;
    for (let i = start; i < end; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x9e3779b1);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const index = slots[slot]!;
      if (index === 0) return slot;
      let known = starts[index]!;
      if (starts[index + 1]! - known !== end - start) continue;
      let i = start;
      while (i < end && codeUnits[known++] === text.charCodeAt(i)) i++;
      if (i === end) return slot;
    }
  }
}
