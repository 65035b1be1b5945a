/** Staging: validates users' files, and loads their rows into tables with nextread's own columns. */
import { NextreadError } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import { type BadRow, BadRows } from './bad-rows.ts';
import { checkMapping, type Layout } from './columns.ts';
import { type Database, literal } from './database.ts';
import { openBatches } from './open.ts';
import { columnDefinitions, type Schema } from './schemas.ts';
import type { FileBatch } from './source.ts';
import type { ReadSummary } from './summary.ts';
import { type ConversionOptions, cellOf, convert, type Reason } from './values.ts';

/** A table with the columns of `columnDefinitions(schema)`, and a summary of how it was read. */
export interface Staged {
  readonly schema: Schema;
  readonly table: string;
  readonly summary: ReadSummary;
  /** The column layout of each non-empty file. */
  readonly layouts: ReadonlyMap<string, Layout>;
}

export interface StagedFiles extends Staged {
  /** For each `source_file`: the fields that the file gives. */
  readonly provided: readonly (readonly string[])[];
}

export interface StageOptions {
  /** Where the secret that hashes an access log's readers is kept. */
  readonly saltFile?: string;
}

/**
 * Reads each file with the schema that fits it, and returns a table for each schema used. Empty files are counted in
 * the first. `source_file` is the file's index in `files`.
 */
export async function stageFiles(
  database: Database,
  files: readonly string[],
  schemas: readonly Schema[],
  settings: Settings,
  _options: StageOptions = {},
): Promise<StagedFiles[]> {
  checkMapping(settings.input.columns);
  const badRows = new BadRows(settings);
  const tables = new Map<Schema, StagingTable>();
  const tableFor = async (schema: Schema) => {
    if (!tables.has(schema)) tables.set(schema, await StagingTable.create(database, schema, settings, badRows));
    return tables.get(schema)!;
  };
  let emptyFiles = files.length;
  for await (const sources of openBatches(database, files, schemas, settings)) {
    await (await tableFor(sources[0]!.layout.schema)).add(sources);
    emptyFiles -= sources.length;
  }
  if (tables.size === 0) await tableFor(schemas[0]!);
  const staged: StagedFiles[] = [];
  for (const table of tables.values()) staged.push(await table.finish(staged.length === 0 ? emptyFiles : 0));
  return staged;
}

/** SQL that converts and checks `rows`. A row's `problem` is its reason, fields and value, or NULL if it is valid. */
function checkedRows(rows: string, file: string, { schema, columns }: Layout, options: ConversionOptions): string {
  const problem = (condition: string, reason: Reason, fields: readonly string[], value: string) =>
    `WHEN ${condition} THEN json_object('reason', '${reason}', 'fields', [${fields.map(literal)}], 'value', ${value})`;
  const conversions = columns.map(({ field }) => ({ field, ...convert(field, options) }));
  const present = columns.map(({ field }) => field.name);
  const checks = [
    problem('fault IS NOT NULL', 'malformed row', [], 'fault'),
    ...conversions.flatMap(({ field, faults }) =>
      faults.map(([condition, reason]) =>
        problem(condition, reason, [field.name], `left(${cellOf(field)}::VARCHAR, 200)`),
      ),
    ),
    ...schema.required.map((group) =>
      problem(`coalesce(${group.filter((name) => present.includes(name))}) IS NULL`, 'missing value', group, 'NULL'),
    ),
  ];
  // Files that were joined end to end repeat their header. Only within a CASE does DuckDB stop at the first cell
  // that differs.
  const isHeader = columns
    .filter(({ field }) => field.type !== 'vector')
    .map(({ field, name }) => `${cellOf(field)} IS NOT DISTINCT FROM ${literal(name)}`);
  return `
    SELECT ${present}, ${file} AS source_file, source_row, CASE ${checks.join('\n')} END AS problem
    FROM (SELECT *, ${conversions.map(({ field, value }) => `${value} AS ${field.name}`)} FROM (${rows}))
    WHERE CASE WHEN fault IS NOT NULL THEN true WHEN blank OR ${isHeader.join(' AND ')} THEN false ELSE true END`;
}

class StagingTable {
  readonly #layouts = new Map<string, Layout>();
  readonly #dropped: Record<string, number> = {};
  readonly #provided: string[][] = [];
  #rows = 0;
  #allTimeFormats = false;

  private constructor(
    private readonly database: Database,
    private readonly schema: Schema,
    private readonly table: string,
    private readonly settings: Settings,
    private readonly badRows: BadRows,
  ) {}

  static async create(database: Database, schema: Schema, settings: Settings, badRows: BadRows) {
    const table = database.newName(schema.kind);
    await database.run(`CREATE TABLE ${table} (${columnDefinitions(schema)}, problem VARCHAR)`);
    return new StagingTable(database, schema, table, settings, badRows);
  }

  /** If a batch has any error, it is read again one file at a time, so that the error can name its line. */
  async add(sources: FileBatch): Promise<void> {
    const { database, table } = this;
    const first = sources[0]!;
    const ofBatch = `${table} WHERE source_file >= ${first.number}`;
    const addAgain = async (batches: readonly FileBatch[]) => {
      await database.run(`DELETE FROM ${ofBatch}`);
      for (const each of batches) await this.add(each);
    };
    const singleFiles = sources.map((source) => [source]);

    const rows = await this.#insert(sources);
    if (rows === undefined) return addAgain(singleFiles);
    if (this.schema.kind === 'embeddings') await this.#checkLengths(first.number);
    const { bad, badTimes } = await database.one<{ bad: number; badTimes: number }>(
      `SELECT count(*) AS bad, count(*) FILTER (problem ->> 'reason' = 'bad time') AS badTimes
      FROM ${ofBatch} AND problem IS NOT NULL`,
    );
    if (badTimes > 0 && !this.#allTimeFormats) {
      this.#allTimeFormats = true;
      return addAgain([sources]);
    }
    if (bad > 0) {
      if (sources.length > 1) return addAgain(singleFiles);
      await this.badRows.report(first, this.#problems(ofBatch), this.#dropped);
      await database.run(`DELETE FROM ${ofBatch} AND problem IS NOT NULL`);
    }
    this.#rows += rows;
    for (const { path, layout, number } of sources) {
      this.#layouts.set(path, layout);
      this.#provided[number] = layout.columns.map(({ field }) => field.name);
    }
  }

  /** Returns the number of rows, or undefined if DuckDB cannot read the files together. */
  async #insert(sources: FileBatch): Promise<number | undefined> {
    const { number, layout, batch, load } = sources[0]!;
    const options = { settings: this.settings, allTimeFormats: this.#allTimeFormats };
    const insert = (rows: string, file: string) =>
      this.database.run(`INSERT INTO ${this.table} BY NAME ${checkedRows(rows, file, layout, options)}`);
    if (sources.length === 1) return load((rows) => insert(rows, `${number}`));
    return insert(batch!.rows(sources.map(({ copy }) => copy)), `${number} + file_index::INTEGER`).catch((error) => {
      if (error instanceof NextreadError) throw error;
      return undefined;
    });
  }

  /** Marks the embeddings, from file `number` on, that differ in length from most of those read so far. */
  async #checkLengths(number: number): Promise<void> {
    const valid = `${this.table} WHERE problem IS NULL`;
    const [usual] = await this.database.all<{ length: number }>(`
      SELECT len(embedding) AS length FROM ${valid}
      GROUP BY ALL ORDER BY min(source_file), count(*) DESC, min(source_row) LIMIT 1`);
    if (!usual) return;
    await this.database.run(`
      UPDATE ${this.table} SET problem = json_object('reason', 'embedding of another length', 'fields', [], 'value',
        format('the embedding of "{}" has {} numbers where others have ${usual.length}', article_id, len(embedding)))
      WHERE problem IS NULL AND source_file >= ${number} AND len(embedding) <> ${usual.length}`);
  }

  async *#problems(ofFile: string): AsyncGenerator<BadRow> {
    const sql = `SELECT source_row, problem FROM ${ofFile} AND problem IS NOT NULL ORDER BY source_row`;
    for await (const [row, problem] of this.database.rows<[bigint, string]>(sql))
      yield { row: Number(row), ...JSON.parse(problem) };
  }

  async finish(emptyFiles: number): Promise<StagedFiles> {
    const { schema, table } = this;
    await this.database.run(`ALTER TABLE ${table} DROP problem`);
    const kept = await this.database.count(table);
    const summary: ReadSummary = {
      kind: schema.kind,
      files: this.#layouts.size + emptyFiles,
      rows: this.#rows,
      kept,
      dropped: this.#dropped,
      ...(kept < this.#rows && { skippedFile: this.badRows.file }),
    };
    return {
      schema,
      table,
      summary,
      layouts: this.#layouts,
      provided: Array.from(this.#provided, (names) => names ?? []),
    };
  }
}
