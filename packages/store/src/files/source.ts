import type { Layout } from './columns.ts';

/** One open file, in whatever format. */
export interface Source {
  readonly path: string;
  readonly layout: Layout;
  /**
   * Calls `insert` with SQL for the rows, which has a cell for each column of the layout (see `cellOf`), `source_row`
   * (from 1), `blank`, and `fault`, which says what is wrong with a row that has no cells. A call that fails may be
   * made again with other SQL.
   */
  load(insert: (rows: string) => Promise<number>): Promise<number>;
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
  /** The file's index among those being read. */
  readonly number: number;
}

/** Consecutive files. If there are several, they share one `batch.shape`. */
export type FileBatch = readonly NumberedSource[];

export interface Line {
  readonly line: number;
  readonly text: string;
}

export interface PlainFile {
  /** As the user gave it. */
  readonly path: string;
  /** What DuckDB reads. */
  readonly copy: string;
}

export interface TextFile extends PlainFile {
  /** The start of the text. */
  readonly head: string;
}
