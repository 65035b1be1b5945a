import { InputError } from '@nextread/shared';
import type { RedisChoice } from '@nextread/store/redis';
import type { Workspace } from '@nextread/store/workspace';
import { type JobOptions, openWorkspace } from '../models/open-workspace.ts';

export interface ReaderOptions extends JobOptions, RedisChoice {
  readonly userId: string;
}

export function openForReader(options: ReaderOptions): Promise<Workspace> {
  if (options.userId === '') throw new InputError("The reader's id is empty.");
  return openWorkspace(options);
}
