import { ensureCapacity } from './capacity.ts';

let scratch = new Float64Array(0);

/** The `rank`-th highest of `scores`, counting from 1, in linear time (Hoare's quickselect). */
export function nthHighest(scores: ArrayLike<number>, rank: number): number {
  scratch = ensureCapacity(scratch, scores.length);
  const values = scratch;
  values.set(scores);
  const wanted = rank - 1;
  let [low, high] = [0, scores.length - 1];
  while (low < high) {
    const pivot = values[wanted]!;
    let [i, j] = [low, high];
    while (i <= j) {
      while (values[i]! > pivot) i++;
      while (values[j]! < pivot) j--;
      if (i > j) break;
      const value = values[i]!;
      values[i++] = values[j]!;
      values[j--] = value;
    }
    if (j < wanted) low = i;
    if (wanted < i) high = j;
  }
  return values[wanted]!;
}

/** The indices of the `count` highest scores, unsorted. A score of -Infinity is never chosen. */
export function highest(scores: ArrayLike<number>, count: number): number[] {
  const chosen: number[] = [];
  if (count <= 0) return chosen;
  const threshold = count < scores.length ? nthHighest(scores, count) : -Infinity;
  for (let i = 0; i < scores.length; i++) if (scores[i]! > threshold) chosen.push(i);
  if (threshold === -Infinity) return chosen;
  for (let i = 0; chosen.length < count; i++) if (scores[i] === threshold) chosen.push(i);
  return chosen;
}
