/** Small files with one header are read together, which must not show. */
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { resolveSettings } from '@nextread/shared';
import { readEmbeddings } from '@nextread/store/files';
import { scratchFolder } from '../../../shared/test/scratch.ts';
import { clicksIn, readLog, refusal, save } from './samples.ts';

const HEADER = 'timestamp,session_id,article_id';
const row = (id) => `1773489600000,s,${id}`;
const csv = (...rows) => [HEADER, ...rows].join('\n');
const ids = (clicks) => clicks.map(({ articleId }) => articleId);

function folderOf(...contents) {
  const folder = scratchFolder();
  for (const [at, content] of contents.entries()) save(content, `${at}.csv`, folder);
  return folder;
}

test('ties keep the order of files and rows over several runs', async () => {
  const files = Array.from({ length: 300 }, (_, at) => [`z${at}`, `a${at}`]);
  expect(ids(await clicksIn(folderOf(...files.map((file) => csv(...file.map(row))))))).toEqual(files.flat());
});

test.each([
  ['only a header', HEADER, []],
  ['nothing', '', []],
  ['another order of columns', 'timestamp,article_id,session_id\n1773489600000,x,s', ['x']],
  ['another separator', csv(row('x')).replaceAll(',', ';'), ['x']],
  ['a rare spelling of the time', csv('14 Mar 2026 12:00,s,x'), ['x']],
  ['a row of spaces', csv('  ', row('x')), ['x']],
])('a file with %s, among others', async (_, content, found) => {
  const { clicks, summary } = await readLog(folderOf(csv(row('d')), csv(row('c')), content, csv(row('b'))));
  expect(ids(clicks)).toEqual(['d', 'c', ...found, 'b']);
  expect(summary).toMatchObject({ files: 4, rows: clicks.length, dropped: {} });
});

test.each([
  [csv(row('b'), 'soon,s,c'), '1.csv, line 3, column "timestamp": "soon"'],
  [csv(row('b'), 'x'), '1.csv, line 3: the row has 1 field'],
  [csv(row('b'), row('"c')), '1.csv, line 3: a quote opens'],
])('the first fault is told, with its own file and line: %#', async (faulty, message) => {
  for (const later of [csv(row('d"')), 'other,columns\n', gzipSync(HEADER).subarray(0, 15)])
    expect(await refusal(clicksIn(folderOf(csv(row('a')), faulty, later)))).toMatch(message);
});

test('each skipped row is written once', async () => {
  const folder = folderOf(csv(row('a'), row('')), csv(row('b')), csv('soon,s,x', row('c')));
  const { clicks, summary } = await readLog(folder, { input: { skipBadRows: true, skippedFolder: scratchFolder() } });
  expect(ids(clicks)).toEqual(['a', 'b', 'c']);
  expect(summary).toMatchObject({ rows: 5, kept: 3, dropped: { 'missing value': 1, 'bad time': 1 } });
  const skipped = readFileSync(summary.skippedFile, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(skipped.map(({ file, line }) => `${basename(file)}:${line}`)).toEqual(['0.csv:3', '2.csv:2']);
});

test('embeddings have one length in all files', async () => {
  const folder = folderOf('article_id,embedding\na,"[1, 2]"', 'article_id,embedding\nb,[1]\nc,[2]');
  expect(await refusal(readEmbeddings([folder], resolveSettings()))).toMatch(/1\.csv, line 2: .* others have 2/);
});
