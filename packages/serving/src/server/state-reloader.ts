import { setImmediate } from 'node:timers/promises';
import { SECOND } from '@nextread/shared';
import { archivedUpTo, type Entry, type EventLog, SeenClicks, START, sizeOf } from '@nextread/store/log';
import type { Workspace } from '@nextread/store/workspace';
import PQueue from 'p-queue';
import type { Indexes } from '../indexes/index.ts';
import { ServingState } from './serving-state.ts';

/** How long a state of the workspace that failed to load is left alone. */
const RETRY_AFTER = 30 * SECOND;
const ENTRIES_PER_SLICE = 20;

/** Applies the event log to the serving state, and replaces that state when the workspace changes. */
export class StateReloader {
  /** The clicks and article changes in `tail`. */
  unarchived = 0;
  /** The entries taken in that the workspace may lack, less retried clicks. A new state catches up from them. */
  private tail: Entry[] = [];
  /** Entries are taken in one at a time, and states change between two of them. */
  private readonly queue = new PQueue({ concurrency: 1 });
  private lastTask: Promise<void> = Promise.resolve();
  private failed: { readonly key: string; readonly at: number } | undefined;

  private constructor(
    public state: ServingState,
    private readonly log: EventLog,
    /** Whether the log was trimmed ahead of this process, so that only a new state would hold every entry. */
    private hasGap: boolean,
    private readonly seen: SeenClicks,
    private readonly open: () => Promise<Workspace>,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Resolves once it has caught up with `log`. */
  static async start(
    log: EventLog,
    indexes: Indexes,
    open: () => Promise<Workspace>,
    onError: (error: unknown) => void,
  ): Promise<StateReloader> {
    // The log is read first, so whatever has been trimmed from it is in the workspace.
    const early: Entry[] = [];
    let reloader: StateReloader | undefined;
    let hasGap = false;
    const onGap = () => {
      if (reloader) reloader.hasGap = true;
      else hasGap = true;
    };
    await log.follow(START, (entry) => (reloader ? reloader.receive(entry) : early.push(entry)), onGap);
    const state = await ServingState.over(await open(), log, indexes);
    const seen = await SeenClicks.of(state.recommender.workspace);
    reloader = new StateReloader(state, log, hasGap, seen, open, onError);
    for (const entry of early.splice(0)) reloader.receive(entry);
    await reloader.caughtUp();
    return reloader;
  }

  /** Resolves once the entries received so far count in every answer. */
  caughtUp(): Promise<void> {
    return this.lastTask;
  }

  /** Whether an article has changed in a way that the workspace may not show yet. */
  get hasArticleChanges(): boolean {
    return this.tail.some(({ event }) => event.type !== 'clicks');
  }

  private receive({ position, event: posted }: Entry): void {
    const event =
      posted.type === 'clicks' ? { ...posted, clicks: posted.clicks.filter((click) => this.seen.add(click)) } : posted;
    // Started at once, so that the entries in the queue share their look-ups.
    this.state.prepare(event).catch(this.onError);
    const task = async () => {
      this.tail.push({ position, event });
      this.unarchived += sizeOf(event);
      // A click that is on disk counts, even where the catalogue cannot be read.
      await this.state.prepare(event).catch(this.onError);
      await this.state.apply({ position, event });
    };
    this.lastTask = this.queue.add(task).catch(this.onError);
  }

  /** Looks for changes to the workspace, and says whether it swapped anything in. Make one call at a time. */
  async update(): Promise<boolean> {
    const { workspace } = this.state.recommender;
    if (workspace.isBehind) {
      const archived = () => archivedUpTo(workspace.manifest, this.log);
      await this.state.refresh((id) =>
        this.tail.some(
          ({ position, event }) => event.type !== 'clicks' && event.article.id === id && position > archived(),
        ),
      );
      this.tail = this.tail.filter(({ position }) => position > archived());
      this.unarchived = this.tail.reduce((sum, { event }) => sum + sizeOf(event), 0);
    }
    const { hasGap } = this;
    const outdated = hasGap ? { part: 'all', key: 'gap' } : this.state.outdated;
    if (!outdated) return false;
    const { part, key } = outdated;
    if (key === this.failed?.key && Date.now() - this.failed.at < RETRY_AFTER) return false;
    this.hasGap = false;
    try {
      await (part === 'all' ? this.swap() : this.state.reloadWeights());
      return true;
    } catch (error) {
      this.hasGap ||= hasGap;
      this.failed = { key, at: Date.now() };
      throw error;
    }
  }

  /** The old state answers until the new one holds every click that it does. */
  private async swap(): Promise<void> {
    const next = await ServingState.over(await this.open(), this.log, this.state.recommender.indexes);
    let done = 0;
    const catchUp = async () => {
      const entries = this.tail.slice(done);
      await Promise.all(entries.map(({ event }) => next.prepare(event)));
      for (const entry of entries) {
        await next.apply(entry);
        if (++done % ENTRIES_PER_SLICE === 0) await setImmediate();
      }
    };
    const last = this.state;
    try {
      await catchUp();
      await this.queue.add(async () => {
        await catchUp();
        this.state = next;
      });
    } finally {
      await (this.state === next ? last : next).recommender.close();
    }
  }

  async close(): Promise<void> {
    await this.queue.onIdle();
    await this.state.recommender.close();
  }
}
