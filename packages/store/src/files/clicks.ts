/** From click files to a table of distinct clicks. */
import { InputError } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import { CLICK_ORDER } from './click-hours.ts';
import { deleteDuplicates } from './click-identity.ts';
import { type Database, literal } from './database.ts';
import { EVENT_LOGS } from './event-logs.ts';
import { findFiles, sortFiles } from './paths.ts';
import { ARTICLES, CLICKS, columnDefinitions } from './schemas.ts';
import { type Staged, stageFiles } from './stage.ts';
import { afterDropping } from './summary.ts';

export const CLICK_SCHEMAS = [CLICKS, ...EVENT_LOGS];

/** A catalogue of this many articles can fill a list by itself. */
const FULL_CATALOGUE = 20;

export interface ClickFilter {
  /** The ids of the known articles. */
  readonly catalogue?: Iterable<string>;
  /** Clicks from this time on are left out. */
  readonly until?: number;
}

export interface StagedClicks extends Staged {
  /** A table of the articles that the same events describe. Only an event log has any. */
  readonly impliedArticles: string;
  /** See `isCatalogue`. */
  readonly hasCatalogue: boolean;
}

/** Reads click files into a table of distinct clicks, in no particular order. */
export async function stageClicks(
  database: Database,
  paths: readonly string[],
  settings: Settings,
  filter: ClickFilter = {},
): Promise<StagedClicks> {
  const staged = await stageFiles(database, sortFiles(findFiles(paths)), CLICK_SCHEMAS, settings);
  return distinctClicks(database, staged, settings, filter);
}

/** Turns what `stageFiles` made of click files or event logs into distinct clicks. */
export async function distinctClicks(
  database: Database,
  [staged, other]: readonly Staged[],
  settings: Settings,
  { catalogue, until }: ClickFilter = {},
): Promise<StagedClicks> {
  let { schema, table, summary, layouts } = staged!;
  if (other) {
    const [first, second] = [layouts, other.layouts].map((files) => [...files.keys()][0]);
    throw new InputError(`${first} and ${second} are logs of different formats. Read one at a time.`);
  }
  const drop = async (reason: string, condition: string) => {
    summary = afterDropping(summary, reason, await database.run(`DELETE FROM ${table} WHERE ${condition}`));
  };
  if (until !== undefined) await drop('after the end', `timestamp >= ${until}`);

  const impliedArticles = database.newName('articles');
  await database.run(`CREATE TABLE ${impliedArticles} (${columnDefinitions(ARTICLES)})`);
  if (schema.eventLog) {
    const [events, log] = [table, schema.eventLog];
    table = database.newName('clicks');
    await database.run(`CREATE TABLE ${table} (${columnDefinitions(CLICKS)})`);
    await database.run(`INSERT INTO ${impliedArticles} BY NAME
      SELECT *, 0 AS source_file, 0 AS source_row FROM (${log.articles(events, settings.input)})`);
    const clicks = await database.run(`INSERT INTO ${table} BY NAME ${log.clicks(events, settings.input)}`);
    summary = afterDropping(summary, log.dropReason, summary.kept - clicks);
    await database.run(`DROP TABLE ${events}`);
  }

  summary = afterDropping(summary, 'duplicate', await deleteDuplicates(database, table));

  const known = catalogue ? await stageIds(database, catalogue) : impliedArticles;
  if (catalogue && summary.kept > 0) {
    await checkMatch(database, table, known);
    if (settings.input.unknownArticles === 'drop') await drop('unknown article', `article_id NOT IN (FROM ${known})`);
  }
  return {
    schema: CLICKS,
    table,
    summary,
    layouts,
    impliedArticles,
    hasCatalogue: await isCatalogue(database, known, table),
  };
}

async function stageIds(database: Database, ids: Iterable<string>): Promise<string> {
  const table = database.newName('ids');
  await database.run(`CREATE TABLE ${table} (article_id VARCHAR)`);
  const appender = await database.connection.createAppender(table);
  for (const id of ids) {
    appender.appendVarchar(id);
    appender.endRow();
  }
  appender.closeSync();
  return table;
}

/**
 * Whether `articles` are the site's catalogue, so that a click on any other id is on no article. The first few articles
 * of a site that has only sent clicks are not: they could not fill its lists, and have under half of its `clicks`.
 */
export async function isCatalogue(database: Database, articles: string, clicks: string): Promise<boolean> {
  const size = await database.count(`(SELECT DISTINCT article_id FROM ${articles} LIMIT ${FULL_CATALOGUE})`);
  if (size === 0 || size === FULL_CATALOGUE) return size > 0;
  const matched = await database.count(`${clicks} SEMI JOIN ${articles} USING (article_id)`);
  return 2 * matched >= (await database.count(clicks));
}

/** Counts the `clicks` that are on one of `articles`, and refuses them if none is. Both are relations. */
export async function checkMatch(database: Database, clicks: string, articles: string): Promise<number> {
  const matched = await database.count(`${clicks} SEMI JOIN ${articles} USING (article_id)`);
  if (matched > 0) return matched;
  const examples = async (relation: string) => {
    const rows = await database.all<{ id: string }>(
      `SELECT DISTINCT article_id AS id FROM ${relation} ORDER BY id LIMIT 3`,
    );
    return rows.map(({ id }) => JSON.stringify(id)).join(', ') || 'none';
  };
  throw new InputError(
    `No click is on any of the articles. The clicks have ids such as ${await examples(clicks)}, and the articles ` +
      `such as ${await examples(articles)}.\nIf another column holds the matching ids, name it with ` +
      '--column clicks.article_id=NAME or --column articles.article_id=NAME.',
  );
}

/** Writes a relation of clicks to Parquet in order, in row groups small enough for `clickHours` to pick from. */
export async function writeClicks(database: Database, clicks: string, path: string): Promise<void> {
  // Trying to fit session ids into a dictionary takes longer than sorting.
  await database.run(`COPY (FROM ${clicks} ORDER BY ${CLICK_ORDER}) TO ${literal(path)}
    (FORMAT parquet, ROW_GROUP_SIZE 32768, DICTIONARY_SIZE_LIMIT 256, WRITE_BLOOM_FILTER false)`);
}
