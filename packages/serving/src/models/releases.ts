/** Which weights serve. Neither job touches the live context. */
import { InputError, NextreadError } from '@nextread/shared';
import { type Release, type Workspace, wantedSpace } from '@nextread/store/workspace';
import { releaseOf, servingRelease } from './checkpoints.ts';
import { isoTime, type JobOptions, openWorkspace } from './open-workspace.ts';

/** The weights that serve after the job. */
export interface Released {
  readonly changed: boolean;
  readonly trainedUntil: string | null;
  readonly space: string | null;
}

function released({ manifest }: Workspace, changed: boolean): Released {
  const release = servingRelease(manifest);
  return { changed, trainedUntil: isoTime(release?.until), space: release?.models.space ?? null };
}

/** Pins the weights before those that serve, until `promote`. Each call goes one step further back. */
export async function rollback(options: JobOptions): Promise<Released> {
  using workspace = await openWorkspace(options);
  const { ranker } = workspace.settings.workspace;
  const weightsOf = ({ models }: Release) =>
    models.rankers.find(({ name, proven }) => name === ranker && proven)?.serving;
  await workspace.commit((latest) => {
    const serving = servingRelease(latest);
    const weights = serving && weightsOf(serving);
    if (!weights) throw new InputError(`The ranker that serves, ${ranker}, has no trained weights to roll back.`);
    const pin = latest.checkpoints
      .map(releaseOf)
      .findLast((release) => release.until < serving.until && (weightsOf(release) ?? weights).crc32 !== weights.crc32);
    if (!pin) throw new NextreadError('No kept checkpoint has earlier weights than those that serve.');
    const rankers = pin.models.rankers.map((stored) => ({ ...stored, training: undefined }));
    return { pin: { ...pin, models: { ...pin.models, rankers } } };
  });
  return released(workspace, true);
}

/** Ends a rollback. Where there is none, it puts a model for a new vector space in service without the gate. */
export async function promote(options: JobOptions): Promise<Released> {
  using workspace = await openWorkspace(options);
  if (workspace.manifest.pin) {
    await workspace.commit(() => ({ pin: undefined }));
    return released(workspace, true);
  }
  using _lock = await workspace.lock('train');
  const newest = workspace.manifest.checkpoints.at(-1);
  const space = wantedSpace(workspace)?.name;
  if (!newest || newest.models.space === space) return released(workspace, false);
  const { challenger, refusedSince: _, ...rest } = newest;
  const weights = challenger?.rankers.find(({ name }) => name === workspace.settings.workspace.ranker);
  if (!challenger || challenger.space !== space || weights?.proven === false)
    throw new NextreadError(`No model has been trained on the space ${space} yet. Run "nextread nar train" first.`);
  await workspace.commit(({ checkpoints }) => ({ checkpoints: checkpoints.with(-1, { ...rest, models: challenger }) }));
  return released(workspace, true);
}
