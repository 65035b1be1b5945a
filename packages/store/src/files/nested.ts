/** Values within JSON objects and lists, in SQL. */
import { literal } from './database.ts';
import type { Column } from './layout.ts';
import type { FieldType } from './schemas.ts';
import { bind, startsWithBracket } from './sql.ts';

/** RFC 6901 */
export const pointer = (keys: readonly string[]): string =>
  literal(keys.map((key) => `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`).join(''));

const PARAMETER_VALUE = 'STRUCT(string_value VARCHAR, int_value VARCHAR, double_value VARCHAR)';
export const PARAMETER_LIST = `STRUCT(key VARCHAR, value ${PARAMETER_VALUE})[]`;

/** Whether a column is one of GA4's lists of keys and values, in which a path names a key. */
export const isParameter = ({ keys }: Column): boolean =>
  keys.length === 2 && ['event_params', 'user_properties'].includes(keys[0]!);

/** The value of `key` in such a list, as text. */
export const parameter = (list: string, key: string): string =>
  bind(
    'typed',
    `(${list}[list_position([entry.key FOR entry IN ${list}], ${literal(key)})]).value::${PARAMETER_VALUE}`,
    'coalesce(typed.string_value, typed.int_value, typed.double_value)',
  );

/** The text at `keys` within the JSON text `json`. */
export const atKeys = (json: string, keys: readonly string[]): string =>
  keys.length === 0 ? json : `CASE WHEN json_valid(${json}) THEN json_extract_string(${json}, ${pointer(keys)}) END`;

/** The text of `column`, given that of the top-level column which holds it. */
export const within = (text: string, column: Column): string =>
  isParameter(column)
    ? bind('list', `TRY_CAST(TRY_CAST(${text} AS JSON) AS ${PARAMETER_LIST})`, parameter('list', column.keys[1]!))
    : atKeys(text, column.keys.slice(1));

/** Whether a text is an object, or a list of texts or objects, as JSON or Python writes them. */
export const isNested = (text: string): string => `CASE WHEN ${startsWithBracket(text)}
  THEN regexp_matches(${text}, ${literal(String.raw`(?s)^(\[\s*)?\{\s*("[^"]*"|'[^']*')\s*:.*[\]}]$|^\[\s*['"].*['"]\s*\]$`)}) ELSE false END`;

const ID_KEYS = ['$oid', '$numberLong', '$numberInt', '$uuid', 'id'];
const TEXT_KEYS = ['rendered', 'name', 'title', 'label', 'term', 'text', '#text', 'value', 'slug'];

/** The keys under which a CMS or MongoDB wraps one value, the likeliest first. */
const WRAPPERS: Partial<Record<FieldType, readonly string[]>> = {
  id: ID_KEYS,
  token: ID_KEYS,
  label: TEXT_KEYS,
  text: TEXT_KEYS,
  link: ['rendered', 'url', 'href', 'src', '0/url', '0/href', '0'],
  time: ['$date/$numberLong', '$date', '$numberLong', 'value'],
};

/** The value that an object such as `{"rendered": "Title"}` wraps. Any other text stays as it is. */
export function unwrap(text: string, type: FieldType): string {
  const paths = WRAPPERS[type]?.map((path) => pointer(path.split('/')));
  if (!paths) return text;
  return `CASE WHEN ${startsWithBracket(text)} AND json_valid(${text}) THEN coalesce(
    list_any_value(json_extract_string(${text}, [${paths}])),
    CASE WHEN json_array_length(${text}) = 1 AND starts_with(${text}, '["') THEN ${text} ->> 0 END,
    ${text}) ELSE ${text} END`;
}
