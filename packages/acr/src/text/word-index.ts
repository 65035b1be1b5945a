import type { Words } from './tokens.ts';

/** A hash table from words to their places in a list, which looks up a stretch of text without copying it. */
export class WordIndex {
  /** Places, by hash. 0 marks a free slot, so the list's first word stands for every unknown one. */
  private readonly slots: Int32Array;
  /** All the words end to end, and where each starts. */
  private readonly letters: Uint16Array;
  private readonly starts: Int32Array;

  constructor(words: readonly string[]) {
    const joined = words.join('');
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * words.length)));
    this.letters = new Uint16Array(joined.length).map((_, at) => joined.charCodeAt(at));
    this.starts = new Int32Array(words.length + 1);
    words.forEach((word, place) => {
      this.starts[place + 1] = this.starts[place]! + word.length;
      this.slots[this.slotOf(word, 0, word.length)] = place;
    });
  }

  /** Writes the place of each of `words` into `places`. */
  lookUp({ text, bounds }: Words, places: Int32Array): void {
    for (let at = 0; at < bounds.length; at += 2) {
      places[at / 2] = this.slots[this.slotOf(text, bounds[at]!, bounds[at + 1]!)]!;
    }
  }

  /** The slot that holds the word, or else the free one that would. */
  private slotOf(text: string, start: number, end: number): number {
    const { slots, letters, starts } = this;
    const mask = slots.length - 1;
    let hash = 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const place = slots[slot]!;
      if (place === 0) return slot;
      let known = starts[place]!;
      if (starts[place + 1]! - known !== end - start) continue;
      let at = start;
      while (at < end && letters[known++] === text.charCodeAt(at)) at++;
      if (at === end) return slot;
    }
  }
}
