/** What a manifest says. Every file of a workspace is named in it under a key `file`. */

import type { FeedStates } from '../feeds/index.ts';
import type { Archived } from './archived.ts';
import type { Checkpoint, Release } from './checkpoint.ts';
import type { AnswerCounts, Experiments } from './experiments.ts';
import type { Snapshot, StoredFile } from './stored-file.ts';
import { NO_WATERMARK, type Watermark } from './watermark.ts';

export type * from './archived.ts';
export type * from './checkpoint.ts';
export type * from './experiments.ts';
export type * from './stored-file.ts';

/** Raised whenever a stored file or the manifest changes its meaning. */
export const FORMAT = 3;

/** One Parquet file of a table. Each addition to a table is a batch, and batches are numbered from 0. */
export interface Part extends StoredFile {
  readonly rows: number;
  /** The latest batch that it holds rows of. */
  readonly batch: number;
}

/** The times of the first and the last row. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface StoredTable<Kind extends Part = Part> {
  readonly parts: readonly Kind[];
  /** The number that the next batch will take. */
  readonly batches: number;
}

export interface ClickPart extends Part, Span {
  /** The lookup keys of the URLs that its clicks name, if any do. They show whether a new article concerns the part. */
  readonly pageKeys?: StoredFile;
}

/** The URLs of the articles and imported vectors in the batches before these. */
export interface UrlIndex {
  readonly parts: readonly Part[];
  readonly articleBatches: number;
  /** By space. */
  readonly vectorBatches: Readonly<Record<string, number>>;
}

export interface StoredClicks extends StoredTable<ClickPart> {
  readonly watermark: Watermark;
  /** The wall clock when clicks were last added. Any dated after it have yet to count toward the watermark. */
  readonly addedAt?: number;
  /** Retention has dropped the clicks before this time. */
  readonly retainedFrom?: number;
  /** Digests of the readers who asked to be forgotten. */
  readonly forgotten?: Snapshot;
}

/** Vectors that can be compared with each other. A row in a later part replaces one in an earlier. */
export interface Space extends StoredTable {
  readonly name: string;
  readonly dimension: number;
  /** The ACR that makes the vectors. Imported ones have none. */
  readonly model?: Snapshot;
  /** Every article of the batches before this one is embedded. It is unset until the first full pass has ended. */
  readonly articleBatches?: number;
}

export interface Manifest {
  readonly format: number;
  readonly version: number;
  /** Only those that the user gave. */
  readonly settings: Readonly<Record<string, unknown>>;
  readonly clicks: StoredClicks;
  readonly articles: StoredTable;
  /** Unset in a workspace of version 0.1.0, until clicks or articles are next added. */
  readonly urls?: UrlIndex;
  /** What each URL of articles gave when it was last ingested. */
  readonly feeds?: FeedStates;
  /** Oldest first, as are the checkpoints. */
  readonly spaces: readonly Space[];
  readonly checkpoints: readonly Checkpoint[];
  readonly records: readonly (Snapshot & Span & { readonly rows: number })[];
  /** The weights that serve instead of the newest checkpoint's, after a rollback. */
  readonly pin?: Release;
  readonly archived?: Archived;
  /** Names the workspace's keys in Redis. The first replica generates it. */
  readonly site?: string;
  /** The editors' rules and placements as JSON, and the history of their changes. */
  readonly editorial?: { readonly json: string; readonly history: Snapshot };
  readonly answers?: AnswerCounts;
  readonly experiments?: Experiments;
}

/** The entries to replace, given the newest manifest. */
export type Change = (latest: Manifest) => Partial<Manifest>;

export const EMPTY_MANIFEST: Manifest = {
  format: FORMAT,
  version: 0,
  settings: {},
  clicks: { parts: [], batches: 0, watermark: NO_WATERMARK },
  articles: { parts: [], batches: 0 },
  spaces: [],
  checkpoints: [],
  records: [],
};
