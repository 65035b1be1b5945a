/**
 * Work that can run on another machine. A task is plain data, and is safe to retry: each attempt only writes new files
 * of its own. The command that submitted the task commits the files of exactly one attempt.
 */
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { NextreadError, type Settings } from '@nextread/shared';
import type { Shard, Space } from '@nextread/store/workspace';
import type { ParallelEmbedder } from '../networks/embedder.ts';
import type { RankerTask } from './ranker-task.ts';

export interface EmbedTask {
  readonly kind: 'embed';
  readonly dir: string;
  readonly space: Required<Pick<Space, 'model'>>;
  readonly shard: Shard;
  readonly settings: Settings;
}

/** Every path is absolute. `folder` is where its files go. */
export type Task = (EmbedTask | RankerTask) & { readonly folder: string };

export interface TaskResult {
  readonly path: string;
  /** The articles embedded, or the clicks replayed. */
  readonly rows: number;
}

/** Runs tasks in this process, and caches the last ACR model used. */
export class TaskExecutor {
  private acr: { readonly file: string; readonly embedder: Promise<ParallelEmbedder> } | undefined;

  async perform(task: Task): Promise<TaskResult> {
    // A killed command's tasks stay in the queue, and each could keep a worker busy for hours.
    if (!existsSync(task.folder))
      throw new NextreadError(`${task.folder} is missing. Its command has ended, or this machine does not share it.`);
    const path = join(task.folder, randomUUID());
    if (task.kind === 'embed') return { path, rows: await this.embed(task, path) };
    const { replayRanker } = await import('./ranker-task.ts');
    return { path, rows: await replayRanker(task, path) };
  }

  private async embed({ dir, space, shard, settings }: EmbedTask, path: string): Promise<number> {
    const [{ loadAcr }, { embedShard, Workspace }, { ParallelEmbedder }] = await Promise.all([
      import('@nextread/serving/models'),
      import('@nextread/store/workspace'),
      import('../networks/embedder.ts'),
    ]);
    async function load(): Promise<ParallelEmbedder> {
      using workspace = await Workspace.open(dir);
      return new ParallelEmbedder(await loadAcr(workspace, space));
    }
    const { file } = space.model;
    if (this.acr?.file !== file) this.acr = { file, embedder: load() };
    const embedder = await this.acr.embedder.catch((error) => {
      this.acr = undefined;
      throw error;
    });
    return embedShard(shard, embedder, path, settings).catch(async (error) => {
      using workspace = await Workspace.open(dir);
      await workspace.verifyNamedIn(shard.path);
      throw error;
    });
  }
}
