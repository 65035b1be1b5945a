/** Click files as a log that can be replayed, hour by hour. */
import type { Article, ClickHour } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import { articlesOf } from './articles.ts';
import { clickHours } from './click-hours.ts';
import { type ClickFilter, matchToCatalogue, stageClicks, writeClicks } from './clicks.ts';
import { Database, pathLiteral } from './database.ts';
import { checkNotEmpty, type ReadSummary } from './summary.ts';
import { TemporaryFolder } from './temporary-folder.ts';

export interface ClickLog extends Disposable {
  readonly summary: ReadSummary;
  /** The times of the first and the last click. */
  readonly first: number;
  readonly last: number;
  /** The hours that have clicks, in order. It may be called again. */
  hours(): AsyncIterable<ClickHour>;
  /** The articles that Adressa and Last.fm describe in the same events. Other logs have none. */
  readonly impliedArticles: readonly Article[];
  /** Whether the known ids, or the implied articles, make a catalogue. */
  readonly hasCatalogue: boolean;
}

/** Reads and checks click files. The log waits in a temporary file, so that it holds next to no memory. */
export async function openClicks(
  paths: readonly string[],
  settings: Settings,
  filter: ClickFilter = {},
): Promise<ClickLog> {
  using database = await Database.open(settings.input);
  const staged = await stageClicks(database, paths, settings, { until: filter.until });
  const { table, impliedArticles } = staged;
  const { summary, hasCatalogue } = await matchToCatalogue(database, staged, settings, filter);
  checkNotEmpty(summary, paths);
  const articles = await articlesOf(database, impliedArticles);
  const period = await database.one<{ first: number; last: number }>(
    `SELECT min(timestamp) AS first, max(timestamp) AS last FROM ${table}`,
  );
  const folder = new TemporaryFolder();
  const sorted = folder.file('clicks.parquet');
  await writeClicks(database, `(SELECT * EXCLUDE (page) FROM ${table})`, sorted).catch((error) => {
    folder[Symbol.dispose]();
    throw error;
  });
  return {
    summary,
    ...period,
    async *hours() {
      using reader = await Database.open(settings.input);
      // The queries are too small to share out.
      await reader.run('SET threads = 1');
      yield* clickHours(
        reader,
        `(SELECT *, file_row_number FROM read_parquet(${pathLiteral(sorted)}))`,
        'file_row_number',
      );
    },
    impliedArticles: articles,
    hasCatalogue,
    [Symbol.dispose]: () => folder[Symbol.dispose](),
  };
}
