import { readFile, writeFile } from 'node:fs/promises';
import type { Settings } from '@nextread/shared';
import { tableFromIPC } from 'apache-arrow';
import { readInputs, type StudyFiles } from '../replay/inputs.ts';
import { PredictionLog } from '../replay/prediction-log.ts';
import { replayRankers, type Vectors } from '../replay/replay.ts';

export interface RankerTask {
  readonly kind: 'replay';
  readonly ranker: string;
  readonly files: StudyFiles;
  /** The path of an Arrow file for each of the `Vectors`. */
  readonly vectors: Readonly<Record<string, string>>;
  readonly settings: Settings;
  readonly logsPredictions: boolean;
}

export const predictionsPath = (path: string): string => `${path}.predictions`;

/** Writes the ranker's hour records to `path`, and counts the clicks read. */
export async function replayRanker(task: RankerTask, path: string): Promise<number> {
  const { ranker, files, settings } = task;
  using inputs = await readInputs(files, settings);
  const vectors: Vectors = {};
  for (const [name, file] of Object.entries(task.vectors))
    vectors[name as keyof Vectors] = tableFromIPC(await readFile(file));
  using predictions = task.logsPredictions ? new PredictionLog(predictionsPath(path)) : undefined;
  const { hours } = await replayRankers([ranker], inputs, vectors, settings, { predictions });
  await writeFile(path, JSON.stringify(hours));
  return inputs.log.summary.kept;
}
