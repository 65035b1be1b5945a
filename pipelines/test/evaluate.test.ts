import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { scratchFolder } from '../../packages/shared/test/scratch.ts';
import { simulateNewsroom, writeNewsroom } from '../src/simulator/index.ts';
import { nextread } from './cli.ts';
import { start } from './jobs/site.ts';
import { textIn } from './server/site.ts';

const folder = scratchFolder();
const read = (...path) => readFileSync(join(folder, ...path), 'utf8');
const resultsOf = (out) => JSON.parse(read(out, 'summary.json')).results;
const evaluate = (out, ...args) => nextread('evaluate', '--out', join(folder, out), ...args);
let files;
let first;

beforeAll(async () => {
  files = await writeNewsroom(simulateNewsroom({ hours: 6, clicksPerHour: 600, archive: 200, bodyWords: 30 }), folder);
  const predictions = ['--predictions', join(folder, 'predictions.jsonl')];
  first = evaluate(
    'first',
    '--clicks',
    files.clicks,
    '--articles',
    files.articles,
    '--set',
    'acr.epochs=2',
    ...predictions,
  );
});

test('goes from text to a table and a report, with progress kept off standard output', () => {
  expect(first).toMatchObject({ status: 0, stdout: expect.stringMatching(/dainn +0\.\d{3} +0\.\d{3}/) });
  expect([first.stderr, first.stdout].map((text) => text.includes('Replaying'))).toEqual([true, false]);
  expect(resultsOf('first')).toHaveLength(8 * 4);
  expect(read('first', 'report.html')).toContain('dainn');
});

test("the summary's figures are the means of the predictions written", () => {
  const lines = read('predictions.jsonl').trimEnd().split('\n').map(JSON.parse);
  expect(lines[0]).toMatchObject({
    session_id: expect.any(String),
    position: expect.any(Number),
    top: expect.any(Array),
  });
  for (const { ranker, protocol, predictions, metrics } of resultsOf('first')) {
    const ranks = lines
      .filter((line) => line.ranker === ranker && line.protocol === protocol)
      .map(({ rank }) => rank ?? Infinity);
    const mean = (gain) => ranks.reduce((sum, rank) => sum + gain(rank), 0) / ranks.length;
    expect(predictions).toBe(ranks.length);
    expect(metrics['hr@5']).toBeCloseTo(
      mean((rank) => Number(rank <= 5)),
      4,
    );
    expect(metrics['mrr@10']).toBeCloseTo(
      mean((rank) => (rank <= 10 ? 1 / rank : 0)),
      4,
    );
    expect(metrics['ndcg@20']).toBeCloseTo(
      mean((rank) => (rank <= 20 ? 1 / Math.log2(rank + 1) : 0)),
      4,
    );
  }
});

test('the exported embeddings and the same seed give the same figures again', () => {
  const embeddings = join(folder, 'first', 'embeddings.parquet');
  expect(
    evaluate('again', '--clicks', files.clicks, '--articles', files.articles, '--embeddings', embeddings).status,
  ).toBe(0);
  expect(resultsOf('again')).toEqual(resultsOf('first'));
  expect(read('again', 'hourly.csv')).toBe(read('first', 'hourly.csv'));
});

test('a config names variants, and the paper preset exports the topics and words that it reads', () => {
  const config = join(folder, 'config.json');
  writeFileSync(
    config,
    JSON.stringify({ acr: { epochs: 0 }, variants: { paper: { ranker: 'dainn', preset: 'paper', size: 16 } } }),
  );
  const choice = ['--rankers', 'paper,popular', '--protocols', 'sampled'];
  expect(
    evaluate('paper', '--clicks', files.clicks, '--articles', files.articles, '--config', config, ...choice).status,
  ).toBe(0);
  expect(
    resultsOf('paper')
      .map(({ ranker }) => ranker)
      .sort(),
  ).toEqual(['paper', 'popular']);
  expect(JSON.parse(read('paper', 'topics.json')).topics).toHaveLength(32);
});

test.each([
  [['--rankers', 'dain'], 'There is no ranker "dain"'],
  [['--protocols', 'real'], 'replay.protocols'],
  [['--set', 'replay.evry=2'], 'There is no setting replay.evry'],
  [['--every', 'often'], 'whole number'],
  [['--warmup-hours', '48'], 'Too little data to score: the clicks span 6 clock hours'],
  [['--rankers', 'popular', '--protocols', 'sampled', '--set', 'replay.negatives=1000'], 'never has 1000 other'],
])('%j is refused with the cause', (args, cause) => {
  const { status, stderr } = evaluate('refused', '--clicks', files.clicks, ...args);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(cause) });
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a URL's password and token stay out of the report", async () => {
  const server = createServer(({ url }, response) =>
    response.end(readFileSync(url.startsWith('/clicks') ? files.clicks : files.articles)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const urlOf = (path) => `http://desk:hunter2@127.0.0.1:${server.address().port}/${path}?token=hunter2`;
  const out = join(folder, 'from-urls');
  const inputs = ['--clicks', urlOf('clicks.csv'), `--articles=${urlOf('articles.jsonl')}`];
  const quick = ['--rankers', 'popular', '--protocols', 'sampled', '--set', 'acr.epochs=0'];
  const ended = await start('evaluate', '--out', out, ...inputs, ...quick).ended.finally(() => server.close());
  expect(ended.status).toBe(0);
  expect(textIn(out)).toContain('/clicks.csv?token=');
  expect(textIn(out) + ended.stderr).not.toContain('hunter2');
});
