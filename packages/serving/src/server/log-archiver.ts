import type { EventLog } from '@nextread/store/log';
import { archive, compactAnswers } from '@nextread/store/log';
import type { Workspace } from '@nextread/store/workspace';
import PQueue from 'p-queue';
import { HttpError } from './http-error.ts';

/** A read may scan the whole catalogue, so only a few may wait. */
const MAX_WAITING = 32;

/** The server's slow work on the workspace. It has a database of its own, so no answer and no click waits for it. */
export class LogArchiver {
  private readonly tasks = new PQueue({ concurrency: 1 });

  constructor(
    private readonly workspace: Workspace,
    private readonly log: EventLog,
    /** Told of each loss in the log. */
    private readonly onLoss: (description: string) => void,
  ) {}

  archive(): Promise<void> {
    return this.tasks.add(async () => {
      await this.archiveLog();
      await compactAnswers(this.workspace);
    });
  }

  private async archiveLog(): Promise<void> {
    for (const loss of await archive(this.workspace, this.log)) this.onLoss(loss);
    this.workspace.refresh();
  }

  /** Lets go of an old manifest, whose files `forget` may be waiting to delete. */
  release(): void {
    if (this.tasks.pending === 0 && this.workspace.isBehind) this.workspace.refresh();
  }

  /** Runs `task` on the newest manifest. `isStale` says that the log has article changes, which that must hold. */
  async read<Result>(isStale: boolean, task: (workspace: Workspace) => Promise<Result>): Promise<Result> {
    if (this.tasks.size >= MAX_WAITING) throw new HttpError(503, 'Too many requests are waiting for the workspace.');
    return this.tasks.add(async () => {
      if (isStale)
        await this.archiveLog().catch((cause) => {
          throw Object.assign(new HttpError(503, 'The latest article changes cannot be read.'), { cause });
        });
      this.workspace.refresh();
      return task(this.workspace);
    });
  }

  async close(): Promise<void> {
    await this.tasks.onIdle();
  }
}
