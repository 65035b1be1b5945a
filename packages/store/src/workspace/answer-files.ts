/** The JSON Lines files in the workspace's folder `answers`. A line is an answer, or an event that quotes one. */
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { literal, pathLiteral } from '../files/database.ts';
import { storedClicks } from './clicks.ts';
import { noRows } from './parts.ts';
import { sync } from './store.ts';
import type { Workspace } from './workspace.ts';

/** An event has `request_id`, and either `seen` or `clicked`, an article's id. */
const COLUMNS = {
  request_id: 'VARCHAR',
  time: 'BIGINT',
  group: 'VARCHAR',
  placement: 'VARCHAR',
  items: 'VARCHAR[]',
  pinned: 'VARCHAR[]',
  reportsSeen: 'BOOLEAN',
  experiment: 'INTEGER',
  reader: 'BIGINT',
  visit: 'INTEGER',
  reads: 'INTEGER',
  seen: 'BOOLEAN',
  clicked: 'VARCHAR',
};

export const newAnswerFile = (dir: string): string =>
  join(dir, 'answers', `${new Date().toISOString().replace(/[-:]/g, '')}-${randomUUID()}.jsonl`);

/** The paths of the files that are not among the manifest's counts yet, oldest first. */
export function answerFiles({ dir, manifest }: Workspace): string[] {
  const folder = join(dir, 'answers');
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => /^\d{8}T.*\.jsonl$/.test(name) && !manifest.answers?.counted.includes(name))
    .sort()
    .map((name) => join(folder, name));
}

/** A relation of the lines in `paths`. One that is half written is all NULL. */
function linesIn(paths: readonly string[]): string {
  const columns = Object.entries(COLUMNS);
  if (paths.length === 0) return noRows(columns.map(([name, type]) => `"${name}" ${type}`).join());
  const types = columns.map(([name, type]) => `"${name}": '${type}'`);
  return `read_ndjson([${paths.map(pathLiteral)}], columns = {${types}}, ignore_errors = true, hive_partitioning = false)`;
}

export const answersIn = (paths: readonly string[]): string => `(FROM ${linesIn(paths)} WHERE "group" IS NOT NULL)`;

export const eventsIn = (paths: readonly string[]): string =>
  `(SELECT request_id, seen, clicked FROM ${linesIn(paths)} WHERE seen OR clicked IS NOT NULL)`;

/** A relation of the stored clicks that quote an answer and meet `condition`, as events. */
export const clickEvents = (workspace: Workspace, condition = 'true'): string => `(
  SELECT request_id, NULL::BOOLEAN AS seen, article_id AS clicked FROM ${storedClicks(workspace)}
  WHERE request_id IS NOT NULL AND ${condition})`;

/**
 * Copies to a new file those of `events` that quote an answer in `paths`, before their source is deleted. An event
 * counts once however often it is held, so a crash in between does no harm. The caller has the `ingest` lock.
 */
export async function keepEvents(workspace: Workspace, events: string, paths: readonly string[]): Promise<void> {
  if (paths.length === 0) return;
  const { database, dir } = workspace;
  const wanted = `(SELECT DISTINCT * FROM ${events} SEMI JOIN ${answersIn(paths)} USING (request_id))`;
  if ((await database.count(wanted)) === 0) return;
  const path = newAnswerFile(dir);
  await database.run(`COPY ${wanted} TO ${literal(path)} (FORMAT json)`);
  for (const written of [path, join(dir, 'answers')]) await sync(written);
}

/** Keeps the logged answers' clicks from before `time`, so that retention does not lower their click-through. */
export const keepAnswerClicksBefore = (workspace: Workspace, time: number): Promise<void> =>
  keepEvents(workspace, clickEvents(workspace, `timestamp < ${time}`), answerFiles(workspace));
