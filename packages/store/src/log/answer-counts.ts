/** Joins logged answers with their clicks, and reduces them to counts by reader, visit and day. */
import { rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { DAY } from '@nextread/shared';
import { literal } from '../files/database.ts';
import { ScratchTable } from '../files/scratch-table.ts';
import { answerFiles, answersIn, clickEvents, eventsIn, keepEvents } from '../workspace/answer-files.ts';
import { tryLockFile } from '../workspace/lock.ts';
import type { Part } from '../workspace/manifest.ts';
import { compact, readParts } from '../workspace/parts.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { logAllowance } from './answer-log.ts';

const LARGE_PART = 1_000_000;

/**
 * A relation of the counts of `answers`. One from format 2 keeps the rule that its totals were made by: any click that
 * quotes it counts.
 */
const countsOf = (answers: string, events: string): string => `(
  WITH answers AS MATERIALIZED ${answers},
  events AS (
    SELECT request_id, list(clicked) FILTER (clicked IS NOT NULL) AS opened
    FROM ${events} SEMI JOIN answers USING (request_id) GROUP BY 1),
  outcomes AS (
    SELECT *, reportsSeen IS NOT TRUE OR events.request_id IS NOT NULL AS is_seen,
      coalesce(list_has_any(opened, pinned), false) AS is_pin_clicked,
      coalesce(CASE WHEN experiment IS NULL THEN opened IS NOT NULL
        ELSE list_has_any(opened, list_filter(items, lambda id: NOT list_contains(coalesce(pinned, []), id))) END,
        false) AS is_clicked
    FROM answers LEFT JOIN events ON answers.request_id = events.request_id)
  SELECT experiment, placement, "group", reader, visit, time // ${DAY} * ${DAY} AS day, count(*) AS served,
    count(*) FILTER (is_seen) AS answers, count(*) FILTER (is_clicked) AS clicked,
    count(*) FILTER (is_pin_clicked) AS pinned_clicks, max(reads + (is_clicked OR is_pin_clicked)::INTEGER) AS reads
  FROM outcomes GROUP BY ALL)`;

/**
 * A table of the counts in `parts`, and of the answers in `paths`, whose events may be in any file. One reader, visit
 * and day may have several rows. The files are joined one at a time, which bounds the memory.
 */
async function countsTable(workspace: Workspace, paths: readonly string[], parts: readonly Part[]) {
  const allEvents = `(FROM ${eventsIn(answerFiles(workspace))} UNION ALL FROM ${clickEvents(workspace)})`;
  await using events = await ScratchTable.create(
    workspace.database,
    `AS FROM ${paths.length > 0 ? allEvents : eventsIn([])}`,
  );
  const counts = await ScratchTable.create(workspace.database, `AS FROM ${countsOf(answersIn([]), events.name)}`);
  const add = (relation: string) => workspace.database.run(`INSERT INTO ${counts.name} BY NAME FROM ${relation}`);
  try {
    for (const path of paths) await add(countsOf(answersIn([path]), events.name));
    if (parts.length > 0) await add(readParts(workspace, parts));
    return counts;
  } catch (error) {
    await counts[Symbol.asyncDispose]();
    throw error;
  }
}

/** A table of the counts of every answer, logged or compacted. Hold the `ingest` lock, or a file may go meanwhile. */
export const allCounts = (workspace: Workspace) =>
  countsTable(workspace, answerFiles(workspace), workspace.manifest.answers?.parts ?? []);

/** One part, or none where `counts` is empty. */
export async function writeCounts(workspace: Workspace, counts: string): Promise<Part[]> {
  let rows = 0;
  const file = await workspace.store('answers', async (path) => {
    rows = await workspace.database.run(`COPY ${counts} TO ${literal(path)} (FORMAT parquet, COMPRESSION zstd)`);
  });
  if (rows === 0) rmSync(join(workspace.dir, file.file));
  return rows > 0 ? [{ ...file, rows, batch: 0 }] : [];
}

/** Deletes the files that have been counted. */
export function removeCounted({ dir, manifest }: Workspace): void {
  for (const name of manifest.answers?.counted ?? []) rmSync(join(dir, 'answers', name), { force: true });
}

/** Reduces the oldest answers to counts, until the log is within its allowance. */
export async function compactAnswers(workspace: Workspace): Promise<void> {
  using _lock = await workspace.lock('ingest');
  removeCounted(workspace);
  const files = answerFiles(workspace);
  let room = logAllowance(workspace.settings);
  const oldest = files.toReversed().filter((path) => {
    room -= statSync(path).size;
    using closed = room < 0 ? tryLockFile(path, 'r') : undefined;
    return closed !== undefined;
  });
  if (oldest.length === 0) return;

  const { groups = [], parts: earlier = [] } = workspace.manifest.answers ?? {};
  await using counts = await countsTable(workspace, oldest, []);
  const fresh = await writeCounts(workspace, counts.name);
  const parts = await compact(workspace, [...earlier, ...fresh], LARGE_PART, (some) =>
    writeCounts(workspace, `(FROM ${readParts(workspace, some)})`),
  );
  const remaining = files.filter((path) => !oldest.includes(path));
  await keepEvents(workspace, eventsIn(oldest), remaining);
  await workspace.commit(() => ({ answers: { groups, parts, counted: oldest.map((path) => basename(path)) } }));
  removeCounted(workspace);
}
