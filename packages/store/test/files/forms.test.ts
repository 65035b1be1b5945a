/** Files as people save them give the clean file's result. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parseTime } from '@nextread/store/files';
import * as fc from 'fast-check';
import { scratchFolder } from '../../../shared/test/scratch.ts';
import { articlesIn, clicksIn, jsonLines, readLog, refusal, save, saveParquet } from './samples.ts';

const NOON = Date.UTC(2026, 2, 14, 12);
const HEADER = 'timestamp,session_id,city,article_id\n';
const ROWS = `2026-03-14T12:00:00Z,s1,Tromsø,007
2026-03-14T12:00:01Z,s1,,á/1
2026-03-14T12:00:02Z,s2,Oslo,9007199254740993
`;
const CLEAN = HEADER + ROWS;
const CLICKS = [
  { time: NOON, sessionId: 's1', articleId: '007', context: { city: 'Tromsø' } },
  { time: NOON + 1000, sessionId: 's1', articleId: 'á/1', context: {} },
  { time: NOON + 2000, sessionId: 's2', articleId: '9007199254740993', context: { city: 'Oslo' } },
];
const OBJECTS = CLICKS.map(({ time, sessionId, articleId, context }) => ({
  timestamp: time,
  sessionId,
  articleId,
  ...context,
}));
const eachLine = (change) => CLEAN.replace(/.+/g, change);

describe('clicks', () => {
  test.each([
    ['clean', CLEAN],
    ['semicolons', CLEAN.replaceAll(',', ';')],
    ['tabs', CLEAN.replaceAll(',', '\t')],
    ['tabs under a title', `Export\n${CLEAN.replaceAll(',', '\t')}`],
    ['a byte-order mark', `\uFEFF${CLEAN}`],
    ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['mixed line ends', CLEAN.replace('\n', '\r\n').replace('007\n', '007\r').trimEnd()],
    ['header case and spaces', `TimeStamp ,Session ID,CITY,Article ID\n${ROWS}`],
    ['a title above the header', `# Page views, "March\nsep=,\n\n${CLEAN}`],
    ['empty rows', `${CLEAN.replace('007\n', '007\n\n,,,\n')}\n`],
    ['a row of spaces', CLEAN.replace('007\n', '007\n   \n')],
    ['extra columns', eachLine((line) => `x,${line},"y,z",`)],
    ['columns in another order', eachLine((line) => line.split(',').reverse().join(','))],
    ['rows in another order', HEADER + ROWS.trim().split('\n').reverse().join('\n')],
    ['quotes and spaces around cells', eachLine((line) => `"${line.split(',').join('" , "')}"`)],
    ['the same under a title', `Export\n${eachLine((line) => `"${line.split(',').join('" , "')}"`)}`],
    ['files joined end to end', CLEAN.replace('007\n', `007\n${HEADER}`)],
    ['gzip', gzipSync(CLEAN)],
    ['JSON Lines', `\uFEFF${jsonLines(...OBJECTS)}\n`],
    ['a long number in JSON', jsonLines(...OBJECTS).replace('"9007199254740993"', '9007199254740993')],
    ['a JSON list', JSON.stringify(OBJECTS, null, 2)],
    ['a list under a key', JSON.stringify({ meta: { page: 1 }, links: [{ next: 2 }], data: { rows: OBJECTS } })],
    ['the same on many lines', JSON.stringify({ count: 3, rows: OBJECTS }, null, 2)],
  ])('%s', async (_, content) => {
    const { clicks, summary } = await readLog(save(content));
    expect(clicks).toEqual(CLICKS);
    expect(summary).toEqual({ kind: 'clicks', files: 1, rows: 3, kept: 3, dropped: {} });
  });

  test('Parquet, gzipped or not', async () => {
    const path = await saveParquet(
      `FROM read_csv('${save(CLEAN)}', types = {timestamp: 'TIMESTAMPTZ', article_id: 'VARCHAR'})`,
    );
    expect(await clicksIn(path, { timezone: 'Asia/Tokyo' })).toEqual(CLICKS);
    expect(await clicksIn(save(gzipSync(readFileSync(path))))).toEqual(CLICKS);
  });

  test('ids are the same as numbers and as text, in files with different columns', async () => {
    const clicks = await clicksIn([
      save(`article_id,user_id,timestamp\n9007199254740993,5,${NOON}`),
      save(jsonLines({ user_id: 5, timestamp: NOON + 1, article_id: '9007199254740993' })),
      await saveParquet(
        `SELECT ${NOON + 2}::DOUBLE AS timestamp, 9007199254740993 AS article_id, 5::DOUBLE AS user_id`,
      ),
    ]);
    expect(clicks.map(({ articleId, userId }) => `${articleId} ${userId}`)).toEqual(
      Array(3).fill('9007199254740993 5'),
    );
  });

  test('a whole number is its digits, and other text stays as typed', async () => {
    const ids = ['7.0', '7', '7e0', '7.5', '"7.0"', '"007"', '"7e0"', '123456789012345678901234567890'];
    const rows = ids.map((id, at) => `{"timestamp": ${NOON + at}, "user_id": 5.0, "article_id": ${id}}`);
    const clicks = await clicksIn(save(rows.join('\n')));
    expect(clicks.map(({ articleId }) => articleId)).toEqual(['7', '7', '7', '7.5', '7', '007', '7e0', ids.at(-1)]);
    expect(clicks[0].userId).toBe('5');
    for (const rounded of ['9007199254740993.0', '1e30'])
      expect(await refusal(clicksIn(save(rows[0].replace('7.0', rounded))))).toMatch('was rounded');
  });

  test.each([
    ['windows-1252', Buffer.from(CLEAN, 'latin1')],
    ['utf-16', Buffer.from(CLEAN, 'utf16le')],
  ])('%s, once named', async (encoding, bytes) => {
    expect(await refusal(clicksIn(save(bytes)))).toMatch(/data\.csv, line \d: .* not UTF-8 .*--encoding/);
    expect(await clicksIn(save(bytes), { input: { encoding } })).toEqual(CLICKS);
  });

  test('paths and column names stay text', async () => {
    const name = `it's "~/x"); DROP TABLE clicks_1; --`;
    const settings = { input: { columns: { article_id: name } } };
    const csv = save(`timestamp,session_id,city,"${name.replaceAll('"', '""')}"\n${ROWS}`);
    const json = save(jsonLines(...OBJECTS.map(({ articleId, ...rest }) => ({ ...rest, [name]: articleId }))));
    const parquet = await saveParquet(`FROM read_csv('${csv}', all_varchar = true)`);
    for (const path of [csv, json, parquet]) {
      const folder = scratchFolder();
      save('A neighbour that the name would match as a pattern', `city=Bergen/o'clock "1" x`, folder);
      expect(await clicksIn(save(readFileSync(path), `city=Bergen/o'clock "[1]" *`, folder), settings)).toEqual(CLICKS);
    }
  });

  test('folders and globs', async () => {
    const folder = scratchFolder();
    for (const [at, row] of ROWS.trim().split('\n').entries()) save(HEADER + row, `day/${at}.csv`, folder);
    save(HEADER, 'day/header-only.csv', folder);
    for (const name of ['day/empty.csv', '_SUCCESS']) save('', name, folder);
    for (const name of ['README.txt', '.DS_Store']) save('not data', name, folder);
    for (const paths of [[folder], [join(folder, '*/*.csv')], [join(folder, 'day/1.csv'), folder]])
      expect(await readLog(paths)).toMatchObject({ clicks: CLICKS, summary: { files: 5, rows: 3 } });
  });
});

describe('times', () => {
  const timesOf = async (values, settings) => {
    const rows = values.map((value, at) => `"${value}",s,${at}`);
    const clicks = await clicksIn(save(`timestamp,session_id,article_id\n${rows.join('\n')}`), settings);
    return Object.fromEntries(clicks.map(({ articleId, time }) => [values[articleId], time]));
  };
  const allAt = (time, values) => Object.fromEntries(values.map((value) => [value, time]));

  test('every spelling of one instant, with naive ones in the given zone', async () => {
    const unix = ['1773489600', '1773489600.0', '1773489600000', '1773489600000000', '1773489600000000000'];
    const zoned = [
      '2026-03-14T12:00:00Z',
      '2026-03-14 17:30:00+05:30',
      '2026-03-14T07:00:00.000-0500',
      '2026-03-14T14:00+02',
      '2026-03-14 12:00:00 UTC',
      '2026-03-14 08:30:00 -0330',
      '20260314T120000Z',
      '14/Mar/2026:14:00:00 +0200',
      '[14/Mar/2026:07:00:00 -0500]',
      '2026-03-14 21:00:00.000 Asia/Tokyo',
      '2026-03-14T08:00:00[America/New_York]',
      '2026-03-14T14:00+02:00[Africa/Cairo]',
      '2026-03-14 12:00:00 +0000 UTC',
      '2026-03-14 09:00:00.000 -0300 -03 m=+0.012',
      'Sat Mar 14 2026 13:00:00 GMT+0100 (Central European Standard Time)',
      'Sat Mar 14 12:00:00 UTC 2026',
      'Sat Mar 14 11:00:00 -0100 2026',
      '/Date(1773489600000+0100)/',
      'Sat, 14 Mar 2026 12:00:00 GMT',
    ];
    const naive = [
      '2026-03-14T13:00:00',
      '2026/3/14 13:00',
      '14/03/2026 13:00',
      '3/14/2026 1:00:00 PM',
      '14.03.2026, 13:00',
      'March 14, 2026 1:00pm',
      '14-Mar-2026 13:00:00.000',
      '20260314130000',
      '202603141300',
      '2026031413',
      '20260314130000000',
      'Sat Mar 14 13:00:00 2026',
      'March 14th, 2026 at 1:00 PM',
    ];
    const values = [...unix, ...zoned, ...naive];
    expect(await timesOf(values, { timezone: 'Europe/Oslo' })).toEqual(allAt(NOON, values));
  });

  test('fractions are cut to the millisecond', async () => {
    const values = [
      '1773489600.123',
      '1773489600,1239',
      '1773489600123999',
      '2026-03-14T12:00:00.123999Z',
      '2026-03-14T12:00:00.123999999Z',
      '2026-03-14T12:00:00,123Z',
      '2026-03-14 12:00:00.123999999',
      '14 Mar 2026 12:00:00.123999999',
      '2026-03-14 13:00:00.1239 Europe/Oslo',
    ];
    expect(await timesOf(values, {})).toEqual(allAt(NOON + 123, values));
  });

  test.each(['2026-03-14T10:00:00+25:00', '2026-03-14T10:00:00+01:99', '14 Mar 2026 10:00 +2500'])(
    '%s has no possible offset',
    async (value) => expect(await refusal(timesOf([value], {}))).toMatch(`"${value}" is not a time`),
  );

  test('a short fraction is tenths or hundredths', async () => {
    const values = ['2026-03-14T12:00:00.5Z', '14 Mar 2026 12:00:00.5', '14.03.2026 12:00:00,50'];
    expect(await timesOf(values, {})).toEqual(allAt(NOON + 500, values));
  });

  test.each(['03/04/2026', '03/04/26'])('%s needs an order', async (value) => {
    expect(await refusal(timesOf([value], {}))).toMatch(
      `line 2, column "timestamp": "${value}" could be day first or month first. Say which with --date-order`,
    );
    expect(await timesOf([value], { input: { dateOrder: 'dmy' } })).toEqual({ [value]: Date.UTC(2026, 3, 3) });
    expect(await timesOf([value], { input: { dateOrder: 'mdy' } })).toEqual({ [value]: Date.UTC(2026, 2, 4) });
  });

  test.each([
    '46095.5',
    '1.77349E+12',
    '2026-02-30',
    '2026-03-14 12:00:00 IST',
    '2026-03-14 12:00 Mars/Base',
    'infinity',
    '0000-00-00',
    '12:00',
  ])('%s is refused', async (value) => {
    expect(await refusal(timesOf([value], {}))).toMatch(`"${value}" is not a`);
  });

  test('parseTime takes ISO 8601 only', async () => {
    expect(await parseTime('2026-07-01', 'Europe/Oslo')).toBe(Date.UTC(2026, 5, 30, 22));
    expect(await parseTime('2026-03-14T13:00+01:00', 'Asia/Tokyo')).toBe(NOON);
    for (const text of ['14/03/2026', '2026-13-01', "'"])
      expect(await refusal(parseTime(text, 'UTC'))).toMatch('ISO 8601');
  });
});

describe('articles', () => {
  test('tags as a list or as separated text', async () => {
    const spellings = ['a b|c', 'a b; c', 'a b, c,', '["a b", "c"]', "['a b', 'c']", '{"a b",c}', ['a b', 'c']];
    const articles = await articlesIn([
      save(jsonLines(...spellings.map((tags, id) => ({ article_id: id, tags })))),
      await saveParquet(`SELECT 'p' AS article_id, ['a b', 'c'] AS tags`),
    ]);
    expect(articles.map(({ tags }) => tags)).toEqual(Array(8).fill(['a b', 'c']));
  });

  test('a key that only the last of many rows has', async () => {
    const rows = Array.from({ length: 30_000 }, (_, id) => `{"article_id": ${id}}\n`).join('');
    expect((await articlesIn(save(`${rows}{"article_id": "z", "withdrawn": true}`))).at(-1)).toEqual({
      id: 'z',
      absent: true,
      withdrawn: true,
    });
  });

  test('quotes within an unquoted cell are kept', async () => {
    const articles = await articlesIn(save('article_id\ttitle\n1\t"Never" says mayor\n2\tA 5" screen\n'));
    expect(articles.map(({ title }) => title)).toEqual(['"Never" says mayor', 'A 5" screen']);
  });

  test('a quoted body comes back whole, whatever it holds', async () => {
    const body = fc.string({ unit: fc.constantFrom(...'a,;\t"\n\\#é中 '), maxLength: 12 }).map((text) => `<${text}>`);
    const property = fc.property(
      fc.array(body, { minLength: 1, maxLength: 9 }),
      fc.constantFrom('', 'Title\n'),
      async (bodies, title) => {
        const rows = bodies.map((text, id) => `${id},"${text.replaceAll('"', '""')}"\n`);
        const articles = await articlesIn(save(`${title}article_id,body\n${rows.join('')}`.replaceAll('\n', '\r\n')));
        expect(articles.map((article) => article.body)).toEqual(bodies);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 16 });
  });
});

test('a totals row is no article, and an article named Total is one', async () => {
  const idsOf = async (last) =>
    (await articlesIn(save(`article_id,title,words\na,Bridge,5\n${last}\n`))).map(({ id }) => id);
  expect([await idsOf('Total,,5'), await idsOf('Total,An oil company,5')]).toEqual([['a'], ['Total', 'a']]);
});
