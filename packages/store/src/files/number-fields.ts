/** Reads formatted numbers in a site's own columns. One cell may not show whether `1,420` is 1420, so its column decides. */
import { type Database, literal } from './database.ts';
import { asciiNumber, type DecimalMark, isNumber, numberOf } from './numbers.ts';
import { bind, isAmong } from './sql.ts';
import { floatAsText } from './values.ts';

/** In a column of such a name, `12,15` is a list and `1.10` is not 1.1. */
const CODE_NAME = /(^|[^a-zA-Z])(ids?|IDs?)$|Ids?$|[cC]odes?$|[pP]hone|[vV]ersion/;
/** A JSON member whose value is a text that may be a number. Most files have none, and are spared the rest. */
const NUMBER_AS_TEXT = String.raw`":"[-−－(]?\pN[\pN\pZ.,．，'’]*([eE][-+]\d+)?[-)]?"`;

interface ColumnFacts {
  readonly file: number;
  readonly name: string;
  readonly fitsPoint: boolean;
  readonly fitsComma: boolean;
  readonly hasPlainInteger: boolean;
  /** A value with a point or a comma, if there is one. */
  readonly example: string | null;
}

const entriesOf = (json: string) => `map_entries(${json}::JSON::MAP(VARCHAR, JSON))`;
const textOf = (entry: string) => asciiNumber(`${entry}.value ->> '$'`);

/** Those of the columns `names` that hold only numbers, some of which are still text. */
function numericColumns(database: Database, table: string, names: readonly string[]): Promise<ColumnFacts[]> {
  return database.all(`
    SELECT source_file AS file, entry.key AS name, bool_and(${isNumber('text', '.')}) AS "fitsPoint",
      bool_and(${isNumber('text', ',')}) AS "fitsComma", bool_or(regexp_full_match(text, '-?\\d{1,3}')) AS "hasPlainInteger",
      min(text) FILTER (regexp_matches(text, '[.,]')) AS example
    FROM (SELECT *, ${textOf('entry')} AS text FROM (
      SELECT DISTINCT source_file, unnest(${entriesOf('fields')}) AS entry FROM ${table}))
    WHERE ${isAmong('entry.key', names)} AND text IS NOT NULL
    GROUP BY ALL HAVING ("fitsPoint" OR "fitsComma") AND bool_or(starts_with(entry.value, '"')) ORDER BY ALL`);
}

/** Undefined if the column could be read either way. */
function decimalMarkOf({ fitsPoint, fitsComma, hasPlainInteger, example }: ColumnFacts): DecimalMark | undefined {
  if (!fitsPoint || !fitsComma || example === null) return fitsPoint ? '.' : ',';
  // Every mark has three digits behind it. A format with three decimals would have given them to every number.
  if (hasPlainInteger) return example.includes(',') ? '.' : ',';
  return undefined;
}

/** Rewrites the `fields` of a table of articles. It returns a note on each column that it leaves as ambiguous. */
export async function readNumberFields(database: Database, table: string, names: readonly string[]): Promise<string[]> {
  const candidates = `(FROM ${table} WHERE regexp_matches(fields, ${literal(NUMBER_AS_TEXT)}) LIMIT 1)`;
  if (names.length === 0 || (await database.count(candidates)) === 0) return [];
  const quantities = names.filter((name) => !CODE_NAME.test(name));
  const columns = await numericColumns(database, table, quantities);

  const cases = (['.', ','] as const).flatMap((mark) => {
    const keys = columns.filter((column) => decimalMarkOf(column) === mark).map(({ file, name }) => `${file} ${name}`);
    const json = bind('number', numberOf(textOf('entry'), mark), floatAsText('number', 'DOUBLE'));
    return keys.length > 0 ? `WHEN ${isAmong(`source_file || ' ' || entry.key`, keys)} THEN ${json}::JSON` : [];
  });
  if (cases.length > 0)
    await database.run(`UPDATE ${table} SET fields = to_json(map_from_entries([
      {key: entry.key, value: CASE ${cases.join(' ')} ELSE entry.value END} FOR entry IN ${entriesOf('fields')}]))
      WHERE fields IS NOT NULL`);

  const ambiguous = new Map(columns.filter((column) => !decimalMarkOf(column)).map((one) => [one.name, one.example]));
  return [...ambiguous].map(
    ([name, example]) =>
      `column "${name}" is kept as written, since ${example} could have a thousands separator or a decimal mark: ` +
      'export it with no thousands separator',
  );
}
