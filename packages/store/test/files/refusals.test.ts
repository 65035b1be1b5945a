/** What is ambiguous or wrong is refused with its place, its cause and the way out. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { resolveSettings } from '@nextread/shared';
import { readEmbeddings } from '@nextread/store/files';
import { scratchFolder } from '../../../shared/test/scratch.ts';
import { articlesIn, clicksIn, jsonLines, readLog, refusal, save, saveParquet } from './samples.ts';

const HEADER = 'timestamp,session_id,article_id\n';
const ROW = '1773489600,s,a\n';
const JSON_ROW = jsonLines({ timestamp: 1773489600, session_id: 's', article_id: 'a' });
const MANY = Array.from({ length: 20_000 }, (_, at) => `1773489600,s,${at}\n`).join('');

test.each([
  [
    'a missing column',
    'when;session_id;article_id\n',
    /need a column for timestamp.*"when", "session_id", "article_id".*\n.*--column timestamp=NAME/,
  ],
  ['no known column', 'a;b;c\n1;2;3\n', /found are "a", "b", "c"/],
  ['a column twice', 'timestamp,user_id,article_id,Article ID\n', /both "article_id" and "Article ID"/],
  ['an empty id', `${HEADER}\n${ROW}1773489600,s,\n`, /line 4, column "article_id": the value is empty/],
  [
    'a bad time below a quoted line break',
    `Title\n${HEADER}1773489600,"s\n1",a\nsoon,s,a\n`,
    /line 5, column "timestamp": "soon"/,
  ],
  [
    'an id that a spreadsheet rounded',
    `${HEADER}1773489600,1.50683E+15,a\n`,
    /line 2, column "session_id": "1.50683E\+15" .*rounded/,
  ],
  ['too many fields', `${HEADER}${ROW}1773489600,s,a,b\n`, /line 3: the row has 4 fields where 3/],
  ['too few fields', `${HEADER}${MANY}1773489600,a\n${ROW}`, /line 20002: the row has 2 fields where 3/],
  ['a last row that is cut off', `${HEADER}${ROW}1773489600`, /line 3: the row has 1 field/],
  ['a quote that is never closed', `${HEADER}${ROW}1773489600,s,"a\n${ROW}`, /line 3: a quote opens here/],
  ['a quote closed by a later row', `${HEADER}1773489600,s,"a\n1773489600,s,"b"\n`, /line 2: a quote opens here/],
  [
    'a byte that is not UTF-8',
    Buffer.from(`${HEADER}${MANY}1773489600,s,café\n`, 'latin1'),
    /line 20002: the bytes after "1773489600,s,caf"/,
  ],
  ['a cut-off gzip', gzipSync(HEADER + MANY).subarray(0, -9), /gzip data is cut off/],
  ['broken JSON', `${JSON_ROW}\n{"timestamp":\n${JSON_ROW}`, /line 3: the row is not a valid JSON object/],
  ['a comment above JSON', `// clicks\n${JSON_ROW}`, /line 1: the row is not a valid JSON object/],
  [
    'a bad item in a JSON list',
    `[${JSON_ROW},${JSON_ROW},{"a":b},${JSON_ROW}]`,
    /, item 3: not valid JSON: unexpected/,
  ],
  ['a cut-off JSON list', `[${JSON_ROW},`, /not valid JSON/],
  ['a cut-off zip', 'PK\x03\x04', /zip data is cut off/],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /Excel workbook in the old format.*Save it as .xlsx/],
  ['Feather', 'ARROW1\0\0', /an Arrow \(Feather\) file/],
  ['a login page', '<!DOCTYPE html><title>Sign in</title>', /a web page/],
  ['no header row', ROW + ROW, /no header row.*\n.*all 3 columns in order with --header/],
  ['a zone that is abbreviated', `${HEADER}14 Mar 2026 04:30 CST,s,a`, /abbreviation such as CST/],
  ['pages of rows', '{"hits": [{"a": 1}]}\n{"hits": [{"a": 2}]}', /nested under "hits"/],
  ['a log with no user agents', '192.0.2.1 - - [14/Mar/2026:12:00:00 +0000] "GET /a HTTP/1.1" 200 5', /"combined"/],
  ['damaged Parquet', 'PAR1 and no more', /Parquet file is cut off or damaged/],
  ['no rows', HEADER, /no clicks were found/],
  [
    'a very long id',
    `${HEADER}1773489600,s,${'x'.repeat(5000)}`,
    /line 2, column "article_id": "x{80}…" is longer than 4096/,
  ],
])('%s', async (_, content, message) => {
  const path = save(content);
  const refused = await refusal(clicksIn(path));
  expect(refused).toMatch(path);
  expect(refused).toMatch(message);
});

test('a path that names nothing', async () => {
  expect(await refusal(clicksIn(join(scratchFolder(), '*.csv')))).toMatch('no such file');
  expect(await refusal(clicksIn(scratchFolder()))).toMatch('there are no data files');
});

test('a mistake on either side of --column', async () => {
  const read = (columns) => refusal(clicksIn(save(HEADER + ROW), { input: { columns } }));
  expect(await read({ user_id: 'visitor' })).toMatch('no column is named "visitor"');
  expect(await read({ visitor: 'user_id' })).toMatch('the name before "=" must be one of these');
});

test('limits on a row and on a file once unzipped', async () => {
  const limited = (content, input) => refusal(articlesIn(save(content), { input }));
  for (const body of ['x'.repeat(3000), `"${'x\n'.repeat(3000)}"`])
    expect(await limited(`article_id,body\n1,a\n2,${body}\n3,b\n`, { maxRowMegabytes: 0.002 })).toMatch(
      /line 3: the row is longer than 0.002 MB/,
    );
  expect(await limited(gzipSync('\n'.repeat(2e6)), { maxFileGigabytes: 0.001 })).toMatch('more than 0.001 GB');
});

test('a float too large to hold an id', async () => {
  const path = await saveParquet('SELECT 9007199254740993::DOUBLE AS article_id');
  expect(await refusal(articlesIn(path))).toMatch(/row 1, column "article_id": .*rounded/);
});

test('a flag that is neither', async () => {
  expect(await refusal(articlesIn(save('article_id,withdrawn\n1,Yes\n2,maybe')))).toMatch(
    'line 3, column "withdrawn": "maybe"',
  );
});

test.each([
  ['[1]', 'line 2: the embedding of "a" has 1 numbers where others have 2'],
  ['[1, NaN]', 'holds NaN'],
  ['[1, null]', 'holds NaN, an infinity, a gap'],
  ['[1, 1e60]', 'line 2, column "embedding"'],
  ['[]', 'is not a list'],
  ['[1, x]', 'line 2, column "embedding"'],
])('the embedding %s', async (vector, message) => {
  const path = save(`article_id;embedding\na;${vector}\nb;[1, 2]\nc;[3, 4]\n`);
  expect(await refusal(readEmbeddings([path], resolveSettings()))).toMatch(message);
});

test('clicks whose ids match no article', async () => {
  expect(await refusal(clicksIn(save(HEADER + ROW), {}, { catalogue: ['/news/a'] }))).toMatch(
    /such as "a", and the articles such as "\/news\/a"/,
  );
});

test('skipped rows are counted and written down', async () => {
  const path = save(`${HEADER}soon,s,b\n\n${ROW}stray\n1773489600,,c\n`);
  const { clicks, summary } = await readLog(path, { input: { skipBadRows: true, skippedFolder: scratchFolder() } });
  expect(clicks.map(({ articleId }) => articleId)).toEqual(['a']);
  expect(summary).toMatchObject({
    rows: 4,
    kept: 1,
    dropped: { 'bad time': 1, 'malformed row': 1, 'missing value': 1 },
  });
  expect(
    readFileSync(summary.skippedFile, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { file: path, line: 2, column: 'timestamp', text: 'soon,s,b' },
    { line: 5, text: 'stray' },
    { line: 6, column: 'session_id', problem: 'the value is empty' },
  ]);
});
