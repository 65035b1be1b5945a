export interface StoredFile {
  /** Relative to the workspace. */
  readonly file: string;
  readonly bytes: number;
  readonly crc32: number;
}

/** A file that `encodeSnapshot` made. */
export type Snapshot = StoredFile;
