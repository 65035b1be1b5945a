/** Predictions to train on, and how they are cut into batches. */
import type { NetworkSettings } from '@nextread/shared';
import { prefixKeyOf } from '../context/query.ts';
import type { Example } from './examples.ts';
import type { Draw } from './negatives.ts';

export type TrainingExample = Example & Draw;

const FIRST_BATCH = 16;
const BATCH_GROWTH = 0.25;

/** A quiet hour is cut into this many batches, where they can be of `SMALL_BATCH` predictions or more. */
const HOURLY_STEPS = 8;
export const SMALL_BATCH = 32;

/**
 * A young model needs many steps more than it needs exact ones, so batches start small and grow with each step. So does
 * a quiet site, so they also grow with `inHour`, the hour's predictions so far.
 */
export const batchSize = ({ batch }: NetworkSettings, steps: number, inHour: number): number =>
  Math.min(batch, FIRST_BATCH + BATCH_GROWTH * steps, Math.max(SMALL_BATCH, inHour / HOURLY_STEPS));

/** Each session's examples together, so that a batch runs its clicks once. Sessions keep the order of their first. */
export function bySession(examples: readonly TrainingExample[]): TrainingExample[][] {
  const sessions = new Map<unknown, TrainingExample[]>();
  for (const example of examples) {
    const first = prefixKeyOf(example.query, example.query.steps[0]!);
    sessions.getOrInsert(first, []).push(example);
  }
  return [...sessions.values()];
}

/** Batches of even size, so that the last is not a step taken from a handful of predictions. */
export function* inBatches(
  sessions: readonly TrainingExample[][],
  total: number,
  about: number,
): Generator<TrainingExample[]> {
  const size = total / Math.max(1, Math.round(total / about));
  let [batch, given, due] = [[] as TrainingExample[], 0, size];
  for (const session of sessions) {
    batch.push(...session);
    given += session.length;
    if (given < due && given < total) continue;
    yield batch;
    batch = [];
    due += size;
  }
}

export function logQOf(examples: readonly TrainingExample[]): Float32Array {
  const width = examples[0]!.logQ.length;
  const all = new Float32Array(examples.length * width);
  for (const [at, { logQ }] of examples.entries()) all.set(logQ, at * width);
  return all;
}
