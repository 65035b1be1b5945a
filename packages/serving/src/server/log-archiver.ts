import type { EventLog } from '@nextread/store/log';
import { archive, compactAnswers } from '@nextread/store/log';
import type { Workspace } from '@nextread/store/workspace';
import PQueue from 'p-queue';
import type { ListedArticle } from '../recommender/list.ts';
import { similarArticles } from '../recommender/similar.ts';
import { HttpError } from './http-error.ts';

/** A search reads every vector of the archive, so only a few may wait. */
const MAX_SEARCHES = 32;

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

  /** `isStale` says that the log has article changes, which the answer must show. */
  async similar(id: string, count: number, now: number, isStale: boolean): Promise<ListedArticle[]> {
    if (this.tasks.size >= MAX_SEARCHES)
      throw new HttpError(503, 'Too many searches for similar articles are waiting.');
    return this.tasks.add(async () => {
      if (isStale)
        await this.archiveLog().catch((cause) => {
          throw Object.assign(new HttpError(503, 'The latest article changes cannot be read.'), { cause });
        });
      this.workspace.refresh();
      return similarArticles(this.workspace, id, count, now);
    });
  }

  async close(): Promise<void> {
    await this.tasks.onIdle();
  }
}
