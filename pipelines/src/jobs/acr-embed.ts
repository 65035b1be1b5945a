import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { type JobOptions, openWorkspace } from '@nextread/serving/models';
import { InputError, type Progress } from '@nextread/shared';
import { type RedisChoice, redisAddress } from '@nextread/store/redis';
import {
  addVectors,
  findSpace,
  planShards,
  type Space,
  storeVectors,
  type VectorFile,
  type Workspace,
  withSpace,
} from '@nextread/store/workspace';
import { type JobRunner, openRunner, runTasks, taskFolder } from '../tasks/runner.ts';

export interface Embedded {
  readonly space: string;
  /** How many this run embedded. */
  readonly articles: number;
}

/** Embeds the new and changed articles: with the newest ACR, and with any older one that a model still reads. */
export async function embedArticles(options: JobOptions & RedisChoice): Promise<Embedded[]> {
  using workspace = await openWorkspace(options);
  const { settings } = workspace;
  await using runner = await openRunner(redisAddress(options, settings), settings);
  using _lock = await workspace.lock('vectors');
  const results: Embedded[] = [];
  for (const space of spacesInUse(workspace)) results.push(await embedInto(workspace, space, runner, options.progress));
  return results;
}

function spacesInUse({ manifest, settings }: Workspace): Space[] {
  const versions = manifest.spaces.filter(({ model }) => model);
  if (versions.length === 0) throw new InputError('There is no ACR yet. Run "nextread acr train" first.');
  const checkpoint = manifest.checkpoints.at(-1);
  const modelSets = [manifest.pin?.models, checkpoint?.models, checkpoint?.challenger];
  const names = [versions.at(-1)!.name, settings.workspace.space, ...modelSets.map((models) => models?.space)];
  return versions.filter(({ name }) => names.includes(name));
}

/** Each shard is committed as it ends, so a rerun after a kill starts from there. */
async function embedInto(
  workspace: Workspace,
  space: Space,
  runner: JobRunner,
  progress?: Progress,
): Promise<Embedded> {
  const { name } = space;
  // Holds the files that the shards name, whatever is committed meanwhile.
  workspace.refresh();
  const articleBatches = workspace.manifest.articles.batches;
  const shards = await planShards(workspace, space);
  const total = shards.reduce((sum, { rows }) => sum + rows.length, 0);
  const { dir, settings } = workspace;
  using folder = taskFolder(join(dir, '.shards'));
  if (total > 0) {
    let done = 0;
    const tell = () => progress?.({ task: `Embedding with ${name}`, done, total, unit: 'articles' });
    tell();
    const common = { kind: 'embed', dir, settings, space: { model: space.model! }, folder: folder.path } as const;
    const tasks = shards.map((shard) => ({ ...common, shard }));
    await runTasks(runner, tasks, async ({ path, rows }) => {
      await commitVectors(workspace, name, [await storeVectors(workspace, (to) => rename(path, to).then(() => rows))]);
      done += rows;
      tell();
    });
  }
  await workspace.commit((latest) => withSpace({ ...findSpace(latest, name)!, articleBatches })(latest));
  return { space: name, articles: total };
}

/** Adds embedded shards to a space. The caller has the `vectors` lock, and makes one such call at a time. */
async function commitVectors(workspace: Workspace, name: string, files: readonly VectorFile[]): Promise<void> {
  await workspace.commit(withSpace(await addVectors(workspace, findSpace(workspace.manifest, name)!, files)));
}
