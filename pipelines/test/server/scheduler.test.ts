import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { HOUR } from '@nextread/shared';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { nextread } from '../cli.ts';
import { newsroom } from '../jobs/site.ts';
import { run, startServer, until } from './site.ts';

const start = (Math.floor(Date.now() / HOUR) - 4) * HOUR;
const site = newsroom({ start, hours: 3, clicksPerHour: 200, archive: 40 });
const FAST = { 'jobs.feedSeconds': 1, 'jobs.checkSeconds': 0.2, 'server.archiveSeconds': 0.2 };

/** A JSON Feed of `articles`, on the loopback. With none, it never answers. */
async function serveFeed(articles) {
  const server = createServer((_, response) => {
    const items = articles?.map(({ article_id: id, title, body, url, published_at }) => ({
      id,
      title,
      url,
      content_text: body,
      date_published: new Date(published_at).toISOString(),
    }));
    if (items) response.end(JSON.stringify({ version: 'https://jsonfeed.org/version/1.1', title: 'News', items }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/feed.json`, [Symbol.dispose]: close };
}

test('an empty folder and a feed become the newest, then what is trending, then a list from the model', async () => {
  const articles = [...site.articles];
  using feed = await serveFeed(articles);
  const dir = join(scratchFolder(), 'new');
  const settings = {
    ...FAST,
    'jobs.acrArticles': 30,
    'acr.epochs': 1,
    'acr.dimension': 8,
    'acr.filters': 4,
    'replay.rankers': '["dainn"]',
  };
  const server = await startServer(dir, settings, undefined, ['--jobs', '--feed', feed.url]);
  await until(async () => (await server.list({})).length === 5);
  const newest = articles.toSorted((a, b) => b.published_at - a.published_at)[0];
  expect(await server.ask({ count: 1 })).toMatchObject({ source: 'newest', items: [{ title: newest.title }] });

  await server.click(...site.clicks);
  expect((await server.ask({})).source).toBe('trending');
  const session = [site.clicks.at(-1).article_id];
  await until(
    async () => (await server.ask({ session })).source === 'model' && server.log.includes('"job":"acr embed"'),
  );
  await until(() => run(dir, 'status').serving?.space === 'acr-1' || run(dir, 'status').switch !== null);
  expect(server.log).not.toContain('job failed');
  expect(await server.stop()).toBe(0);
}, 240_000);

test('a new article reaches a running server without a reload', async () => {
  const articles = site.articles.slice(0, 25);
  using feed = await serveFeed(articles);
  const server = await startServer(scratchFolder(), FAST, undefined, ['--feed', feed.url]);
  await until(async () => (await server.list({})).length === 5);
  articles.push({ article_id: 'scoop', title: 'A scoop', published_at: Date.now() });
  await until(async () => (await server.list({}))[0] === 'scoop');
  expect(await server.metric('swaps_total')).toBe(0);
  await server.stop();
});

test('a job is killed at its time limit, and the server goes on', async () => {
  using feed = await serveFeed();
  const server = await startServer(scratchFolder(), { ...FAST, 'jobs.feedMinutes': 0.02 }, undefined, [
    '--feed',
    feed.url,
  ]);
  await until(() => server.log.includes('killed at its time limit'));
  expect(await server.list({})).toEqual([]);
  expect(await server.stop()).toBe(0);
});

test('the jobs get a ranker that was given by its path, and a mistyped one is not kept', async () => {
  const [dir, path] = [scratchFolder(), join(scratchFolder(), 'mine.mjs')];
  writeFileSync(path, "export default { name: 'mine', score: (_, candidates) => candidates.map(() => 0) };");
  const server = await startServer(dir, { ...FAST, 'workspace.ranker': path }, undefined, ['--jobs']);
  await server.click(...site.clicks);
  await until(() => server.log.includes('"job":"nar train"'));
  expect(server.log).not.toContain('job failed');
  await server.stop();

  expect(nextread('serve', '--dir', dir, '--jobs', '--set', 'workspace.ranker=dian').status).toBe(2);
  expect(run(dir, 'status').serving.ranker).toBe('mine');
});
