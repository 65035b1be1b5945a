/** Kernels that only move elements. */
import type { Shape } from '../backend.ts';
import { checkIndex, checkShapes, copy, HeapArray, sizeOf } from './heap.ts';

/** A copy in another shape, in which one length may be -1 for "the rest". */
export function reshape(x: HeapArray, wanted: Shape): HeapArray {
  const rest = x.size / Math.abs(sizeOf(wanted));
  const output = new HeapArray(
    wanted.map((length) => (length === -1 ? Math.floor(rest) : length)),
    x.isInteger,
  );
  checkShapes(output.size === x.size, x, output);
  copy(output, 0, x, 0, x.size);
  return output;
}

export function gather(table: HeapArray, indexes: HeapArray): HeapArray {
  const output = new HeapArray([...indexes.shape, ...table.shape.slice(1)], table.isInteger);
  const { rows, width } = table;
  const wanted = indexes.integers;
  for (let i = 0; i < wanted.length; i++) copy(output, i * width, table, checkIndex(wanted[i]!, rows) * width, width);
  return output;
}

export function concat(parts: readonly HeapArray[], axis: number): HeapArray {
  const length = parts.reduce((sum, { shape }) => sum + shape[axis]!, 0);
  const whole = new HeapArray(parts[0]!.shape.with(axis, length));
  const fits = ({ shape }: HeapArray) => shape.every((own, at) => at === axis || own === whole.shape[at]);
  checkShapes(parts.every(fits), ...parts);
  forEachRun(whole, parts, axis, (part, inPart, inWhole, count) => copy(whole, inWhole, part, inPart, count));
  return whole;
}

export function split(whole: HeapArray, lengths: readonly number[], axis: number): HeapArray[] {
  const parts = lengths.map((length) => new HeapArray(whole.shape.with(axis, length)));
  checkShapes(lengths.reduce((sum, length) => sum + length, 0) === whole.shape[axis], whole, ...parts);
  forEachRun(whole, parts, axis, (part, inPart, inWhole, count) => copy(part, inPart, whole, inWhole, count));
  return parts;
}

/** Visits each run of elements that is contiguous both in `whole` and in one of the `parts` that it has along `axis`. */
function forEachRun(
  whole: HeapArray,
  parts: readonly HeapArray[],
  axis: number,
  visit: (part: HeapArray, inPart: number, inWhole: number, count: number) => void,
): void {
  const runs = sizeOf(whole.shape.slice(0, axis));
  for (let run = 0, inWhole = 0; run < runs; run++) {
    for (const part of parts) {
      const count = (part.size / runs) | 0;
      visit(part, run * count, inWhole, count);
      inWhole += count;
    }
  }
}
