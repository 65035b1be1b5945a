/** Whether new weights may serve, judged on predictions that they were not trained on. */
import { mix, type Settings, toUnit } from '@nextread/shared';
import type { Query } from '../context/query.ts';

const GATE_STREAM = 0x6761;
/** How many standard errors make a difference sure. */
const SURE = 3;

/** Whole sessions are kept out, since one's later predictions contain its earlier targets. */
export const isHoldout = ({ sessionHash }: Query, { share }: Settings['gate']): boolean =>
  toUnit(mix(sessionHash, GATE_STREAM)) < share;

/**
 * The log of the target's rank in the whole pool, estimated from sampled negatives: each one that
 * beats it stands for 1 / chance articles. Unlike a loss, it means the same for every network.
 */
export function logRank(scores: ArrayLike<number>, logQ: readonly number[]): number {
  let rank = 1;
  for (let i = 1; i < scores.length; i++) if (!(scores[i]! < scores[0]!)) rank += Math.exp(-logQ[i]!);
  return Math.log(rank);
}

/** Compares two models' log ranks on the same predictions. */
export function isClearlyWorse(
  proposed: readonly number[],
  serving: readonly number[],
  { least, tolerance }: Settings['gate'],
): boolean {
  const count = proposed.length;
  if (count < least || count !== serving.length) return false;
  const losses = proposed.map((rank, i) => rank - serving[i]!);
  const mean = losses.reduce((sum, loss) => sum + loss, 0) / count;
  const variance = losses.reduce((sum, loss) => sum + (loss - mean) ** 2, 0) / (count - 1);
  return mean - SURE * Math.sqrt(variance / count) > tolerance;
}
