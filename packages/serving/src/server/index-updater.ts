import { resolveArticleIds } from '@nextread/store/workspace';
import PQueue from 'p-queue';
import type { Indexes } from '../indexes/index.ts';
import { HttpError } from './http-error.ts';
import type { LogArchiver } from './log-archiver.ts';
import type { StateReloader } from './state-reloader.ts';

/** Brings a server's indexes up to date, on the archiver's database, so that no list and no click waits for that. */
export class IndexUpdater {
  private readonly updates = new PQueue({ concurrency: 1 });
  /** The update that has yet to start. Any number of requests share it. */
  private next: { readonly names: Set<string>; readonly ids: Promise<Map<string, string>> } | undefined;
  private triedBatches = 0;

  constructor(
    private readonly indexes: Indexes,
    private readonly reloader: StateReloader,
    private readonly archiver: LogArchiver,
  ) {}

  /** Each version of the catalogue is tried once. Look-ups query the workspace until the index has it. */
  async updateArticles(): Promise<void> {
    const { batches } = this.reloader.state.recommender.workspace.manifest.articles;
    if (batches === this.triedBatches) return;
    try {
      await this.archiver.read(false, (newest) => {
        this.triedBatches = batches;
        return this.indexes.articles.update(newest);
      });
    } catch (error) {
      // The archiver is busy, and the next call tries again.
      if (!(error instanceof HttpError)) throw error;
    }
  }

  /** Has both indexes take in all that was acknowledged. If any was behind, it gives the id that `name` now stands for. */
  async updateFor(name: string): Promise<string | undefined> {
    const { hasArticleChanges, state } = this.reloader;
    const { workspace } = state.recommender;
    if (!hasArticleChanges && !workspace.isBehind && this.indexes.covers(workspace)) return undefined;
    // The queue starts a task at once if it is idle, so the task waits for `next` to be set.
    this.next ??= { names: new Set(), ids: Promise.resolve().then(() => this.updates.add(() => this.update())) };
    this.next.names.add(name);
    return (await this.next.ids).get(name);
  }

  private update(): Promise<Map<string, string>> {
    const names = [...this.next!.names];
    this.next = undefined;
    return this.archiver.read(this.reloader.hasArticleChanges, async (newest) => {
      await this.indexes.update(newest);
      const ids = await resolveArticleIds(newest, names);
      return new Map(names.map((name, index) => [name, ids[index]!]));
    });
  }
}
