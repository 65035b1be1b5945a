/** The second layer for clicks: a relation with nextread's own columns becomes `ClickHour` values. */
import { type Click, type ClickContext, type ClickHour, CONTEXT_FIELDS, HOUR, SECOND } from '@nextread/shared';
import type { Database } from './database.ts';

export const CLICK_ORDER = 'timestamp, source_file, source_row';

/** Whole hours are fetched together until they hold this many clicks, so a quiet log needs few queries. */
const CLICKS_PER_QUERY = 30_000;
/** A larger span is fetched in parts of about this many, since DuckDB holds each result in memory. */
export const CLICKS_PER_PART = 100_000;
const MAX_SHARED_CONTEXTS = 50_000;

type Optional = (string | null)[];
type Columns = [
  context: Optional,
  positions: number[],
  times: number[],
  articleIds: string[],
  sessionIds: Optional,
  userIds: Optional,
  clickIds: Optional,
  requestIds: Optional,
];

/**
 * The hours of `clicks` that have any, in order. `clicks` is a table or a subquery in brackets, and is queried once for
 * each span of hours, so a large one should be stored roughly in order of time, as `writeClicks` does. If it
 * has a column that numbers all its rows in order from 0, naming that as `rank` saves sorting them.
 */
export async function* clickHours(database: Database, clicks: string, rank?: string): AsyncGenerator<ClickHour> {
  const contexts = new Map<string, ClickContext>();
  let passed = 0;
  for (const span of await spansOf(database, clicks, HOUR, CLICKS_PER_QUERY)) {
    if (contexts.size > MAX_SHARED_CONTEXTS) contexts.clear();
    const parts: Click[][] = [];
    const isLarge = span.size > CLICKS_PER_PART;
    for (const { rows, size } of isLarge ? await spansOf(database, span.rows, SECOND, CLICKS_PER_PART) : [span]) {
      const position = rank ? `${rank} - ${passed}` : `row_number() OVER (ORDER BY ${CLICK_ORDER}) - 1`;
      parts.push(await fetchClicks(database, `(SELECT *, ${position} AS position FROM ${rows})`, size, contexts));
      passed += size;
    }
    const fetched = parts.flat();
    let from = 0;
    for (const { start, size } of span.periods) {
      yield { start, clicks: fetched.slice(from, from + size) };
      from += size;
    }
  }
}

/** Neighbouring periods that have clicks, with a relation of those clicks and their number. */
interface Span {
  readonly periods: readonly { readonly start: number; readonly size: number }[];
  readonly rows: string;
  readonly size: number;
}

/** Cuts `clicks` into spans of whole periods of `length`, each of which ends once it holds `wanted` clicks. */
async function spansOf(database: Database, clicks: string, length: number, wanted: number): Promise<Span[]> {
  const all = await database.all<Span['periods'][number]>(`
    SELECT floor(timestamp / ${length})::BIGINT * ${length} AS start, count(*) AS size FROM ${clicks} GROUP BY 1 ORDER BY 1`);
  const spans: Span[] = [];
  for (let first = 0, next = 0; first < all.length; first = next) {
    let size = 0;
    while (next < all.length && size < wanted) size += all[next++]!.size;
    const rows = `(FROM ${clicks} WHERE timestamp >= ${all[first]!.start} AND timestamp < ${all[next - 1]!.start + length})`;
    spans.push({ periods: all.slice(first, next), rows, size });
  }
  return spans;
}

/**
 * The client takes a native call for every cell of text. So the clicks of each context cross as one JSON value, each
 * with its position in the order.
 */
async function fetchClicks(
  database: Database,
  span: string,
  size: number,
  contexts: Map<string, ClickContext>,
): Promise<Click[]> {
  const sql = `
    SELECT json_array([${CONTEXT_FIELDS}], list(position), list(timestamp), list(article_id), list(session_id),
      list(user_id), list(click_id), list(request_id))
    FROM ${span} GROUP BY ${CONTEXT_FIELDS}`;
  const clicks = new Array<Click>(size);
  for await (const chunk of database.chunks(sql)) {
    for (const json of chunk.getColumnValues(0) as string[]) {
      const [values, positions, times, articleIds, sessionIds, userIds, clickIds, requestIds]: Columns =
        JSON.parse(json);
      const context = sharedContext(values, contexts);
      for (let at = 0; at < positions.length; at++) {
        clicks[positions[at]!] = {
          time: times[at]!,
          articleId: articleIds[at]!,
          sessionId: sessionIds[at] ?? undefined,
          userId: userIds[at] ?? undefined,
          clickId: clickIds[at] ?? undefined,
          requestId: requestIds[at] ?? undefined,
          context,
        };
      }
    }
  }
  return clicks;
}

function sharedContext(values: Optional, contexts: Map<string, ClickContext>): ClickContext {
  const key = JSON.stringify(values);
  if (!contexts.has(key))
    contexts.set(
      key,
      Object.fromEntries(CONTEXT_FIELDS.flatMap((name, at) => (values[at] ? [[name, values[at]]] : []))),
    );
  return contexts.get(key)!;
}
