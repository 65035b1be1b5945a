import type { Settings } from '@nextread/shared/settings';
import type { Database } from './database.ts';
import type { Layout } from './layout.ts';
import type { Schema } from './schemas.ts';

/** What every format's reader is given. */
export interface Reading {
  readonly database: Database;
  /** What the file may hold. */
  readonly schemas: readonly Schema[];
  readonly input: Settings['input'];
  /** The secret with which the readers of an access log are hashed. */
  saltFor(log: TextFile): string;
}

/** One open file, in whatever format. */
export interface Source {
  readonly path: string;
  readonly layout: Layout;
  /**
   * Calls `insert` with SQL for the rows, which has a cell for each of `storedColumns(layout)`, `source_row` (from 1),
   * `blank`, and `fault`, which says what is wrong with a row that has no cells. A call that fails may be made again
   * with other SQL.
   */
  load(insert: (rows: string) => Promise<number>): Promise<number>;
  /** Set if several threads can read the rows. A text file's are numbered by one. */
  readonly isParallel?: boolean;
  /** Each row's line number and text, in order. Absent for formats without lines. */
  lines?(): AsyncIterable<Line>;
  /** Present if one statement can read this file together with others of the same `shape`. */
  readonly batch?: {
    readonly shape: string;
    /** SQL as for `load`, plus `file_index` (from 0). `source_row` continues across `copies`. */
    rows(copies: readonly string[]): string;
  };
}

export interface NumberedSource extends Source, PlainFile {
  /** The file's index among those being read. Each file of an archive has its own. */
  readonly number: number;
}

/** Consecutive files, or none for an empty file. If there are several, they share one `batch.shape`. */
export type FileBatch = readonly NumberedSource[];

export interface Line {
  readonly line: number;
  /** Absent where it must not be written down. */
  readonly text?: string;
}

export interface PlainFile {
  /** As the user gave it, followed by its name within an archive. */
  readonly path: string;
  /** What DuckDB reads: the user's own file, or a temporary one. */
  readonly copy: string;
  /** A temporary folder for this file alone, which `scratchPath` makes. It is deleted once the file has been read. */
  readonly folder: string;
}

/** UTF-8 with `\n` line ends and no byte-order mark. */
export interface TextFile extends PlainFile {
  /** The start of the text. */
  readonly head: string;
  /** If this is a sheet: the path of its workbook. */
  readonly workbook?: string;
}
