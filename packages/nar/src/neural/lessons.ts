/** Predictions to train on, and how they are cut into batches. */
import type { NetworkSettings } from '@nextread/shared';
import { strandOf } from '../context/query.ts';
import type { Example } from './examples.ts';
import type { Draw } from './negatives.ts';

export type Lesson = Example & Draw;

const FIRST_BATCH = 16;
const BATCH_GROWTH = 0.25;

/** A young model needs many steps more than it needs exact ones, so batches start small and grow with each step. */
export const batchSize = ({ batch }: NetworkSettings, steps: number): number =>
  Math.min(batch, FIRST_BATCH + BATCH_GROWTH * steps);

/** Each session's lessons together, so that a batch runs its clicks once. Sessions keep the order of their first. */
export function bySession(lessons: readonly Lesson[]): Lesson[][] {
  const sessions = new Map<unknown, Lesson[]>();
  for (const lesson of lessons) {
    const first = strandOf(lesson.query, lesson.query.clicks[0]!);
    if (!sessions.get(first)?.push(lesson)) sessions.set(first, [lesson]);
  }
  return [...sessions.values()];
}

/** Batches of even size, so that the last is not a step taken from a handful of predictions. */
export function* inBatches(sessions: readonly Lesson[][], total: number, about: number): Generator<Lesson[]> {
  const size = total / Math.max(1, Math.round(total / about));
  let [batch, given, due] = [[] as Lesson[], 0, size];
  for (const session of sessions) {
    batch.push(...session);
    given += session.length;
    if (given < due && given < total) continue;
    yield batch;
    batch = [];
    due += size;
  }
}

export function logChancesOf(lessons: readonly Lesson[]): Float32Array {
  const width = lessons[0]!.logChances.length;
  const all = new Float32Array(lessons.length * width);
  for (const [at, { logChances }] of lessons.entries()) all.set(logChances, at * width);
  return all;
}
