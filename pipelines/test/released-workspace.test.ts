/** What users stored with 0.1.0 must open whole. scripts/released-workspace.mjs made the fixture, and says what it holds. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { HOUR } from '@nextread/shared';
import { scratchFolder } from '../../packages/shared/test/scratch.ts';
import { embedArticles, ingest, promote, Recommender, report, serve, similar, status, trainNar } from '../src/index.ts';
import { nextread } from './cli.ts';

const TAR = brotliDecompressSync(readFileSync(join(__dirname, 'fixtures/workspace-0.1.0.tar.br')));

/** A fresh copy, with the wall clock stopped at the moment that the fixture was made. */
function unpack() {
  const folder = scratchFolder();
  execFileSync('tar', ['-xmf', '-'], { cwd: folder, input: TAR });
  const expected = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
  const file = (name) => join(folder, `${name}.jsonl`);
  return { expected, file, options: { dir: join(folder, 'workspace'), clock: () => expected.now } };
}

const idsOf = ({ items }) => items.map(({ article_id }) => article_id);
const scored = ({ items }) =>
  items.map(({ article_id, title, score }) => ({ article_id, title, score: expect.closeTo(score, 3) }));

test('every click, article, vector and checkpoint is found, archived or not', async () => {
  const { expected, file, options } = unpack();
  const { clicks, articles, embedded, space, trainedUntil, serving, checkpoints } = expected.status;
  const found = { clicks, articles, embedded, space, trainedUntil, serving: { ...serving, pinned: true }, checkpoints };
  expect(await status(options)).toMatchObject(found);
  expect(nextread('verify', '--dir', options.dir)).toMatchObject({ status: 0, stderr: '' });

  expect(await ingest('clicks', { ...options, files: [file('stored')] })).toMatchObject({ rows: clicks, kept: 0 });
  expect(await ingest('articles', { ...options, files: [file('articles')] })).toMatchObject({ rows: 120, kept: 0 });
  expect(await embedArticles(options)).toEqual([{ space, articles: 0 }]);
  expect((await similar({ ...options, id: expected.similar.id })).items).toMatchObject(scored(expected.similar));
});

test('the forgotten reader stays forgotten', async () => {
  const { expected, file, options } = unpack();
  const click = { timestamp: expected.now, article_id: 'archived-published' };
  const rows = [expected.forgotten, 'another'].map((user_id) => JSON.stringify({ ...click, user_id }));
  writeFileSync(file('new'), rows.join('\n'));
  expect(await ingest('clicks', { ...options, files: [file('new')] })).toMatchObject({ rows: 2, kept: 1 });
});

test('the report has the hourly scores and the logged answers', async () => {
  const { expected, options } = unpack();
  const { results, experiment } = await report({ ...options, out: scratchFolder() });
  const figures = ({ ranker, protocol, predictions, metrics }) => ({ ranker, protocol, predictions, metrics });
  const counts = ({ group, answers, clicked }) => ({ group, answers, clicked });
  expect(results).toMatchObject(expected.results.map(figures));
  expect(experiment).toMatchObject(expected.experiment.map(counts));
});

test('the pinned model gives the scores that it gave', async () => {
  const { expected, options } = unpack();
  using recommender = await Recommender.open(options);
  expect(expected.lists).toHaveLength(3);
  for (const list of expected.lists) {
    const answer = await recommender.recommend({ session: list.session });
    expect(answer).toMatchObject({ model: list.model, source: 'model', items: scored(list) });
  }
});

test('the server lists the posted articles, but none that is withdrawn or embargoed', async () => {
  const { expected, options } = unpack();
  const server = await serve({
    ...options,
    settings: { server: { port: 0, logLevel: 'error' } },
    keys: { write: 'the-key-that-writes', read: 'the-key-that-reads' },
  });
  try {
    const candidates = ['archived', 'unarchived'].flatMap((log) =>
      ['published', 'withdrawn', 'embargoed'].map((state) => `${log}-${state}`),
    );
    const response = await fetch(`${server.url}/v1/recommendations`, {
      method: 'POST',
      headers: { authorization: 'Bearer the-key-that-reads' },
      body: JSON.stringify({ session: expected.lists[0].session, candidates, count: candidates.length }),
    });
    const answer = await response.json();
    expect(answer).toMatchObject({ model: expected.lists[0].model, source: 'model' });
    expect(idsOf(answer).sort()).toEqual(['archived-published', 'unarchived-published']);
  } finally {
    await server.close();
  }
});

test('training goes on from the last checkpoint, and the pin holds until it is lifted', async () => {
  const { expected, file, options: then } = unpack();
  const options = { ...then, clock: () => expected.now + 2 * HOUR };
  const until = '2025-03-03T06:00:00.000Z';
  await ingest('clicks', { ...options, files: [file('later')] });
  expect(await trainNar({ ...options, until })).toMatchObject({ hours: 2, refused: [], trainedUntil: until });
  expect((await status(options)).serving).toMatchObject(expected.status.serving);

  await promote(options);
  using recommender = await Recommender.open(options);
  const answer = await recommender.recommend({ session: expected.lists[0].session });
  expect(answer).toMatchObject({ model: `dainn@${until}`, source: 'model', items: { length: 5 } });
});

test('a stored time zone that is now refused as ambiguous still opens, and can be replaced', () => {
  const { dir } = unpack().options;
  const path = join(dir, 'manifests', readdirSync(join(dir, 'manifests')).sort().at(-1));
  const manifest = JSON.parse(readFileSync(path, 'utf8'));
  writeFileSync(path, JSON.stringify({ ...manifest, settings: { ...manifest.settings, timezone: 'BST' } }));
  expect(nextread('status', '--dir', dir).status).toBe(0);
  expect(nextread('ingest', 'clicks', scratchFolder(), '--dir', dir, '--timezone', 'Europe/London').status).toBe(0);
});
