import type { LiveArticle } from '../context/articles.ts';
import type { EmbeddingStore } from '../context/embedding-store.ts';
import type { Query } from '../context/query.ts';
import type { Signals } from '../signals/family.ts';
import { SignalWriter } from '../signals/writer.ts';

/** A query and its candidates, with their live signals as they stood at the time. */
export interface Example {
  readonly query: Query;
  readonly candidates: readonly LiveArticle[];
  /** A row for each candidate, and then the query's signals. */
  readonly signals: Float32Array;
}

/** Numbers in a block: 4 MB. */
const BLOCK = 2 ** 20;

/** Makes examples. Their signals go into large blocks, which `reset` puts to use again. */
export class ExampleStore {
  private readonly blocks: Float32Array[] = [];
  private readonly writer: SignalWriter;
  private block = 0;
  private used = 0;

  constructor(
    private readonly signals: Signals,
    private readonly content: EmbeddingStore,
  ) {
    this.writer = new SignalWriter(signals.perCandidate);
  }

  capture(query: Query, candidates: readonly LiveArticle[]): Example {
    const { perCandidate, perQuery, write } = this.signals;
    // Signals are written a column at a time, so they go to memory that is in the cache, and are then copied whole.
    const written = this.writer.begin(query, candidates, candidates.length * perCandidate + perQuery);
    write(this.writer, query, this.content);
    const signals = this.take(written.length);
    signals.set(written);
    return { query, candidates, signals };
  }

  /** Invalidates the signals of every example made so far. */
  reset(): void {
    this.block = 0;
    this.used = 0;
  }

  private take(length: number): Float32Array {
    if (length > BLOCK) return new Float32Array(length);
    if (this.used + length > BLOCK) {
      this.block++;
      this.used = 0;
    }
    this.blocks[this.block] ??= new Float32Array(BLOCK);
    this.used += length;
    return this.blocks[this.block]!.subarray(this.used - length, this.used);
  }
}
