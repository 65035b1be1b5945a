import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { DAY, MINUTE, SECOND } from '@nextread/shared';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { nextread } from '../cli.ts';
import { buildSite, END, iso, KEY, READ_KEY, run, startServer, textIn, until } from './site.ts';

let site;
let click;
beforeAll(async () => {
  site = await buildSite({ ranker: 'co-occurrence' });
  click = { timestamp: END, article_id: site.clicks.at(-1).articleId, session_id: 's' };
});

describe('guards', () => {
  let dir;
  let server;
  beforeAll(async () => {
    dir = site.copy();
    server = await startServer(dir, {
      'server.maxPending': 2,
      'server.maxBodyKilobytes': 64,
      'server.maxBatch': 10,
      'server.logLevel': 'debug',
    });
  });
  afterAll(() => server.stop());

  test('it listens on the loopback, alone on its workspace', () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d+$/);
    expect(nextread('serve', '--dir', dir, '--port', '0')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('already running'),
    });
  });

  test('every /v1 route needs a key before its body is read, and the read-only key cannot write', async () => {
    const { paths } = await server.ok('GET', '/openapi.json', undefined, null);
    const statuses = {};
    for (const [path, methods] of Object.entries(paths))
      for (const method of Object.keys(methods).map((name) => name.toUpperCase())) {
        statuses[`${method} ${path}`] = [];
        for (const key of [null, `${KEY}x`, READ_KEY])
          statuses[`${method} ${path}`].push(
            (await server.send(method, path, method === 'GET' ? undefined : '{', key)).status,
          );
      }
    for (const [route, [none, wrong, read]] of Object.entries(statuses))
      if (route.includes(' /v1/') && !/recommendations|similar/.test(route))
        expect([route, none, wrong, read]).toEqual([route, 401, 401, 403]);
    expect(statuses).toMatchObject({
      'POST /v1/recommendations': [401, 401, 400],
      'GET /v1/articles/{id}/similar': [401, 401, 400],
      'POST /v1/clicks': [401, 401, 403],
      'PUT /v1/articles/{id}': [401, 401, 403],
      'DELETE /v1/articles/{id}': [401, 401, 403],
      'GET /healthz': [200, 200, 200],
      'GET /metrics': [200, 200, 200],
    });
    expect((await server.ok('POST', '/v1/recommendations', {}, READ_KEY)).items).toHaveLength(5);
    expect(paths['/v1/clicks'].post.requestBody.content['application/json'].schema).toMatchObject({
      maxItems: 10,
      items: { required: ['timestamp', 'article_id'] },
    });
  });

  test.each([
    ['{"count": 5', 'body', 'is not JSON'],
    [{ count: 101 }, 'count', '<=100'],
    [{ session: Array(201).fill('a') }, 'session', 'the limit is 200'],
    [{ session: ['a', {}] }, 'session[1]', 'must be text'],
    [{ max_age: 2 }, 'max_age', 'no such field'],
    [{ context: { planet: 'Mars' } }, 'context.planet', 'no such field'],
  ])('a bad question names its field and cause (%#)', async (body, field, cause) => {
    expect(await server.send('POST', '/v1/recommendations', body)).toEqual({
      status: 400,
      body: { field, error: expect.stringContaining(cause) },
    });
  });

  test.each([
    [{ timestamp: undefined }, '[1].timestamp', 'is missing'],
    [{ timestamp: '03/04/2017' }, '[1].timestamp', 'ISO 8601'],
    [{ timestamp: '2017-02-30T10:00:00Z' }, '[1].timestamp', 'ISO 8601'],
    [{ timestamp: Date.now() + 2 * DAY }, '[1].timestamp', 'in the future'],
    [{ article_id: '' }, '[1].article_id', 'is empty'],
    [{ article_id: '\ud800' }, '[1].article_id', 'Unicode'],
    [{ session_id: 'undefined' }, '[1]', 'needs a session_id or a user_id'],
  ])('a bad click refuses its whole batch (%#)', async (fault, field, cause) => {
    const { status, body } = await server.send('POST', '/v1/clicks', [click, { ...click, ...fault }]);
    expect([status, body]).toEqual([400, { field, error: expect.stringContaining(cause) }]);
    expect(await server.metric('unarchived')).toBe(0);
  });

  test('sizes have limits', async () => {
    expect((await server.send('POST', '/v1/clicks', Array(11).fill(click))).body.error).toContain('the limit is 10');
    expect((await server.send('PUT', '/v1/articles/long', { body: 'x'.repeat(70_000) })).status).toBe(413);
  });

  test('each spelling of a time and an id is the same click, and awkward ids come back as given', async () => {
    const times = [END, END / SECOND, String(END), iso(END), '2017-10-02 15:00:00+02:00'];
    await server.click(
      ...times.map((timestamp, n) => ({ timestamp, article_id: n % 2 ? 7 : '7', user_id: 'reader-17' })),
    );
    const id = `it's "a"/b?%\n😀`;
    await server.ok('PUT', `/v1/articles/${encodeURIComponent(id)}`, { category: 'odd' });
    expect(await server.list({ categories: ['odd'] })).toEqual([id]);
    expect(run(dir, 'status')).toMatchObject({ clicks: site.clicks.length + 1, articles: site.articles.length + 1 });
  });

  test('overload gets 503 until there is room', async () => {
    const headers = { authorization: `Bearer ${KEY}`, 'content-length': 2, expect: '100-continue' };
    const slow = [0, 1].map(() => request(`${server.url}/v1/recommendations`, { method: 'POST', headers }));
    await Promise.all(slow.map((one) => once(one, 'continue')));
    expect((await server.send('POST', '/v1/recommendations', {})).status).toBe(503);
    await server.ok('GET', '/healthz');
    await Promise.all(slow.map(async (one) => (await once(one.end('{}'), 'response'))[0].toArray()));
    expect(await server.list({})).toHaveLength(5);
  });

  test('forget reaches it, and its logs hold no key and no reader', async () => {
    const [first] = await server.list({});
    const visit = { timestamp: END + 1, article_id: first, user_id: 'reader-42', session_id: 'visit-42' };
    await server.click(visit);
    expect(await server.list({ user_id: 'reader-42' })).not.toContain(first);
    expect(run(dir, 'forget', '--user', 'reader-42')).toEqual({ clicks: 1 });
    await until(async () => (await server.ask({ session_id: 'visit-42' })).source === 'trending');
    expect(await server.click(visit)).toEqual({ accepted: 0 });
    expect(await server.list({ user_id: 'reader-42' })).toContain(first);
    expect(server.log + textIn(join(dir, 'inbox')) + textIn(join(dir, 'answers'))).not.toMatch(
      /reader-|visit-|the-key/,
    );
    const lines = server.log
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines).toContainEqual(expect.objectContaining({ route: 'POST /v1/clicks', status: 200 }));
  });
});

test('a burst of many batches is answered in full, each question with its own list', async () => {
  const server = await startServer(site.copy());
  const counts = Array.from({ length: 300 }, (_, n) => 1 + (n % 20));
  const lists = await Promise.all(counts.map((count) => server.list({ session: [click.article_id], count })));
  expect(lists.map(({ length }) => length)).toEqual(counts);
  expect(await server.metric('batch_size_count')).toBeLessThan(counts.length);
  await server.stop();
});

test('with no keys set, it makes its own and keeps them private', async () => {
  const dir = site.copy();
  const server = await startServer(dir, {}, {});
  const path = join(dir, 'keys', 'write.key');
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect((await server.send('POST', '/v1/clicks', [click], KEY)).status).toBe(401);
  await server.ok('POST', '/v1/clicks', [click], readFileSync(path, 'utf8').trim());
  await server.stop();
});

test('one click from the future leaves the clock alone, and real traffic moves it', async () => {
  const dir = site.copy();
  const today = Date.now() - MINUTE;
  const visit = (n) => ({ ...click, timestamp: today + n, session_id: `today ${n}` });
  let server = await startServer(dir);
  const clock = await server.metric('clock_seconds');
  await server.click(visit(0));
  await server.stop('SIGKILL');
  server = await startServer(dir);
  expect(await server.metric('clock_seconds')).toBe(clock);
  expect(await server.ask({ session_id: 'today 0' })).toMatchObject({ source: 'model' });
  await server.click(...Array.from({ length: 30 }, (_, n) => visit(n + 1)));
  expect(await server.metric('clock_seconds')).toBe((today + 30) / SECOND);
  expect(await server.ask({ session_id: 'today 1' })).toMatchObject({ source: 'model', items: { length: 5 } });
  await server.stop();
});

test('a site with only articles lists the newest, and takes its clock from its first clicks', async () => {
  const dir = scratchFolder();
  run(dir, 'ingest', 'articles', site.files.articles);
  const server = await startServer(dir);
  expect(await server.ask({})).toMatchObject({ model: null, source: 'newest', items: { length: 5 } });
  await server.click(click);
  await until(async () => (await server.metric('clock_seconds')) === END / SECOND);
  expect((await server.list({}))[0]).toBe(click.article_id);
  await server.stop();
});
