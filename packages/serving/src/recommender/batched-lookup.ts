import { setImmediate } from 'node:timers/promises';
import type PQueue from 'p-queue';

/** Gathers the keys that many requests ask for, and looks them up in one statement. */
export class BatchedLookup {
  /** The batch that is next in the queue. Keys may join it until it starts. */
  private next: { readonly keys: Set<string>; readonly done: Promise<void> } | undefined;

  constructor(
    private readonly queue: PQueue,
    private readonly lookUp: (keys: string[]) => Promise<void>,
  ) {}

  async add(keys: readonly string[]): Promise<void> {
    if (keys.length === 0) return;
    this.next ??= { keys: new Set(), done: setImmediate().then(() => this.queue.add(() => this.run())) };
    for (const key of keys) this.next.keys.add(key);
    await this.next.done;
  }

  /** Whether a batch has yet to start. */
  get isWaiting(): boolean {
    return this.next !== undefined;
  }

  private run(): Promise<void> {
    const keys = [...this.next!.keys];
    this.next = undefined;
    return this.lookUp(keys);
  }
}
