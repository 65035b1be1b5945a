import { mix } from '@nextread/shared';

/** 32 MB once all are in use. */
const SLOTS = 2 ** 21;

const keyOf = (a: number, b: number): number => a * 2 ** 26 + b + 1;
/** The pairs of one `a` lie side by side, so going through many of them reads memory in order. */
const slotOf = (a: number, b: number): number => 2 * ((mix(0, a) + b) & (SLOTS - 1));

/** Remembers a number for ordered pairs of whole numbers below 2²⁶. A pair is forgotten when another takes its slot. */
export class PairCache {
  private readonly slots = new Float64Array(2 * SLOTS);

  get(a: number, b: number): number | undefined {
    const at = slotOf(a, b);
    return this.slots[at] === keyOf(a, b) ? this.slots[at + 1] : undefined;
  }

  set(a: number, b: number, value: number): number {
    const at = slotOf(a, b);
    this.slots[at] = keyOf(a, b);
    this.slots[at + 1] = value;
    return value;
  }
}
