import type { TrainingOptions } from '@nextread/acr';
import type { Progress, Settings } from '@nextread/shared';
import { readWordVectors } from '@nextread/store/files';

/** What ACR needs from outside, since it opens no files itself. */
export function trainingOptions({ acr: { wordVectors: path } }: Settings, progress?: Progress): TrainingOptions {
  return { progress, wordVectors: path === undefined ? undefined : (wanted) => readWordVectors(path, wanted) };
}
