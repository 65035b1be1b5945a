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
  /** Each row as the user would find it, in order. A format that has no lines has none. */
  lines?(): AsyncIterable<Line>;
  /** Set where one statement can read this file along with others of the same `shape`. */
  readonly joint?: {
    readonly shape: string;
    /** As for `load`, with `file_index` (from 0) too. `source_row` runs on from one of `copies` to the next. */
    rows(copies: readonly string[]): string;
  };
}

export interface NumberedSource extends Source, PlainFile {
  /** The file's place among those being read. */
  readonly number: number;
}

/** Files that follow one another. If there are several, they have one `joint.shape`. */
export type Run = readonly NumberedSource[];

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
