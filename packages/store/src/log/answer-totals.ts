/** Adds the answers' counts up into what an experiment is judged on. */
import { statSync } from 'node:fs';
import { literal } from '../files/database.ts';
import { ScratchTable } from '../files/scratch-table.ts';
import { answerFiles } from '../workspace/answer-files.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { allCounts } from './answer-counts.ts';

/** A reader who gets more answers than this in one placement on one day is a program, such as a monitor or a load test. */
const MAX_DAILY_ANSWERS = 500;

/** Sums over a group's readers, from which the delta method gives the variance of `clicked / answers`. */
export interface ReaderSums {
  readonly readers: number;
  readonly answers: number;
  readonly clicked: number;
  readonly answersSquared: number;
  readonly clickedSquared: number;
  readonly answersTimesClicked: number;
}

export interface GroupKey {
  /** `NO_EXPERIMENT` for answers outside any, and null for those logged under format 2. */
  readonly experiment: number | null;
  readonly placement: string | null;
  readonly group: string;
}

export interface GroupTotals extends GroupKey, ReaderSums {
  /** `answers`, and those whose box was never seen. */
  readonly served: number;
  /** The answers in which a pinned item was clicked. */
  readonly pinnedClicks: number;
  /** The readers past `MAX_DAILY_ANSWERS`, whom no other figure counts. */
  readonly automatedReaders: number;
  readonly articlesPerVisit: number | null;
  /** In time order. `day` is the start of a UTC day. */
  readonly days: readonly { readonly day: number; readonly answers: number; readonly clicked: number }[];
}

export interface AnswerTotals {
  readonly groups: readonly GroupTotals[];
  /** The readers who were served in each group of each experiment, in any placement. */
  readonly sizes: readonly { readonly experiment: number; readonly group: string; readonly readers: number }[];
}

export const NO_ANSWERS: Omit<GroupTotals, keyof GroupKey> = {
  readers: 0,
  served: 0,
  answers: 0,
  clicked: 0,
  pinnedClicks: 0,
  automatedReaders: 0,
  answersSquared: 0,
  clickedSquared: 0,
  answersTimesClicked: 0,
  articlesPerVisit: null,
  days: [],
};

const KEY = 'experiment, placement, "group"';
const sumOf = (value: string, name: string) => `coalesce(sum(${value}), 0)::DOUBLE AS ${name}`;
const keyOf = ({ experiment, placement, group }: GroupKey) => JSON.stringify([experiment, placement, group]);

async function lockedCounts(workspace: Workspace) {
  if (!workspace.hasOverlay) workspace.refresh();
  const isLogging = answerFiles(workspace).length > 0 && !workspace.hasOverlay;
  using _lock = isLogging ? await workspace.lock('ingest') : undefined;
  return await allCounts(workspace);
}

/** A text that changes whenever the result of `answerTotals` may. */
export function answersVersion(workspace: Workspace): string {
  const { answers, clicks } = workspace.manifest;
  const files = answerFiles(workspace).map((path) => [path, statSync(path, { throwIfNoEntry: false })?.size]);
  return JSON.stringify([answers, clicks.parts, files]);
}

/** The totals of all answers ever served. It refreshes the workspace, and waits for the `ingest` lock. */
export async function answerTotals(workspace: Workspace): Promise<AnswerTotals> {
  const { database } = workspace;
  await using counts = await lockedCounts(workspace);
  for (const { group, answers, clicked } of workspace.manifest.answers?.groups ?? [])
    await database.run(`INSERT INTO ${counts.name} ("group", served, answers, clicked)
      VALUES (${literal(group)}, ${answers}, ${answers}, ${clicked})`);
  // A pseudonym belongs to one experiment, so `reader` alone is a key.
  await using automated = await ScratchTable.create(
    workspace.database,
    `AS FROM (
    SELECT reader FROM ${counts.name} WHERE reader IS NOT NULL GROUP BY reader, placement, day
    HAVING sum(served) > ${MAX_DAILY_ANSWERS})`,
  );
  const people = `${counts.name} ANTI JOIN ${automated.name} USING (reader)`;

  // Each is a statement of its own, since DuckDB can spill one large aggregate to disk, but not several at once.
  const keys = await database.all<GroupKey & Pick<GroupTotals, 'automatedReaders'>>(`
    SELECT ${KEY}, count(DISTINCT reader) FILTER (reader IN (FROM ${automated.name})) AS automatedReaders
    FROM ${counts.name} GROUP BY ALL ORDER BY experiment DESC NULLS LAST, placement NULLS FIRST, "group"`);
  const sums = await database.all<GroupKey & ReaderSums & Pick<GroupTotals, 'served' | 'pinnedClicks'>>(`
    SELECT ${KEY}, count(reader) FILTER (x > 0) AS readers, ${sumOf('served', 'served')}, ${sumOf('x', 'answers')},
      ${sumOf('y', 'clicked')}, ${sumOf('pinned', 'pinnedClicks')}, ${sumOf('x * x', 'answersSquared')},
      ${sumOf('y * y', 'clickedSquared')}, ${sumOf('x * y', 'answersTimesClicked')}
    FROM (SELECT ${KEY}, reader, sum(served) AS served, sum(answers) AS x, sum(clicked) AS y, sum(pinned_clicks) AS pinned
      FROM ${people} GROUP BY ALL) GROUP BY ${KEY}`);
  const visits = await database.all<GroupKey & { reads: number }>(`
    SELECT ${KEY}, avg(reads) AS reads
    FROM (SELECT ${KEY}, reader, visit, max(reads) AS reads FROM ${people} WHERE visit IS NOT NULL GROUP BY ALL) GROUP BY ALL`);
  const days = await database.all<GroupKey & { json: string }>(`
    SELECT ${KEY}, to_json(list({day: day, answers: answers, clicked: clicked} ORDER BY day)) AS json
    FROM (SELECT ${KEY}, day, sum(answers)::BIGINT AS answers, sum(clicked)::BIGINT AS clicked
      FROM ${people} WHERE day IS NOT NULL GROUP BY ALL) GROUP BY ALL`);
  const sizes = await database.all<AnswerTotals['sizes'][number]>(`
    SELECT experiment, "group", count(DISTINCT reader) AS readers FROM ${counts.name} WHERE reader IS NOT NULL GROUP BY ALL`);

  const byKey = <Row extends GroupKey>(rows: Row[]) => new Map(rows.map((row) => [keyOf(row), row]));
  const [sumsOf, visitsOf, daysOf] = [byKey(sums), byKey(visits), byKey(days)];
  const groups = keys.map((key) => ({
    ...NO_ANSWERS,
    ...key,
    ...sumsOf.get(keyOf(key)),
    articlesPerVisit: visitsOf.get(keyOf(key))?.reads ?? null,
    days: JSON.parse(daysOf.get(keyOf(key))?.json ?? '[]'),
  }));
  return { groups, sizes };
}
