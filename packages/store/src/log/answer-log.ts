/** The answers served, as JSON Lines in the workspace's folder `answers`. They name no reader and no session. */
import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, ftruncateSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '@nextread/shared';
import { pathLiteral } from '../files/database.ts';
import { storedClicks } from '../workspace/clicks.ts';
import { tryLockFile } from '../workspace/lock.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** The log's allowance is split over about this many files. */
const FILES = 16;

/** The answers served to one group of readers, and how many of those led to a click. */
export interface ExperimentGroup {
  readonly group: string;
  readonly answers: number;
  readonly clicked: number;
}

export interface LoggedAnswer {
  readonly request_id: string;
  readonly time: number;
  readonly group: string;
  readonly model: string | null;
  readonly source: string;
  readonly items: readonly string[];
}

const allowance = ({ server }: Settings): number => server.answerLogMegabytes * 2 ** 20;

export class AnswerLog {
  /** Its lock tells other processes that the file is still growing. */
  private file: { readonly lock: NonNullable<ReturnType<typeof tryLockFile>>; bytes: number } | undefined;

  constructor(
    private readonly dir: string,
    private readonly settings: Settings,
  ) {}

  /** They outlast the process once this returns, but are not waited for on the disk. */
  write(answers: readonly LoggedAnswer[]): void {
    const name = () => `${new Date().toISOString().replace(/[-:]/g, '')}-${randomUUID()}.jsonl`;
    this.file ??= { lock: tryLockFile(join(this.dir, 'answers', name()), 'a')!, bytes: 0 };
    const text = answers.map((answer) => `${JSON.stringify(answer)}\n`).join('');
    try {
      appendFileSync(this.file.lock.descriptor, text);
    } catch (error) {
      // Half a line would spoil the next one.
      ftruncateSync(this.file.lock.descriptor, this.file.bytes);
      throw error;
    }
    this.file.bytes += Buffer.byteLength(text);
    if (this.file.bytes >= allowance(this.settings) / FILES) this.close();
  }

  close(): void {
    this.file?.lock[Symbol.dispose]();
    this.file = undefined;
  }
}

/** The files that are not among the manifest's counts yet, oldest first. */
function filesOf({ dir, manifest }: Workspace): string[] {
  const folder = join(dir, 'answers');
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => /^\d{8}T.*\.jsonl$/.test(name) && !manifest.answers?.counted.includes(name)).sort();
}

const pathOf = ({ dir }: Workspace, name: string): string => join(dir, 'answers', name);

/** The manifest's counts, with those of `files` added. A line that is half written is passed over. */
async function countsWith(workspace: Workspace, files: readonly string[]): Promise<ExperimentGroup[]> {
  const paths = files.map((name) => pathLiteral(pathOf(workspace, name)));
  const fresh = await (files.length === 0
    ? []
    : workspace.database.all<ExperimentGroup>(`
      SELECT "group", count(*) AS answers,
        count(*) FILTER (request_id IN (SELECT request_id FROM ${storedClicks(workspace)} WHERE request_id IS NOT NULL)) AS clicked
      FROM read_ndjson([${paths}], columns = {request_id: 'VARCHAR', "group": 'VARCHAR'}, ignore_errors = true, hive_partitioning = false)
      WHERE "group" IS NOT NULL GROUP BY 1`));
  const totals = new Map(workspace.manifest.answers?.groups.map((counts) => [counts.group, counts]));
  for (const { group, answers, clicked } of fresh) {
    const earlier = totals.get(group) ?? { answers: 0, clicked: 0 };
    totals.set(group, { group, answers: earlier.answers + answers, clicked: earlier.clicked + clicked });
  }
  return [...totals.values()].sort((a, b) => a.group.localeCompare(b.group));
}

/** For each group of readers: all the answers ever served, and how many of them a stored click quotes. */
export async function clickThrough(workspace: Workspace): Promise<ExperimentGroup[]> {
  using _lock = filesOf(workspace).length > 0 && !workspace.hasOverlay ? await workspace.lock('ingest') : undefined;
  return await countsWith(workspace, filesOf(workspace));
}

/** Reduces the oldest answers to counts, until the log is within its allowance. */
export async function compactAnswers(workspace: Workspace): Promise<void> {
  using _lock = await workspace.lock('ingest');
  const removeCounted = () => {
    for (const name of workspace.manifest.answers?.counted ?? []) rmSync(pathOf(workspace, name), { force: true });
  };
  removeCounted();
  let room = allowance(workspace.settings);
  const counted = filesOf(workspace)
    .reverse()
    .filter((name) => {
      room -= statSync(pathOf(workspace, name)).size;
      using closed = room < 0 ? tryLockFile(pathOf(workspace, name), 'r') : undefined;
      return closed !== undefined;
    });
  if (counted.length === 0) return;
  const groups = await countsWith(workspace, counted);
  await workspace.commit(() => ({ answers: { groups, counted } }));
  removeCounted();
}
