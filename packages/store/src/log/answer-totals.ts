/** Adds the answers' counts up into what an experiment is judged on. */
import { literal } from '../files/database.ts';
import { answerFiles } from '../workspace/answer-files.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { allCounts } from './answer-counts.ts';

/** A reader who gets more answers than this in one placement on one day is a program, such as a monitor or a load test. */
export const MAX_DAILY_ANSWERS = 500;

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

const KEY = 'experiment, placement, "group"';
const sumOf = (value: string, name: string) => `coalesce(sum(${value}), 0)::DOUBLE AS ${name}`;

/** The totals of all answers ever served. It waits for the `ingest` lock, and so refreshes the workspace. */
export async function answerTotals(workspace: Workspace): Promise<AnswerTotals> {
  const { database } = workspace;
  const isLogging = answerFiles(workspace).length > 0 && !workspace.hasOverlay;
  const counts = database.newName('answer_counts');
  {
    // Compaction must not delete a file while it is read.
    using _lock = isLogging ? await workspace.lock('ingest') : undefined;
    await database.run(`CREATE TABLE ${counts} AS
      SELECT *, reader IS NOT NULL AND max(daily) OVER (PARTITION BY experiment, reader) > ${MAX_DAILY_ANSWERS} AS is_automated
      FROM (SELECT *, sum(served) OVER (PARTITION BY experiment, reader, placement, day) AS daily FROM ${allCounts(workspace)})`);
  }
  try {
    for (const { group, answers, clicked } of workspace.manifest.answers?.groups ?? [])
      await database.run(`INSERT INTO ${counts} ("group", served, answers, clicked, is_automated)
        VALUES (${literal(group)}, ${answers}, ${answers}, ${clicked}, false)`);
    const groups = await database.all<Omit<GroupTotals, 'days'> & { days: string | null }>(totalsOf(counts));
    return {
      groups: groups.map((group) => ({ ...group, days: JSON.parse(group.days ?? '[]') })),
      sizes: await database.all(`
        SELECT experiment, "group", count(DISTINCT reader) AS readers FROM ${counts} WHERE reader IS NOT NULL GROUP BY ALL`),
    };
  } finally {
    await database.run(`DROP TABLE ${counts}`);
  }
}

const totalsOf = (counts: string): string => `
  WITH people AS (SELECT *, [experiment::VARCHAR, placement, "group"] AS key FROM ${counts} WHERE NOT is_automated),
  keys AS (
    SELECT ${KEY}, [experiment::VARCHAR, placement, "group"] AS key,
      count(DISTINCT reader) FILTER (is_automated) AS automatedReaders
    FROM ${counts} GROUP BY ALL),
  readers AS (
    SELECT key, reader, sum(served) AS served, sum(answers) AS x, sum(clicked) AS y, sum(pinned_clicks) AS pinned
    FROM people GROUP BY ALL),
  sums AS (
    SELECT key, count(reader) FILTER (x > 0) AS readers, ${sumOf('served', 'served')}, ${sumOf('x', 'answers')},
      ${sumOf('y', 'clicked')}, ${sumOf('pinned', 'pinnedClicks')}, ${sumOf('x * x', 'answersSquared')},
      ${sumOf('y * y', 'clickedSquared')}, ${sumOf('x * y', 'answersTimesClicked')}
    FROM keys LEFT JOIN readers USING (key) GROUP BY key),
  visits AS (
    SELECT key, avg(reads) AS articlesPerVisit
    FROM (SELECT key, reader, visit, max(reads) AS reads FROM people WHERE visit IS NOT NULL GROUP BY ALL) GROUP BY key),
  days AS (
    SELECT key, to_json(list({day: day, answers: answers, clicked: clicked} ORDER BY day)) AS days
    FROM (SELECT key, day, sum(answers)::BIGINT AS answers, sum(clicked)::BIGINT AS clicked
      FROM people WHERE day IS NOT NULL GROUP BY ALL) GROUP BY key)
  SELECT * EXCLUDE (key) FROM keys JOIN sums USING (key) LEFT JOIN visits USING (key) LEFT JOIN days USING (key)
  ORDER BY experiment DESC NULLS LAST, placement NULLS FIRST, "group"`;
