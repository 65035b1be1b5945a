/** Scales that bring counts and durations to within a few units of 0. */
import { MINUTE } from '@nextread/shared';

const float = new Float32Array(1);
const bits = new Int32Array(float.buffer);

/**
 * log₂(value) / 4, read off the bits of a float: exact at powers of two, and straight in between.
 * A network needs no more, and the true logarithm would be most of the cost of all signals.
 */
export function logScale(value: number): number {
  float[0] = value;
  return ((bits[0]! - 0x3f800000) | 0) * 2 ** -25;
}

export const logCount = (count: number): number => logScale(1 + 4 * count);

/** 0 for about an hour. */
export const logDuration = (milliseconds: number): number => logScale(1 + Math.max(0, milliseconds) / MINUTE) - 1.5;
