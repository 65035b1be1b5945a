/** Sums, maxima and the softmax, over the rows or the columns of a matrix. */
import { exp } from './elementwise.ts';
import { checkIndex, checkShapes, compute, filled, HeapArray } from './heap.ts';

function sum(values: Float32Array, start: number, count: number): number {
  let total = 0;
  for (let i = start; i < start + count; i++) total += values[i]!;
  return total;
}

/** The index of the first greatest of `count` values. */
function argMax(values: Float32Array, start: number, count: number): number {
  let best = start;
  for (let i = start + 1; i < start + count; i++) if (values[i]! > values[best]!) best = i;
  return best;
}

export const mean = (x: HeapArray): HeapArray => filled([], sum(x.floats, 0, x.size) / x.size);

/** [rows, width] → [rows, 1] */
export const sumEachRow = (x: HeapArray): HeapArray =>
  compute([x.rows, 1], (sums) => {
    const { floats, width } = x;
    for (let row = 0; row < sums.length; row++) sums[row] = sum(floats, row * width, width);
  });

/** [rows, width] → [width] */
export const sumEachColumn = (x: HeapArray): HeapArray =>
  compute([x.width], (sums) => {
    const { floats, rows, width } = x;
    sums.fill(0);
    for (let row = 0; row < rows; row++) addScaled(sums, 0, floats, row * width, width, 1);
  });

/** [rows, width] → [rows] */
export function argMaxOfEachRow(x: HeapArray): HeapArray {
  const output = new HeapArray([x.rows], true);
  const [{ floats, width }, columns] = [x, output.integers];
  for (let row = 0; row < columns.length; row++) columns[row] = argMax(floats, row * width, width) - row * width;
  return output;
}

/** Adds `factor` times `count` elements of `source` to those of `target`. */
export function addScaled(
  target: Float32Array,
  to: number,
  source: Float32Array,
  from: number,
  count: number,
  factor: number,
): void {
  for (let i = 0; i < count; i++) target[(to + i) | 0]! += factor * source[(from + i) | 0]!;
}

/** How many segments there are, where their ids are in rising order. */
export const countSegments = (ids: HeapArray): number => (ids.integers.at(-1) ?? -1) + 1;

/** Adds up the rows of `x` that have the same id: [count, width]. */
export function sumSegments(x: HeapArray, ids: HeapArray, count: number): HeapArray {
  checkShapes(ids.size === x.rows, x, ids);
  return compute(x.shape.with(0, count), (sums) => {
    const [{ floats, rows, width }, segments] = [x, ids.integers];
    sums.fill(0);
    for (let row = 0; row < rows; row++)
      addScaled(sums, checkIndex(segments[row]!, count) * width, floats, row * width, width, 1);
  });
}

/** The maxima of the rows of `x` that have the same id. The ids are in rising order, and an empty segment gives zeros. */
export function maxOfSegments(x: HeapArray, ids: HeapArray): HeapArray {
  checkShapes(ids.size === x.rows, x, ids);
  const count = countSegments(ids);
  return compute(x.shape.with(0, count), (maxima) => {
    const [{ floats, rows, width }, segments] = [x, ids.integers];
    maxima.fill(0);
    for (let row = 0; row < rows; row++) {
      const to = checkIndex(segments[row]!, count) * width;
      const from = row * width;
      if (row === 0 || segments[row] !== segments[row - 1]) maxima.set(floats.subarray(from, from + width), to);
      else for (let i = 0; i < width; i++) if (floats[from + i]! > maxima[to + i]!) maxima[to + i] = floats[from + i]!;
    }
  });
}

/** Of each row. Its maximum is subtracted first, so that no power overflows. */
export const logSoftmax = (x: HeapArray): HeapArray =>
  compute(x.shape, (output) => {
    const [logits, width] = [x.floats, x.shape.at(-1)!];
    for (let start = 0; start < output.length; start += width) {
      const greatest = logits[argMax(logits, start, width)]!;
      let total = 0;
      for (let i = start; i < start + width; i++) total += Math.exp(logits[i]! - greatest);
      const logTotal = Math.log(total);
      for (let i = start; i < start + width; i++) output[i] = logits[i]! - greatest - logTotal;
    }
  });

/** Each row's −log softmax(logits)[label], and its gradient: the softmax, less 1 at the label. */
export function crossEntropy(logits: HeapArray, labels: HeapArray): HeapArray[] {
  checkShapes(labels.size === logits.rows, logits, labels);
  const logProbabilities = logSoftmax(logits);
  const gradient = exp(logProbabilities);
  const losses = compute([logits.rows], (output) => {
    const [{ floats, width }, gradients, classes] = [logProbabilities, gradient.floats, labels.integers];
    for (let row = 0; row < output.length; row++) {
      const cell = row * width + checkIndex(classes[row]!, width);
      output[row] = -floats[cell]!;
      gradients[cell]! -= 1;
    }
  });
  return [losses, gradient];
}
