/**
 * An in-memory DuckDB with a private folder for what does not fit. Text from outside reaches SQL only through
 * `literal`, and a file's own column names never do: columns are addressed by position.
 */
import { availableParallelism } from 'node:os';
import {
  type DuckDBConnection,
  type DuckDBDataChunk,
  DuckDBInstance,
  type DuckDBValue,
  quotedString,
} from '@duckdb/node-api';
import { NextreadError } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import { TemporaryFolder } from './temporary-folder.ts';

export const literal: (text: string) => string = quotedString;

/** A path as DuckDB's readers take it. They would read `[`, `*` and `?` as a pattern. */
export const pathLiteral = (path: string): string => literal(path.replace(/[[*?]/g, '[$&]'));

/** Each thread has buffers of its own, so a small memory limit cannot feed many. */
const MEGABYTES_PER_THREAD = 128;

/** Called with a statement that failed. It throws if it can name a better cause than DuckDB's. */
export type Diagnosis = (sql: string) => Promise<void>;

export class Database implements Disposable {
  #names = 0;

  private constructor(
    private readonly instance: DuckDBInstance,
    readonly connection: DuckDBConnection,
    readonly folder: TemporaryFolder,
    private readonly threads: number,
    private readonly diagnose?: Diagnosis,
  ) {}

  static async open(
    { memoryMegabytes }: Pick<Settings['input'], 'memoryMegabytes'>,
    diagnose?: Diagnosis,
  ): Promise<Database> {
    const folder = new TemporaryFolder();
    const threads = Math.min(availableParallelism(), Math.ceil(memoryMegabytes / MEGABYTES_PER_THREAD));
    const instance = await DuckDBInstance.create(':memory:', {
      memory_limit: `${memoryMegabytes}MiB`,
      threads: String(threads),
      temp_directory: folder.file('spill'),
      autoinstall_known_extensions: 'false',
      autoload_known_extensions: 'false',
      enable_external_file_cache: 'false',
      // Rows carry their own order, and keeping theirs too costs memory and time. Ask for one with ORDER BY.
      preserve_insertion_order: 'false',
    });
    const database = new Database(instance, await instance.connect(), folder, threads, diagnose);
    await database.run(`SET TimeZone = 'UTC'; SET Calendar = 'gregorian'`);
    return database;
  }

  /** A name that no table of this database has yet. */
  newName(stem: string): string {
    return `${stem}_${++this.#names}`;
  }

  /** Runs a statement, and gives the number of rows that it changed. Long text costs less in `parameters` than in `sql`. */
  async run(sql: string, parameters?: string[]): Promise<number> {
    return (await this.connection.run(sql, parameters).catch(this.#failureOf(sql))).rowsChanged;
  }

  /**
   * For statements that DuckDB cannot share out, such as one that numbers a text file's rows. If a worker thread took
   * one, the calling thread would busy-wait until its end, which doubles the CPU time.
   */
  async onOneThread<Result>(statements: () => Promise<Result>): Promise<Result> {
    await this.run('SET threads = 1');
    try {
      return await statements();
    } finally {
      await this.run(`SET threads = ${this.threads}`);
    }
  }

  /** All rows of a small result. Integers of 64 bits come as numbers. */
  async all<Row>(sql: string): Promise<Row[]> {
    const result = await this.connection.runAndReadAll(sql).catch(this.#failureOf(sql));
    const plain = ([name, value]: [string, unknown]) => [name, typeof value === 'bigint' ? Number(value) : value];
    return result.getRowObjectsJS().map((row) => Object.fromEntries(Object.entries(row).map(plain)) as Row);
  }

  async one<Row>(sql: string): Promise<Row> {
    return (await this.all<Row>(sql))[0]!;
  }

  async count(relation: string): Promise<number> {
    return (await this.one<{ rows: number }>(`SELECT count(*) AS rows FROM ${relation}`)).rows;
  }

  /** A result of any size. No other statement may run until it has been read, or its reader has stopped. */
  async *chunks(sql: string): AsyncGenerator<DuckDBDataChunk> {
    try {
      using result = await this.connection.stream(sql);
      yield* result;
    } catch (error) {
      await this.#failureOf(sql)(error as Error);
    }
  }

  async *rows<Row extends DuckDBValue[]>(sql: string): AsyncGenerator<Row> {
    for await (const chunk of this.chunks(sql)) yield* chunk.getRows() as Row[];
  }

  #failureOf(sql: string): (error: Error) => Promise<never> {
    return async (error) => {
      await this.diagnose?.(sql);
      throw explained(error);
    };
  }

  [Symbol.dispose](): void {
    this.connection.closeSync();
    this.instance.closeSync();
    this.folder[Symbol.dispose]();
  }
}

/** Failures of the machine are told apart from faults in a file or a query, which stay as DuckDB threw them. */
function explained(error: Error): Error {
  const [cause] = error.message.split('\n');
  if (error.message.startsWith('Out of Memory'))
    return new NextreadError(`${cause}\nAllow more with --set input.memoryMegabytes=N.`, { cause: error });
  return error.message.startsWith('IO Error') ? new NextreadError(cause, { cause: error }) : error;
}
