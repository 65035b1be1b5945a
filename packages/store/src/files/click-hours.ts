/** The second layer for clicks: a relation with nextread's own columns becomes `ClickHour` values. */
import { type Click, type ClickContext, type ClickHour, CONTEXT_FIELDS, HOUR } from '@nextread/shared';
import type { Database } from './database.ts';

export const CLICK_ORDER = 'timestamp, source_file, source_row';

/** Whole hours are fetched together until they hold this many clicks, so a quiet log needs few queries. */
const CLICKS_PER_QUERY = 30_000;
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
  const hours = await database.all<{ start: number; size: number }>(`
    SELECT floor(timestamp / ${HOUR})::BIGINT * ${HOUR} AS start, count(*) AS size FROM ${clicks} GROUP BY 1 ORDER BY 1`);
  const contexts = new Map<string, ClickContext>();
  for (let first = 0, next = 0, passed = 0; first < hours.length; first = next) {
    let size = 0;
    while (next < hours.length && size < CLICKS_PER_QUERY) size += hours[next++]!.size;
    const span = `${clicks} WHERE timestamp >= ${hours[first]!.start} AND timestamp < ${hours[next - 1]!.start + HOUR}`;
    if (contexts.size > MAX_SHARED_CONTEXTS) contexts.clear();
    const position = rank ? `${rank} - ${passed}` : `row_number() OVER (ORDER BY ${CLICK_ORDER}) - 1`;
    const fetched = await fetchClicks(database, `(SELECT *, ${position} AS position FROM ${span})`, size, contexts);
    passed += size;
    let from = 0;
    for (const hour of hours.slice(first, next)) {
      yield { start: hour.start, clicks: fetched.slice(from, from + hour.size) };
      from += hour.size;
    }
  }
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
