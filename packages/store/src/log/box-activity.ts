/** What each box has lately listed, and what was clicked in it. */
import { statSync } from 'node:fs';
import { HOUR } from '@nextread/shared';
import { ScratchTable } from '../files/scratch-table.ts';
import { answerFiles, answersIn, clickEvents, eventsIn } from '../workspace/answer-files.ts';
import type { Workspace } from '../workspace/workspace.ts';

export interface BoxCounts {
  /** Answers, less those that were to be reported as seen and never were. */
  readonly shown: number;
  /** Those of them in which a listed article was opened, pinned or not. */
  readonly clicked: number;
}

export interface BoxActivity extends BoxCounts {
  readonly placement: string | null;
  /** The articles that it showed most and those clicked most, in order of clicks and then of showings. */
  readonly articles: readonly (BoxCounts & { readonly id: string })[];
}

type Row = BoxCounts & { readonly placement: string | null; readonly id: string };

/** A relation of the counts of each article in each box, and under a null `id` of the box itself. */
const countsOf = (answers: string, events: ScratchTable): string => `(
  WITH shown AS MATERIALIZED (
    SELECT request_id, placement, items FROM ${answers}
    WHERE reportsSeen IS NOT TRUE OR request_id IN (SELECT request_id FROM ${events})),
  opened AS MATERIALIZED (
    SELECT DISTINCT request_id, placement, clicked AS id FROM shown JOIN ${events} USING (request_id)
    WHERE list_contains(items, clicked))
  SELECT placement, id, sum(shown) AS shown, sum(clicked) AS clicked FROM (
    SELECT placement, unnest(list_append(items, NULL)) AS id, 1 AS shown, 0 AS clicked FROM shown
    UNION ALL SELECT placement, id, 0, 1 FROM opened
    UNION ALL SELECT placement, NULL, 0, count(DISTINCT request_id) FROM opened GROUP BY placement)
  GROUP BY ALL)`;

/** The `most.boxes` busiest boxes among the answers logged from `since` on, the busiest first. */
export async function boxActivity(
  workspace: Workspace,
  since: number,
  most: Readonly<Record<'boxes' | 'articles', number>>,
): Promise<BoxActivity[]> {
  const { database } = workspace;
  const files = answerFiles(workspace).filter(
    (path) => (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) >= since,
  );
  if (files.length === 0) return [];
  // A click is dated by the site, whose clock may be behind.
  const clicks = clickEvents(workspace, `timestamp >= ${since - HOUR}`);
  await using events = await ScratchTable.create(database, `AS FROM ${eventsIn(files)} UNION ALL FROM ${clicks}`);
  await using counts = await ScratchTable.create(
    database,
    '(placement VARCHAR, id VARCHAR, shown BIGINT, clicked BIGINT)',
  );
  // One file at a time, which bounds the memory.
  for (const file of files)
    await database.run(
      `INSERT INTO ${counts} FROM ${countsOf(`(FROM ${answersIn([file])} WHERE time >= ${since})`, events)}`,
    );

  const totals = `(SELECT placement, id, sum(shown) AS shown, sum(clicked) AS clicked FROM ${counts} GROUP BY ALL)`;
  const rankBy = (order: string) => `row_number() OVER (PARTITION BY placement ORDER BY ${order}, id)`;
  const boxes = await database.all<Row>(
    `FROM ${totals} WHERE id IS NULL ORDER BY shown DESC, placement LIMIT ${most.boxes}`,
  );
  const articles = await database.all<Row>(`FROM ${totals} WHERE id IS NOT NULL
    QUALIFY least(${rankBy('shown DESC, clicked DESC')}, ${rankBy('clicked DESC, shown DESC')}) <= ${most.articles}
    ORDER BY clicked DESC, shown DESC, id`);
  return boxes.map(({ id: _, ...box }) => ({
    ...box,
    articles: articles.filter(({ placement }) => placement === box.placement).map(({ placement: _, ...rest }) => rest),
  }));
}
