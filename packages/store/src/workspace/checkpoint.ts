/** What a manifest says of the hourly job's state. */
import type { Snapshot, StoredFile } from './stored-file.ts';

/** How much of the workspace a live context has processed. */
export interface Cursor {
  /** It has seen the clicks that are both before `until` and in a batch before `clickBatches`. */
  readonly until: number;
  readonly clickBatches: number;
  /** It knows the articles that are both published before `publishedUntil` and in a batch before `articleBatches`. */
  readonly publishedUntil: number;
  readonly articleBatches: number;
}

export interface StoredRanker {
  readonly name: string;
  readonly serving: Snapshot;
  readonly training?: Snapshot;
  /** Whether any weights have passed the gate. Until then it must not serve. */
  readonly proven: boolean;
}

/** The rankers that learn, with the vectors of the one space that they were trained on. */
export interface StoredModelSet {
  readonly space?: string;
  /** The ranker that served. It is among `rankers` only if it learns. */
  readonly primary: string;
  readonly vectorBatches: number;
  readonly content: Snapshot;
  /** The nearest-neighbour index, where there are too many vectors to search without one. */
  readonly index?: StoredFile | undefined;
  readonly rankers: readonly StoredRanker[];
  /** For weights from version 0.1.0, which do not say what they were trained under: the manifest's settings then. */
  readonly settings?: Readonly<Record<string, unknown>>;
}

export interface Trial {
  /** When the challenger started, on the data's clock. */
  readonly since: number;
  /** The sums of its paired comparison with the champion. */
  readonly evidence?: Readonly<Record<'count' | 'total' | 'squares', number>>;
}

export interface Checkpoint {
  readonly cursor: Cursor;
  /** The start of hour 0. */
  readonly origin: number;
  /** The clicks that came after their hour had been trained on. */
  readonly lateClicks: number;
  /** The gate has refused all of the serving ranker's new weights from this hour on. */
  readonly refusedSince?: number;
  readonly context: Snapshot;
  /** Where `context.maxClicks` has cut the readers' histories short: the time from which they are whole. */
  readonly historiesFrom?: number | undefined;
  /** Whether `context.maxSessions` is closing sessions early. */
  readonly areSessionsCapped?: boolean | undefined;
  readonly models: StoredModelSet;
  /** The same rankers on a newer space, until they pass the gate. */
  readonly challenger?: StoredModelSet & Trial;
}

/** Weights, and the end of the last hour that they were trained on. */
export interface Release {
  readonly until: number;
  readonly models: StoredModelSet;
}
