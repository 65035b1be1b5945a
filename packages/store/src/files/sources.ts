/** Staging for whatever a user names: files, folders, globs and URLs, with feeds and WordPress documents among them. */
import { InputError, type Settings } from '@nextread/shared';
import {
  FeedReader,
  type FeedStates,
  isHttpUrl,
  type Origin,
  type ReadOptions,
  type SourceFile,
} from '../feeds/index.ts';
import type { Database } from './database.ts';
import { findFiles, sortFiles } from './paths.ts';
import { ARTICLES, type Schema } from './schemas.ts';
import { type StagedFiles, type StageOptions, stageFiles } from './stage.ts';
import type { ReadSummary } from './summary.ts';
import { unzipFeeds } from './zipped-feeds.ts';

export interface StagedSources extends StagedFiles {
  /** For each `source_file`: what it was converted from, if it was. */
  readonly origins: readonly (Origin | undefined)[];
}

export interface Sources {
  /** One for each schema used. */
  readonly staged: StagedSources[];
  /** To pass to the next read of the same URLs, once these rows are stored. */
  readonly states: FeedStates;
  /** How many URLs had not changed. */
  readonly unchanged: number;
}

/** As `stageFiles`. Clicks are read in an order that does not depend on how their files were named. */
export async function stageSources(
  database: Database,
  paths: readonly string[],
  schemas: readonly Schema[],
  settings: Settings,
  options: StageOptions & ReadOptions = {},
): Promise<Sources> {
  const newPath = () => database.folder.file(database.newName('source'));
  const reader = new FeedReader(settings, newPath, options);
  const mayBeFeeds = schemas.includes(ARTICLES);
  const sources: SourceFile[] = [];
  for (const run of runsOf([...new Set(paths)], (a, b) => isHttpUrl(a) === isHttpUrl(b))) {
    if (isHttpUrl(run[0]!)) for (const url of run) sources.push(await reader.readUrl(url));
    else if (mayBeFeeds)
      for (const path of findFiles(run))
        for (const file of await unzipFeeds(path, settings.input, newPath)) sources.push(await reader.readFile(file));
    else for (const path of sortFiles(findFiles(run))) sources.push({ name: path, path });
  }

  const tables = new Map<Schema, StagedSources>();
  const runs = runsOf(sources, (a, b) => !a.origin && !b.origin);
  for (const run of runs.length > 0 ? runs : [[]])
    for (const next of await stageRun(database, run, schemas, settings, options)) {
      const earlier = tables.get(next.schema);
      tables.set(next.schema, earlier ? await append(database, earlier, next) : next);
    }
  return { staged: [...tables.values()], states: reader.states, unchanged: reader.unchanged };
}

function runsOf<Value>(values: readonly Value[], belongTogether: (a: Value, b: Value) => boolean): Value[][] {
  const runs: Value[][] = [];
  for (const [index, value] of values.entries()) {
    if (index > 0 && belongTogether(values[index - 1]!, value)) runs.at(-1)!.push(value);
    else runs.push([value]);
  }
  return runs;
}

/** Stages one converted file, or any number of others. */
async function stageRun(
  database: Database,
  run: readonly SourceFile[],
  schemas: readonly Schema[],
  settings: Settings,
  options: StageOptions,
): Promise<StagedSources[]> {
  const { origin, dropped = {} } = run[0] ?? {};
  const leftOut = Object.values(dropped).reduce((sum, rows) => sum + rows, 0);
  // The last comes first, since the path of the tenth starts with that of the first.
  const temporary = run.filter(({ name, path }) => name !== path).reverse();
  const named = (text: string) => temporary.reduce((rest, { name, path }) => rest.replaceAll(path, () => name), text);
  const renamed = (error: unknown): never => {
    if (error instanceof InputError)
      error.message = named(origin ? error.message.replace(', line ', ', item ') : error.message);
    throw error;
  };
  const paths = run.map(({ path }) => path);
  // The settings that describe the user's own files do not apply to converted ones.
  const input = { ...settings.input, columns: {}, where: [], encoding: 'utf-8', format: undefined };
  const staged = await (origin
    ? stageFiles(database, paths, schemas.includes(ARTICLES) ? [ARTICLES] : schemas, { ...settings, input })
    : stageFiles(database, paths, schemas, settings, options)
  ).catch(renamed);
  return staged.map(({ summary, layouts, ...rest }) => ({
    ...rest,
    summary: { ...summary, rows: summary.rows + leftOut, dropped: { ...dropped, ...summary.dropped } },
    layouts: new Map([...layouts].map(([path, layout]) => [named(path), layout])),
    origins: rest.provided.map(() => origin),
  }));
}

/** Moves the rows of `next` to the table of `first`, as files that come after its own. */
async function append(database: Database, first: StagedSources, next: StagedSources): Promise<StagedSources> {
  await database.run(`INSERT INTO ${first.table} BY NAME
    SELECT * REPLACE (source_file + ${first.provided.length} AS source_file) FROM ${next.table}; DROP TABLE ${next.table}`);
  return {
    ...first,
    summary: sumOf(first.summary, next.summary),
    layouts: new Map([...first.layouts, ...next.layouts]),
    provided: [...first.provided, ...next.provided],
    origins: [...first.origins, ...next.origins],
  };
}

function sumOf(a: ReadSummary, b: ReadSummary): ReadSummary {
  const dropped = { ...a.dropped };
  for (const [reason, rows] of Object.entries(b.dropped)) dropped[reason] = (dropped[reason] ?? 0) + rows;
  const skippedFile = [a.skippedFile, b.skippedFile].filter(Boolean).join(', ');
  const totals = { files: a.files + b.files, rows: a.rows + b.rows, kept: a.kept + b.kept };
  const notes = [a, b].flatMap((summary) => summary.notes ?? []);
  return { kind: a.kind, ...totals, dropped, ...(skippedFile && { skippedFile }), ...(notes.length > 0 && { notes }) };
}
