import { readerKey } from '@nextread/nar';
import { InputError } from '@nextread/shared';
import { type Checkpoint, clickCount, withoutReader } from '@nextread/shared/workspace';
import { loadContext } from './checkpoints.ts';
import { type JobOptions, openWorkspace } from './options.ts';

/** Removes a reader from the stored clicks and from every kept checkpoint, for good. It counts the clicks removed. */
export async function forgetReader(options: JobOptions & { readonly userId: string }): Promise<{ clicks: number }> {
  const { userId } = options;
  if (userId === '') throw new InputError("The reader's id is empty.");
  using workspace = await openWorkspace(options);
  using _training = await workspace.lock('train');
  using _ingesting = await workspace.lock('ingest');
  const before = clickCount(workspace);

  const checkpoints: Checkpoint[] = [];
  for (const checkpoint of workspace.manifest.checkpoints) {
    const context = await loadContext(workspace, checkpoint);
    context.forget(readerKey({ userId }));
    checkpoints.push({ ...checkpoint, context: await workspace.save('checkpoints', 'context', context.save()) });
  }
  await workspace.commit(await withoutReader(workspace, userId), () => ({ checkpoints }));
  workspace.purge('clicks', 'checkpoints');
  return { clicks: before - clickCount(workspace) };
}
