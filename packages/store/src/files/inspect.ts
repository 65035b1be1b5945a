/** Reads files as a job would, and tells what they hold. */
import { HOUR, MINUTE, type Settings } from '@nextread/shared';
import { currentArticles } from './articles.ts';
import { CLICK_SCHEMAS, checkMatch, toClicks } from './clicks.ts';
import { Database } from './database.ts';
import { currentEmbeddings, dimensionOf } from './embeddings.ts';
import { reconcileFeedRows } from './feed-rows.ts';
import { ARTICLES, EMBEDDINGS } from './schemas.ts';
import { stageSources } from './sources.ts';
import type { Staged } from './stage.ts';
import { afterDropping, checkNotEmpty, type ReadSummary } from './summary.ts';
import { catalogueOf, type MatchReport, reportMatch, resolveClicks, urlsOfArticles } from './url-matching.ts';

/** How the files of one kind were understood. */
export interface Inspected {
  readonly summary: ReadSummary;
  readonly fields: readonly InspectedField[];
  /** Columns that nextread does not use. */
  readonly ignored: readonly string[];
}

export interface InspectedField {
  readonly name: string;
  /** What the files call it. */
  readonly columns: readonly string[];
  /** The number of kept rows that have a value. */
  readonly filled: number;
  readonly example?: string;
}

export interface InspectedClicks extends Inspected, Partial<MatchReport> {
  readonly first: string;
  readonly last: string;
  /** Hours that have clicks. */
  readonly hours: number;
  readonly sessions: number;
  /** Sessions with more than one article, which are all that can be scored. */
  readonly longSessions: number;
  readonly readers: number;
  readonly articles: number;
  /** The share of clicks that are on an article that has an embedding. */
  readonly embeddedRate?: number;
}

export interface Inspection {
  readonly clicks?: InspectedClicks;
  readonly articles?: Inspected;
  readonly embeddings?: Inspected & { readonly dimension: number };
}

/** Each file may hold clicks, articles or embeddings: its columns tell which. */
export async function inspect(paths: readonly string[], settings: Settings): Promise<Inspection> {
  using database = await Database.open(settings.input);
  const { staged } = await stageSources(database, paths, [...CLICK_SCHEMAS, ARTICLES, EMBEDDINGS], settings);
  for (const { summary, layouts } of staged) checkNotEmpty(summary, layouts.size > 0 ? [...layouts.keys()] : paths);
  const ofKind = (kind: ReadSummary['kind']) => staged.filter(({ schema }) => schema.kind === kind);
  const [logs, [described], [embeddings]] = [ofKind('clicks'), ofKind('articles'), ofKind('embeddings')];
  const articles = described && { ...described, summary: await reconcileFeedRows(database, described) };
  const describeCurrent = async (rows: Staged, table: string) => {
    const summary = afterDropping(rows.summary, 'superseded', rows.summary.kept - (await database.count(table)));
    return describe(database, { ...rows, table, summary });
  };

  let clicks: InspectedClicks | undefined;
  if (logs.length > 0) {
    const read = await toClicks(database, logs, settings);
    const duplicates = await resolveClicks(database, read.table, () => {
      const rows = articles?.table ?? read.impliedArticles;
      const vectors = embeddings ? `UNION ALL SELECT article_id, article_id FROM ${embeddings.table}` : '';
      return catalogueOf(database, `(FROM ${urlsOfArticles(rows)} ${vectors})`, currentArticles(rows));
    });
    const log = { ...read, summary: afterDropping(read.summary, 'duplicate', duplicates) };
    const columns = await describe(database, log);
    if (articles) await checkMatch(database, log.table, articles.table);
    clicks = {
      ...columns,
      ...(await countClicks(database, log.table, settings)),
      ...(articles && (await reportMatch(database, log.table, articles.table))),
      embeddedRate: embeddings && (await checkMatch(database, log.table, embeddings.table)) / log.summary.kept,
    };
  }
  return {
    clicks,
    articles: articles && (await describeCurrent(articles, currentArticles(articles.table))),
    embeddings: embeddings && {
      ...(await describeCurrent(embeddings, currentEmbeddings(embeddings.table))),
      dimension: await dimensionOf(database, embeddings.table),
    },
  };
}

async function describe(database: Database, { schema, table, summary, layouts }: Staged): Promise<Inspected> {
  checkNotEmpty(summary, [...layouts.keys()]);
  const columns = [...layouts.values()].flatMap((layout) => layout.columns);
  const fields: InspectedField[] = [];
  for (const { name, type } of schema.fields) {
    const { filled, value } = await database.one<{ filled: number; value: unknown }>(
      `SELECT count(${name}) AS filled, arg_min(${name}, (source_file, source_row)) AS value FROM ${table}`,
    );
    const names = new Set(columns.filter(({ field }) => field.name === name).map((column) => column.name));
    const text = type === 'time' ? isoTime(Number(value)) : [value].flat().join(', ');
    fields.push({ name, columns: [...names], filled, example: filled > 0 ? text.slice(0, 200) : undefined });
  }
  const filters = [...layouts.values()].flatMap((layout) => layout.filters);
  const used = new Set([...columns, ...filters].map(({ keys }) => keys[0]));
  const ignored = new Set(
    [...layouts.values()].flatMap(({ names }) => names.filter((name) => name && !used.has(name))),
  );
  return { summary, fields, ignored: [...ignored] };
}

const isoTime = (time: number): string => new Date(time).toISOString().replace('.000', '');

async function countClicks(database: Database, clicks: string, settings: Settings) {
  const { first, last, ...counts } = await database.one<
    Record<'first' | 'last' | 'hours' | 'readers' | 'articles', number>
  >(`
    SELECT min(timestamp) AS first, max(timestamp) AS last, count(DISTINCT timestamp // ${HOUR}) AS hours,
      count(DISTINCT user_id) AS readers, count(DISTINCT article_id) AS articles
    FROM ${clicks}`);
  const sessions = await database.one<{ sessions: number; longSessions: number }>(`
    WITH gaps AS (
      SELECT user_id, timestamp, article_id,
        timestamp - lag(timestamp) OVER (PARTITION BY user_id ORDER BY timestamp) AS gap
      FROM ${clicks} WHERE session_id IS NULL
    ), visits AS (
      SELECT user_id, article_id,
        count(*) FILTER (gap > ${settings.context.idleMinutes * MINUTE}) OVER (PARTITION BY user_id ORDER BY timestamp) AS visit
      FROM gaps
    )
    SELECT count(*) AS sessions, count(*) FILTER (is_long) AS longSessions FROM (
      SELECT min(hash(article_id)) < max(hash(article_id)) AS is_long FROM visits GROUP BY user_id, visit
      UNION ALL
      SELECT min(hash(article_id)) < max(hash(article_id)) FROM ${clicks} WHERE session_id IS NOT NULL GROUP BY user_id, session_id
    )`);
  return { first: isoTime(first), last: isoTime(last), ...counts, ...sessions };
}
