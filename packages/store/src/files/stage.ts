/** Staging: validates users' files, and loads their rows into tables with nextread's own columns. */
import { InputError, NextreadError } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import { type BadRow, BadRows } from './bad-rows.ts';
import { checkMapping } from './check-layout.ts';
import { checkedRows } from './checked-rows.ts';
import { mappedName } from './columns.ts';
import type { Database } from './database.ts';
import { type Layout, providedFields } from './layout.ts';
import { readNumberFields } from './number-fields.ts';
import { openBatches } from './open.ts';
import { USER_AGENT } from './presets.ts';
import { readerSalt } from './reader-salt.ts';
import { applyReferrerKinds } from './referrers.ts';
import { CLICKS, columnDefinitions, type Schema } from './schemas.ts';
import type { FileBatch } from './source.ts';
import { isAmong } from './sql.ts';
import type { ReadSummary } from './summary.ts';
import { LOAD_ZONE_NAMES } from './time.ts';
import { applyUserAgents } from './user-agents.ts';
import { RARE_FORM_REASONS } from './values.ts';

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
 * the first. `source_file` numbers the files in order, and each file of an archive.
 */
export async function stageFiles(
  database: Database,
  files: readonly string[],
  schemas: readonly Schema[],
  settings: Settings,
  { saltFile }: StageOptions = {},
): Promise<StagedFiles[]> {
  checkMapping(settings.input.columns);
  const badRows = new BadRows(settings);
  const tables = new Map<Schema, StagingTable>();
  const tableFor = async (schema: Schema) => {
    if (!tables.has(schema)) tables.set(schema, await StagingTable.create(database, schema, settings, badRows));
    return tables.get(schema)!;
  };
  let emptyFiles = 0;
  const reading = { database, schemas, input: settings.input, saltFor: readerSalt(saltFile) };
  for await (const sources of openBatches(files, reading)) {
    if (sources.length === 0) emptyFiles++;
    else await (await tableFor(sources[0]!.layout.schema)).add(sources);
  }
  if (tables.size === 0) await tableFor(schemas[0]!);
  const staged: StagedFiles[] = [];
  for (const table of tables.values()) staged.push(await table.finish(staged.length === 0 ? emptyFiles : 0));
  return staged;
}

/** The columns that a staging table has until it is finished. */
const WORKING_COLUMNS = ['problem', 'left_out', USER_AGENT.name];

class StagingTable {
  readonly #layouts = new Map<string, Layout>();
  readonly #dropped: Record<string, number> = {};
  readonly #provided: string[][] = [];
  #rows = 0;
  #rareForms = false;

  private constructor(
    private readonly database: Database,
    private readonly schema: Schema,
    private readonly table: string,
    private readonly settings: Settings,
    private readonly badRows: BadRows,
  ) {}

  static async create(database: Database, schema: Schema, settings: Settings, badRows: BadRows) {
    const table = database.newName(schema.kind);
    await database.run(
      `CREATE TABLE ${table} (${columnDefinitions(schema)}, ${WORKING_COLUMNS.map((name) => `${name} VARCHAR`)})`,
    );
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

    const insert = () => this.#insert(sources);
    const rows = await (first.isParallel ? insert() : database.onOneThread(insert));
    if (rows === undefined) return addAgain(singleFiles);
    if (this.schema.kind === 'embeddings') await this.#checkLengths(first.number);
    const { bad, rare } = await database.one<{ bad: number; rare: number }>(
      `SELECT count(*) AS bad, count(*) FILTER (${isAmong(`problem ->> 'reason'`, RARE_FORM_REASONS)}) AS rare
      FROM ${ofBatch} AND problem IS NOT NULL`,
    );
    if (rare > 0 && !this.#rareForms) {
      this.#rareForms = true;
      await database.run(LOAD_ZONE_NAMES);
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
      this.#provided[number] = providedFields(layout);
    }
  }

  /** Returns the number of rows, or undefined if DuckDB cannot read the files together. */
  async #insert(sources: FileBatch): Promise<number | undefined> {
    const { number, layout, batch, load } = sources[0]!;
    const options = { settings: this.settings, rareForms: this.#rareForms };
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
    const valid = `${this.table} WHERE problem IS NULL AND left_out IS NULL`;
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

  /** Deletes the rows that are no fault but are not wanted, and counts them. */
  async #dropLeftOut(): Promise<void> {
    const leftOut = `${this.table} WHERE left_out IS NOT NULL`;
    const reasons = await this.database.all<{ reason: string; rows: number }>(
      `SELECT left_out AS reason, count(*) AS rows FROM ${leftOut} GROUP BY ALL ORDER BY ALL`,
    );
    for (const { reason, rows } of reasons) this.#dropped[reason] = rows;
    if (reasons.length > 0) await this.database.run(`DELETE FROM ${leftOut}`);
  }

  /** A header does not show whether a nested path exists, so one that no row fills is taken to be misspelled. */
  async #checkPaths(): Promise<void> {
    const [path, layout] = [...this.#layouts][0] ?? [];
    for (const { field, name, keys } of layout?.columns ?? []) {
      if (keys.length === 1 || name !== mappedName(this.settings.input, this.schema, field)) continue;
      if ((await this.database.count(`${this.table} WHERE ${field.name} IS NOT NULL`)) === 0)
        throw new InputError(`${path}: no row has a value at "${name}" (--column ${field.name}=${name}).`);
    }
  }

  /** The names of the columns that are kept under an article's `fields`. */
  #ownColumns(): string[] {
    const columns = [...this.#layouts.values()].flatMap((layout) => layout.columns);
    return [
      ...new Set(columns.filter(({ field, isPart }) => isPart && field.name === 'fields').map(({ name }) => name)),
    ];
  }

  async finish(emptyFiles: number): Promise<StagedFiles> {
    const { database, schema, table } = this;
    const hasSkipped = Object.keys(this.#dropped).length > 0;
    const provided = Array.from(this.#provided, (names) => names ?? []);
    await this.#dropLeftOut();
    if (provided.flat().includes(USER_AGENT.name)) {
      const bots = await applyUserAgents(database, table);
      if (bots > 0) this.#dropped.bot = bots;
    }
    if (schema === CLICKS && provided.flat().includes('referrer')) await applyReferrerKinds(database, table);
    const notes = await readNumberFields(database, table, this.#ownColumns());
    await database.run(WORKING_COLUMNS.map((name) => `ALTER TABLE ${table} DROP ${name}`).join(';'));
    const kept = await database.count(table);
    if (kept > 0 || this.#dropped['no article']) await this.#checkPaths();
    const summary: ReadSummary = {
      kind: schema.kind,
      files: this.#layouts.size + emptyFiles,
      rows: this.#rows,
      kept,
      dropped: this.#dropped,
      ...(hasSkipped && { skippedFile: this.badRows.file }),
      ...(notes.length > 0 && { notes }),
    };
    return { schema, table, summary, layouts: this.#layouts, provided };
  }
}
