/** 32 MB once all are in use. */
const SLOTS = 2 ** 22;
/** Spreads the first slots of consecutive numbers evenly. */
const GOLDEN_RATIO = Math.round(SLOTS * 0.618034) | 1;

/**
 * Remembers a function of ordered pairs of whole numbers, as 32-bit floats. A pair is forgotten when another takes its
 * slot. The pairs of one `a` lie side by side, so a slot and the `a` that it is tagged with imply the `b`.
 */
export class PairCache {
  /** Two views of the same memory. Each slot is a tag and a value. */
  private readonly tags = new Int32Array(2 * SLOTS);
  private readonly values = new Float32Array(this.tags.buffer);

  constructor(private readonly compute: (a: number, b: number) => number) {}

  get(a: number, b: number): number {
    const at = ((Math.imul(a, GOLDEN_RATIO) + b) & (SLOTS - 1)) << 1;
    if (this.tags[at] !== a + 1 || b >= SLOTS) {
      this.tags[at] = b < SLOTS ? a + 1 : 0;
      this.values[at + 1] = this.compute(a, b);
    }
    return this.values[at + 1]!;
  }
}
