/** From click files to a table of distinct clicks. */
import { type Article, InputError } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import { CLICK_ORDER } from './click-hours.ts';
import { type Database, literal } from './database.ts';
import { EVENT_LOGS } from './event-logs.ts';
import { ARTICLES, CLICKS, columnDefinitions } from './schemas.ts';
import { stageSources } from './sources.ts';
import type { Staged, StageOptions } from './stage.ts';
import { afterDropping, type ReadSummary } from './summary.ts';
import { type ArticleUrl, catalogueOf, resolveClicks } from './url-matching.ts';

export const CLICK_SCHEMAS = [CLICKS, ...EVENT_LOGS];

/** A catalogue of this many articles can fill a list by itself. */
const FULL_CATALOGUE = 20;

export interface ClickFilter {
  /** The ids of the known articles. */
  readonly catalogue?: Iterable<string>;
  /** Their URLs, as `readArticles` gives them. Without these, only ids that are URLs match by URL. */
  readonly described?: { readonly articles: readonly Article[]; readonly urls: readonly ArticleUrl[] } | undefined;
  /** Clicks from this time on are left out. */
  readonly until?: number;
}

export interface StagedClicks extends Staged {
  /** A table of the articles that the same events describe. Only an event log has any. */
  readonly impliedArticles: string;
}

/** Reads click files into a table, in no particular order. URLs and duplicates are left for `resolveClicks`. */
export async function stageClicks(
  database: Database,
  paths: readonly string[],
  settings: Settings,
  { until, ...options }: Pick<ClickFilter, 'until'> & StageOptions = {},
): Promise<StagedClicks> {
  const { staged } = await stageSources(database, paths, CLICK_SCHEMAS, settings, options);
  return toClicks(database, staged, settings, until);
}

/** Turns what `stageFiles` made of click files or event logs into clicks. */
export async function toClicks(
  database: Database,
  [staged, other]: readonly Staged[],
  settings: Settings,
  until?: number,
): Promise<StagedClicks> {
  let { schema, table, summary, layouts } = staged!;
  if (other) {
    const [first, second] = [layouts, other.layouts].map((files) => [...files.keys()][0]);
    throw new InputError(`${first} and ${second} are logs of different formats. Read one at a time.`);
  }
  if (until !== undefined)
    summary = afterDropping(
      summary,
      'after the end',
      await database.run(`DELETE FROM ${table} WHERE timestamp >= ${until}`),
    );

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

  return { schema: CLICKS, table, summary, layouts, impliedArticles };
}

/** Resolves the URLs of staged clicks against values in memory, and checks the clicks against that catalogue. */
export async function matchToCatalogue(
  database: Database,
  { table, summary, impliedArticles }: StagedClicks,
  { input }: Settings,
  { catalogue, described }: ClickFilter,
): Promise<{ summary: ReadSummary; hasCatalogue: boolean }> {
  const ids = catalogue && Array.from(catalogue, (id) => [id]);
  const known = ids ? await stageText(database, ['article_id'], ids) : impliedArticles;
  const duplicates = await resolveClicks(database, table, async () => {
    const urls = described
      ? await stageText(database, ['article_id', 'url'], described.urls)
      : `(SELECT article_id, article_id AS url FROM ${known})`;
    const facts = (described?.articles ?? []).map(({ id, url, publishedAt }) => [id, url, publishedAt?.toString()]);
    const articles = await stageText(database, ['article_id', 'url', 'published_at'], facts);
    return catalogueOf(database, urls, `(SELECT * REPLACE (published_at::BIGINT AS published_at) FROM ${articles})`);
  });
  let rest = afterDropping(summary, 'duplicate', duplicates);
  if (catalogue && rest.kept > 0) {
    await checkMatch(database, table, known);
    if (input.unknownArticles === 'drop')
      rest = afterDropping(rest, 'unknown article', await deleteUnknown(database, table, known));
  }
  return { summary: rest, hasCatalogue: await isCatalogue(database, known, table) };
}

/** Deletes the clicks that are on none of the relation `articles`, and counts them. */
export const deleteUnknown = (database: Database, table: string, articles: string): Promise<number> =>
  database.run(`DELETE FROM ${table} WHERE article_id NOT IN (SELECT article_id FROM ${articles})`);

async function stageText(
  database: Database,
  columns: readonly string[],
  rows: Iterable<readonly (string | undefined)[]>,
): Promise<string> {
  const table = database.newName('text');
  await database.run(`CREATE TABLE ${table} (${columns.map((name) => `${name} VARCHAR`)})`);
  const appender = await database.connection.createAppender(table);
  for (const row of rows) {
    for (const value of row) {
      if (value === undefined) appender.appendNull();
      else appender.appendVarchar(value);
    }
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
  const sizeOf = (rows: string) => database.count(`(SELECT DISTINCT article_id FROM ${rows} LIMIT ${FULL_CATALOGUE})`);
  // DISTINCT reads all its rows, whatever the limit, and the first few usually settle it.
  if ((await sizeOf(`(FROM ${articles} LIMIT ${2 * FULL_CATALOGUE})`)) === FULL_CATALOGUE) return true;
  const size = await sizeOf(articles);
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
      "--column clicks.article_id=NAME or --column articles.article_id=NAME. Clicks that name a URL match the articles' " +
      'column url, which --column url=NAME names.',
  );
}

/** Whether a scan of the relation `clicks` gives them in `CLICK_ORDER`. */
async function isInOrder(database: Database, clicks: string): Promise<boolean> {
  const previous = CLICK_ORDER.replace(/\w+/g, 'lag($&) OVER ()');
  return (
    (await database.count(
      `(SELECT 1 FROM ${clicks} QUALIFY (${CLICK_ORDER}) < (${previous}) AND row_number() OVER () > 1 LIMIT 1)`,
    )) === 0
  );
}

/** Writes a relation of clicks to Parquet in order, in row groups small enough for `clickHours` to pick from. */
export async function writeClicks(database: Database, clicks: string, path: string): Promise<void> {
  // Trying to fit session ids into a dictionary takes longer than sorting.
  const write = (query: string) =>
    database.run(`COPY (${query}) TO ${literal(path)}
      (FORMAT parquet, ROW_GROUP_SIZE 32768, DICTIONARY_SIZE_LIMIT 256, WRITE_BLOOM_FILTER false)`);
  // Most logs are in order already, and one thread keeps that order.
  const isWritten = await database.onOneThread(async () => {
    const isSorted = await isInOrder(database, clicks);
    if (isSorted) await write(`FROM ${clicks}`);
    return isSorted;
  });
  if (!isWritten) await write(`FROM ${clicks} ORDER BY ${CLICK_ORDER}`);
}
