/** Finds and erases what the answers hold on a reader, who is known there by `Exposure.reader`. */
import { open } from 'node:fs/promises';
import { answerFiles } from '../workspace/answer-files.ts';
import type { Change, Part } from '../workspace/manifest.ts';
import { readParts } from '../workspace/parts.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { allCounts, removeCounted, writeCounts } from './answer-counts.ts';
import type { GroupKey } from './answer-totals.ts';

export interface ReaderDay extends GroupKey {
  /** The UTC date, in ISO 8601. */
  readonly day: string;
  readonly served: number;
  readonly answers: number;
  readonly clicked: number;
  readonly pinnedClicks: number;
}

const isAmong = (readers: readonly number[]) => `list_contains([${readers}]::BIGINT[], reader)`;

/** The caller has the `ingest` lock, as for `withoutAnswersTo`. */
export async function answersTo(workspace: Workspace, readers: readonly number[]): Promise<ReaderDay[]> {
  await using counts = await allCounts(workspace);
  return await workspace.database.all(`
    SELECT experiment, placement, "group", strftime(epoch_ms(day), '%Y-%m-%d') AS day, sum(served) AS served,
      sum(answers) AS answers, sum(clicked) AS clicked, sum(pinned_clicks) AS pinnedClicks
    FROM ${counts.name} WHERE ${isAmong(readers)} GROUP BY ALL ORDER BY ALL`);
}

/** Overwrites the readers' lines with spaces. Nothing moves, so a server may be appending to the file meanwhile. */
async function blankLines(path: string, readers: ReadonlySet<number>): Promise<void> {
  const file = await open(path, 'r+');
  try {
    // In Latin-1, a character's index is its byte's offset.
    const text = await file.readFile('latin1');
    for (const { 1: reader, index } of text.matchAll(/,"reader":(\d+)/g)) {
      if (!readers.has(Number(reader))) continue;
      const [start, end] = [text.lastIndexOf('\n', index) + 1, text.indexOf('\n', index)];
      await file.write(' '.repeat((end < 0 ? text.length : end) - start), start);
    }
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Erases the readers' logged answers at once, and gives the change that removes their compacted counts. */
export async function withoutAnswersTo(workspace: Workspace, readers: readonly number[]): Promise<Change> {
  if (readers.length === 0) return () => ({});
  removeCounted(workspace);
  for (const path of answerFiles(workspace)) await blankLines(path, new Set(readers));
  const { answers } = workspace.manifest;
  const parts: Part[] = [];
  for (const part of answers?.parts ?? []) {
    const counts = readParts(workspace, [part]);
    if ((await workspace.database.count(`${counts} WHERE ${isAmong(readers)}`)) === 0) parts.push(part);
    else {
      await workspace.verify([part]);
      parts.push(...(await writeCounts(workspace, `(FROM ${counts} WHERE ${isAmong(readers)} IS NOT TRUE)`)));
    }
  }
  return () => (answers ? { answers: { ...answers, parts } } : {});
}
