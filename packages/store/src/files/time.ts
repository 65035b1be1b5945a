/** Times as people and programs write them, read in SQL. A value that could mean two instants gives NULL. */
import { InputError } from '@nextread/shared';
import type { Settings } from '@nextread/shared/settings';
import { Database, literal } from './database.ts';
import { bind } from './sql.ts';

type DateOrder = Settings['input']['dateOrder'];

const ISO_WITH_OFFSET = String.raw`\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-](0\d|1[0-8])(:?[0-5]\d)?)`;
const ISO_NAIVE = String.raw`\d{4}[-/]\d\d?[-/]\d\d?([T ]\d\d?:\d\d(:\d\d(\.\d+)?)?)?`;
/** A spreadsheet's 1.50683E+12 has lost its last digits, so an exponent needs enough of them. */
const UNIX = String.raw`\d{9,19}([.,]\d+)?|\d\.\d{9,}[eE]\+?\d\d?`;
/** The most common format, which needs no arithmetic. */
const UNIX_MILLISECONDS = String.raw`[1-9]\d{12}`;
/** As in GA4. */
const UNIX_MICROSECONDS = String.raw`[1-9]\d{15}`;
const ZONE = String.raw`^(.*\d(?::\d\d|T\d{4}|T\d{6})(?:[.,]\d+)?(?: ?[AP]M)?) ?((?:Z|UTC|GMT)|(?:UTC|GMT)?([+-])(0?\d|1[0-8]):?([0-5]\d)?)$`;
const NUMERIC_DATE = String.raw`^(\d\d?)[-/. ](\d\d?)[-/. ](\d{4}|\d\d)\b`;

/** A zone's name after the time, as Athena, BigQuery and Java write it. */
const NAMED_ZONE = String.raw`^(.*?) ?\[?([A-Z]+/[A-Z][-+\w/]*)\]?$`;
/** Google Analytics' `dateHour`. As Unix seconds, it would be a time in the 2030s. */
const DATE_HOUR = String.raw`(199\d|20\d\d)(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])([01]\d|2[0-3])`;

/**
 * What stands for "no date" or "never": the zero dates of MySQL, PHP, Go, .NET, Excel, SQL Server and Unix, the year
 * 9999 and PostgreSQL's infinities, and the same as Unix times.
 */
const NO_TIME = [
  String.raw`(0000-00-00|-0001-11-30|0001-01-01|1753-01-01|1899-12-3[01]|1900-01-01|9999-\d\d-\d\d).*`,
  String.raw`(00?[./]00?[./]0000|0?1[./]0?1[./]0001|\d\d[./]\d\d[./]9999).*`,
  String.raw`1970-01-01([T ]00:00(:00(\.0+)?)? ?(Z|UTC|\+00(:?00)?)?)?`,
  String.raw`-?inf(inity)?|never|false|invalid date|0+(\.0)?|-1(\.0)?|99991231\d*`,
  String.raw`-62135596800\d*|2534022\d{5,}|2534023\d{5,}|-?922337203685477580[78]`,
].join('|');

export const isNoTime = (text: string): string => `regexp_full_match(${text}, '${NO_TIME}', 'i')`;

const TIME_FORMATS = ['', ' %H:%M', ' %H:%M:%S', ' %H:%M:%S.%g', ' %I:%M %p', ' %I:%M:%S %p'];
const NAMED_DATES = ['%d %b %Y', '%d %B %Y', '%b %d %Y', '%B %d %Y'];

function parseAs(text: string, dates: readonly string[]): string {
  return `try_strptime(${text}, [${dates.flatMap((date) => TIME_FORMATS.map((clock) => `'${date}${clock}'`))}])`;
}

/** Seconds, milliseconds, microseconds and nanoseconds between 1979 and 2286 do not overlap, so size tells the unit. */
function unixTime(number: string): string {
  const units = [1e3, 1, 1e-3, 1e-6].map(
    (scale) => `WHEN ${number} >= ${3e11 / scale} AND ${number} < ${1e13 / scale} THEN ${number} * ${scale}::DOUBLE`,
  );
  // The small term keeps an error in the last bit from costing a millisecond.
  return `floor(CASE ${units.join(' ')} END + 0.0005)::BIGINT`;
}

/**
 * A Unix time that has passed, if it is too small for `unixTime` or would lie after 2038 as seconds. It is in seconds
 * where that gives a year from 1811 to 2038, and else in milliseconds. A number under 10^8 may be a date or a year.
 */
export const pastUnixTime = (text: string): string => `CASE
  WHEN regexp_full_match(${text}, '(-\\d{5,13}|[1-9]\\d{8,10}|1\\d{11}|2[1-9]\\d{10})(\\.0)?')
    AND NOT regexp_full_match(${text}, '${DATE_HOUR}(\\d\\d)?')
  THEN ${text}::DOUBLE::BIGINT * CASE WHEN ${text}::DOUBLE BETWEEN -5e9 AND ${2 ** 31} THEN 1000 ELSE 1 END END`;

/** Rewrites what logs and programming languages print as a date, a time of day and a zone, in that order. */
const inUsualOrder = (text: string): string => String.raw`upper(${text})
  .regexp_replace('^\[(.*)\]$', '\1')
  .regexp_replace(' M=[+-][\d.]+$', '')
  .regexp_replace('(:\d\d(?:[.,]\d+)? ?(?:GMT|UTC)?(?:[+-]\d\d:?\d\d|Z))(?: ?\(.*\)|\[.*\]| [A-Z]+| [+-]\d+)$', '\1')
  .regexp_replace('^(\d\d?/[A-Z]{3}/\d{4}):', '\1 ')
  .regexp_replace('^(?:[A-Z]{3} )?([A-Z]{3}) +(\d\d?) (\d\d:[\d:.]+(?: [AP]M)?)( \S+)? (\d{4})$', '\1 \2 \5 \3\4')
  .regexp_replace('(\d)(?:ST|ND|RD|TH)\b', '\1').regexp_replace(',? AT ', ' ').regexp_replace('\bSEPT\b', 'SEP')`;

/** A date and time of day with no zone, as a TIMESTAMP. `words` is `local` with its date's parts set off by spaces. */
function localTimestamp(local: string, order: DateOrder): string {
  const dayFirst = (year: string) => parseAs('words', [`%d %m ${year}`]);
  const monthFirst = (year: string) => parseAs('words', [`%m %d ${year}`]);
  const ordered = order === 'mdy' ? monthFirst : dayFirst;
  // Dates with dots are always day first. Any other is accepted only if it has a single valid reading.
  const numeric = order
    ? `CASE WHEN regexp_matches(words, '^\\d+ \\d+ \\d{4}') THEN ${ordered('%Y')} ELSE ${ordered('%y')} END`
    : `CASE WHEN NOT regexp_matches(words, '^\\d+ \\d+ \\d{4}') THEN NULL
        WHEN regexp_matches(${local}, '^\\d+\\.') THEN ${dayFirst('%Y')}
        ELSE ${bind('ways', `list_distinct([${dayFirst('%Y')}, ${monthFirst('%Y')}])`, 'CASE WHEN len(ways) = 1 THEN ways[1] END')} END`;
  const words = String.raw`${local}
    .regexp_replace('^(MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*,? ', '')
    .regexp_replace('^(\d{14})(\d{3})$', '\1.\2').regexp_replace('^(\d{10})$', '\100')
    .regexp_replace('^(\d{4})(\d\d)(\d\d)T?(\d\d)(\d\d)(\d\d)', '\1 \2 \3 \4:\5:\6')
    .regexp_replace('^(\d{4})(\d\d)(\d\d)T?(\d\d)(\d\d)$', '\1 \2 \3 \4:\5')
    .regexp_replace('^(\d{4})(\d\d)(\d\d)$', '\1 \2 \3')
    .regexp_replace('^(\w+)[-/., ]+(\w+?)[-/., ]+(\d+)[T, ]*', '\1 \2 \3 ')
    .regexp_replace('(:\d\d)[.,](\d{1,3})\d*', '\1.\2').regexp_replace('(\d)\pZ?([AP]M)$', '\1 \2').trim()`;
  return bind(
    'words',
    words,
    `CASE WHEN regexp_matches(words, '^\\d{4} ') THEN ${parseAs('words', ['%Y %m %d'])}
      WHEN regexp_matches(words, '${NUMERIC_DATE}') THEN ${numeric}
      WHEN regexp_matches(words, '^\\w+ \\w+ \\d{4}') THEN ${parseAs('words', NAMED_DATES)} END`,
  );
}

/** Cuts off a fraction. `epoch_ms` would round it, and a click that is read again must match the stored one. */
const milliseconds = (time: string): string => `(epoch_us(${time}) // 1000)`;

const inZone = (clock: string, timezone: string): string =>
  milliseconds(timezone === 'UTC' ? clock : `timezone(${literal(timezone)}, ${clock})`);

/**
 * SQL that parses machine-written time formats to milliseconds, and gives NULL for any other. DuckDB's casts get only
 * values of a known shape: they would read 03/04/26 as the year 3, and carry one row's named zone over to the next.
 */
export const commonTime = (text: string, timezone: string): string => `CASE
  WHEN regexp_full_match(${text}, '${UNIX_MILLISECONDS}') THEN ${text}::BIGINT
  WHEN strlen(${text}) = 10 AND regexp_full_match(${text}, '${DATE_HOUR}') THEN NULL
  WHEN regexp_full_match(${text}, '${UNIX_MICROSECONDS}') THEN ${text}::BIGINT // 1000
  WHEN TRY_CAST(${text} AS BIGINT)::VARCHAR = ${text} THEN ${unixTime(`${text}::BIGINT::DOUBLE`)}
  WHEN regexp_full_match(${text}, '${ISO_WITH_OFFSET}') THEN ${milliseconds(`TRY_CAST(${text} AS TIMESTAMPTZ)`)}
  WHEN regexp_full_match(${text}, '${ISO_NAIVE}') THEN ${inZone(`TRY_CAST(${text} AS TIMESTAMP)`, timezone)}
  WHEN regexp_full_match(${text}, '${UNIX}') THEN ${unixTime(`replace(${text}, ',', '.')::DOUBLE`)} END`;

/** Lets `anyTime` read zones' names. DuckDB would fail a whole statement at one that it does not know. */
export const LOAD_ZONE_NAMES = 'SET VARIABLE zones = (SELECT list(upper(name)) FROM pg_timezone_names())';

/** As `commonTime`, for every supported format. DuckDB takes far longer to plan it. */
export function anyTime(text: string, timezone: string, order: DateOrder): string {
  const offset = `(CASE parts.sign WHEN '-' THEN -60000 ELSE 60000 END)
    * (60 * ('0' || parts.hours)::INTEGER + ('0' || parts.minutes)::INTEGER)`;
  const parts = `regexp_extract(coalesce(nullif(named.clock, ''), usual), '${ZONE}', ['clock', 'zone', 'sign', 'hours', 'minutes'])`;
  const instant = bind(
    'wall',
    localTimestamp(`(coalesce(nullif(parts.clock, ''), nullif(named.clock, ''), usual))`, order),
    `CASE WHEN parts.zone <> '' THEN epoch_ms(wall) - ${offset}
      WHEN named.zone = '' THEN ${inZone('wall', timezone)}
      WHEN list_contains(getvariable('zones')::VARCHAR[], named.zone) THEN epoch_ms(timezone(named.zone, wall)) END`,
  );
  const spelled = bind(
    'usual',
    inUsualOrder(text),
    bind('named', `regexp_extract(usual, '${NAMED_ZONE}', ['clock', 'zone'])`, bind('parts', parts, instant)),
  );
  const dotNet = String.raw`TRY_CAST(regexp_extract(${text}, '^\\?/Date\((-?\d+)([+-]\d{4})?\)\\?/$', 1) AS BIGINT)`;
  return `coalesce(${commonTime(text, timezone)}, ${dotNet}, ${spelled})`;
}

/** Explains why `value` cannot be read as a time, and how to fix that. */
export function explainTime(value: string, order: DateOrder): string {
  const [, zone] = value.match(/:\d\d(?:\.\d+)?(?: ?[AP]M)? (?!UTC|GMT|[AP]M)([A-Z]{2,5})(?: \d{4})?$/) ?? [];
  if (zone)
    return (
      `is not a time with a known zone: an abbreviation such as ${zone} may stand for several. ` +
      'Write an offset such as -05:00, or leave it out and give --timezone'
    );
  const [, first, second, year] = value.match(NUMERIC_DATE) ?? [];
  if (year && !order && (year.length === 2 || (Number(first) <= 12 && Number(second) <= 12 && first !== second)))
    return 'could be day first or month first. Say which with --date-order dmy or --date-order mdy';
  if (year && order) return `is not a time in the order ${order}`;
  if (/^[2-6]\d{4}([.,]\d+)?$/.test(value))
    return "is not a Unix time, and may be a spreadsheet's count of days. Format the column as dates, and save it again";
  if (/^[\d.,]+(e\+?\d+)?$/i.test(value))
    return 'is not a whole Unix time from 1979 on. Export times as text, such as 2026-03-14T09:30:00Z';
  return 'is not a time such as 2026-03-14T09:30:00Z';
}

/** Reads an ISO 8601 date or time. One with no offset is placed in `timezone`. */
export async function parseTime(text: string, timezone: string): Promise<number> {
  if (/^\d{4}(-\d\d-\d\d|\d{4})([T ][\d:.,]+(Z|[+-][\d:]+)?)?$/i.test(text)) {
    using database = await Database.open({ memoryMegabytes: 128 });
    const { time } = await database.one<{ time: number | null }>(
      `SELECT ${anyTime('text', timezone, undefined)} AS time FROM (SELECT ${literal(text)} AS text)`,
    );
    if (time !== null) return time;
  }
  throw new InputError(`${JSON.stringify(text)} is not an ISO 8601 time such as 2026-03-14T09:30:00Z.`);
}
