/** Hashes and seeded draws. Nothing in nextread calls `Math.random`. */

/** Folds `value` into `hash`. Both, and the result, are 32-bit integers. */
export function mix(hash: number, value: number): number {
  let bits = (Math.imul(hash, 0x9e3779b1) + 0x7f4a7c15) ^ value;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** A 32-bit hash as a number in the open interval (0, 1). */
export const toUnit = (hash: number): number => ((hash >>> 0) + 0.5) / 2 ** 32;

/**
 * A 53-bit key for a text. Its low 32 bits (`key | 0`) are a hash in their own right. Among a
 * million texts, the chance that any two share a key is one in 18,000. Saved state holds these
 * keys, so changing the function changes the format.
 */
export function keyOf(text: string): number {
  let low = 0x811c9dc5 | 0;
  let high = text.length;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul((high << 13) ^ (high >>> 19) ^ code, 0x5bd1e995);
  }
  return (mix(high, low) >>> 11) * 2 ** 32 + (mix(low, high) >>> 0);
}

/** A stream of draws that depends on its seed and its purpose alone. */
export class Random {
  private readonly stream: number;
  private draws = 0;

  constructor(seed: number, purpose = '') {
    this.stream = mix(seed, keyOf(purpose) | 0);
  }

  /** Uniform in (0, 1). */
  uniform(): number {
    return toUnit(mix(this.stream, this.draws++));
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    return Math.floor(this.uniform() * bound);
  }

  /** Standard normal, by the Box-Muller transform. */
  normal(): number {
    return Math.sqrt(-2 * Math.log(this.uniform())) * Math.cos(2 * Math.PI * this.uniform());
  }

  /** Shuffles `items` in place and returns them. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [items[i], items[j]] = [items[j], items[i]];
    }
    return items;
  }
}
