/** A paired comparison of two models on the same predictions. It is kept as sums, so it adds up across hours. */
import type { Settings } from '@nextread/shared';

/** How many standard errors make a difference sure. */
const SURE = 3;

/** Of the differences in log rank: their number, sum and sum of squares. A positive difference is a loss. */
export interface Evidence {
  readonly count: number;
  readonly total: number;
  readonly squares: number;
}

export const NO_EVIDENCE: Evidence = { count: 0, total: 0, squares: 0 };

/**
 * The log of the target's rank in the whole pool, estimated from sampled negatives: each one that beats it
 * stands for the inverse of its sampling probability. Unlike a loss, it means the same for every network.
 */
export function logRank(scores: ArrayLike<number>, logQ: readonly number[]): number {
  let rank = 1;
  for (let i = 1; i < scores.length; i++) if (!(scores[i]! < scores[0]!)) rank += Math.exp(-logQ[i]!);
  return Math.log(rank);
}

/** Adds the log ranks of a model under test, and those of the model that it is compared with. */
export function addEvidence(evidence: Evidence, tested: readonly number[], reference: readonly number[]): Evidence {
  let { total, squares } = evidence;
  for (const [index, rank] of tested.entries()) {
    const loss = rank - reference[index]!;
    total += loss;
    squares += loss ** 2;
  }
  return { count: evidence.count + tested.length, total, squares };
}

/** Whether there are enough predictions, and their mean loss is at most `margin`. */
export const isWithin = ({ count, total }: Evidence, margin: number, { least }: Settings['gate']): boolean =>
  count >= least && total / count <= margin;

/** Whether there are enough predictions, and their mean loss is surely above the tolerance. */
export function isClearlyWorse({ count, total, squares }: Evidence, { least, tolerance }: Settings['gate']): boolean {
  if (count < least) return false;
  const mean = total / count;
  const variance = Math.max(0, squares - total * mean) / (count - 1);
  return mean - SURE * Math.sqrt(variance / count) > tolerance;
}
