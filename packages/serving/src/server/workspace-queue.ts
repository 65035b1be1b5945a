import { Workspace } from '@nextread/store/workspace';
import PQueue from 'p-queue';
import type { StateReloader } from './state-reloader.ts';

/**
 * Runs tasks one at a time, each on the newest manifest and with the server's settings. Each opens the workspace for
 * itself, so that it holds up no answer, never waits behind archiving, and keeps no old file from `forget`.
 */
export class WorkspaceQueue {
  private readonly tasks = new PQueue({ concurrency: 1 });

  constructor(private readonly reloader: StateReloader) {}

  run<Result>(task: (workspace: Workspace) => Result | Promise<Result>): Promise<Result> {
    return this.tasks.add(async () => {
      const { dir, clock, settings } = this.reloader.state.recommender.workspace;
      using workspace = await Workspace.open(dir, { clock, once: settings });
      return await task(workspace);
    });
  }

  settled(): Promise<void> {
    return this.tasks.onIdle();
  }
}
