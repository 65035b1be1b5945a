/** What a manifest says. Every file of a workspace is named in it under a key `file`. */
import type { Traffic } from './traffic.ts';

/** Raised whenever a stored file or the manifest changes its meaning. */
export const FORMAT = 2;

export interface StoredFile {
  /** Relative to the workspace. */
  readonly file: string;
  readonly bytes: number;
  readonly crc32: number;
}

/** A file that `encodeSnapshot` made. */
export type Snapshot = StoredFile;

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

export interface StoredClicks extends StoredTable<Part & Span> {
  readonly traffic: Traffic;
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

/** How much of the workspace a live context has taken in. */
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
export interface StoredTeam {
  readonly space?: string;
  /** The ranker that served. It is among `rankers` only if it learns. */
  readonly leader: string;
  readonly vectorBatches: number;
  readonly content: Snapshot;
  readonly rankers: readonly StoredRanker[];
}

export interface Trial {
  /** When the challenger started, on the data's clock. */
  readonly since: number;
  /** Whether any hour has been busy enough for the gate to judge by. */
  readonly judged: boolean;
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
  readonly team: StoredTeam;
  /** The same rankers on a newer space, until they pass the gate. */
  readonly challenger?: StoredTeam & Trial;
}

/** Weights, and the end of the last hour that they were trained on. */
export interface Release {
  readonly until: number;
  readonly team: StoredTeam;
}

/** How much of the server's click log is in the workspace. */
export interface Archived {
  /** By the log's name, since a site may move between its own log and a Redis stream. */
  readonly positions: Readonly<Record<string, string>>;
  /** How many of the tables' batches came from the log. */
  readonly batches: number;
  /** Posted vectors that could not be added yet, since another job had the `vectors` lock. */
  readonly waiting?: Snapshot;
}

/** What is left of the answers that have gone from the server's answer log. */
export interface AnswerCounts {
  readonly groups: readonly { readonly group: string; readonly answers: number; readonly clicked: number }[];
  /** The files last added to `groups`, which a crash may have left in place. */
  readonly counted: readonly string[];
}

export interface Manifest {
  readonly format: number;
  readonly version: number;
  /** Only those that the user gave. */
  readonly settings: Readonly<Record<string, unknown>>;
  readonly clicks: StoredClicks;
  readonly articles: StoredTable;
  /** Oldest first, as are the checkpoints. */
  readonly spaces: readonly Space[];
  readonly checkpoints: readonly Checkpoint[];
  readonly records: readonly (Snapshot & Span & { readonly rows: number })[];
  /** The weights that serve in place of the newest checkpoint's, after a rollback. */
  readonly pin?: Release;
  readonly archived?: Archived;
  /** Names the workspace's keys in Redis. The first replica draws it. */
  readonly site?: string;
  readonly answers?: AnswerCounts;
}

/** The entries to replace, given the newest manifest. */
export type Change = (latest: Manifest) => Partial<Manifest>;

export const EMPTY_MANIFEST: Manifest = {
  format: FORMAT,
  version: 0,
  settings: {},
  clicks: { parts: [], batches: 0, traffic: { starts: [] } },
  articles: { parts: [], batches: 0 },
  spaces: [],
  checkpoints: [],
  records: [],
};
