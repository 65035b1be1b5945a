/** GA4's export as JSON. Its events are large and its schema is fixed, so they are parsed once, straight into types. */
import { literal } from './database.ts';
import { type Column, type Layout, storedColumns } from './layout.ts';
import { atKeys, isParameter, PARAMETER_LIST, parameter } from './nested.ts';

/** The export's top-level columns that say something of a page view. A row leaves out those that are null. */
export const GA4_COLUMNS = [
  ...['event_date', 'event_timestamp', 'event_name', 'event_params', 'user_id', 'user_pseudo_id', 'user_properties'],
  ...['privacy_info', 'device', 'geo', 'app_info', 'stream_id', 'platform', 'is_active_user'],
  ...['traffic_source', 'collected_traffic_source', 'session_traffic_source_last_click'],
];

export const isGa4 = (head: string): boolean =>
  /"event_params"\s*:\s*\[/.test(head) && /"event_timestamp"\s*:/.test(head);

/** The type in which to read the top-level column that holds all of `columns`, and the text of each. */
function typed(columns: readonly Column[]): { type: string; textOf(column: Column): string } {
  const [root] = columns[0]!.keys;
  if (columns.every(isParameter)) return { type: PARAMETER_LIST, textOf: ({ keys }) => parameter(root!, keys[1]!) };
  if (!columns.every(({ keys }) => keys.length === 2 && /^[a-z_]+$/.test(keys[1]!)))
    return { type: 'VARCHAR', textOf: ({ keys }) => atKeys(root!, keys.slice(1)) };
  const members = new Set(columns.map(({ keys }) => `"${keys[1]}" VARCHAR`));
  return { type: `STRUCT(${[...members]})`, textOf: ({ keys }) => `${root}."${keys[1]}"` };
}

/** SQL for `Source.load`. `options` are the arguments of DuckDB's JSON readers. */
export function selectGa4(options: string, layout: Layout): string {
  const columns = storedColumns(layout);
  const roots = new Set(columns.map(({ keys }) => keys[0]!));
  const types = new Map([...roots].map((root) => [root, typed(columns.filter(({ keys }) => keys[0] === root))]));
  const definitions = new Map([
    ['event_name', 'VARCHAR'],
    ...[...types].map(([root, { type }]) => [root, type] as const),
  ]);
  return `
    SELECT ${columns.map((column) => `${types.get(column.keys[0]!)!.textOf(column)} AS ${column.cell}`)},
      ordinality AS source_row, false AS blank,
      CASE WHEN event_name IS NULL THEN 'the row is not a valid JSON object with an event_name' END AS fault
    FROM read_json(${options}, records = true,
      columns = {${[...definitions].map(([root, type]) => `${root}: ${literal(type)}`)}}) WITH ORDINALITY`;
}
