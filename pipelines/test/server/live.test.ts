import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { DAY, HOUR } from '@nextread/shared';
import { tryLockFile } from '@nextread/store/workspace';
import { add } from '../jobs/site.ts';
import { buildSite, END, iso, run, startServer } from './site.ts';

let site;
let read;
beforeAll(async () => {
  site = await buildSite({ acr: true });
  read = site.clicks.at(-1).articleId;
});

let dir;
let server;
let session;
const put = (id, article) => server.ok('PUT', `/v1/articles/${id}`, article);
const briefs = () => server.list({ session, categories: ['briefs'], count: 20 });
const categoryOf = (id) => site.articles.find((article) => article.id === id).category;
beforeAll(async () => {
  dir = site.copy();
  session = [read];
  server = await startServer(dir, { 'server.freshShare': 0, 'server.archiveSeconds': 3600 });
});

test('it answers as the command does', async () => {
  expect(await server.ask({ session })).toMatchObject(run(dir, 'recommend', '--session', read));
});

test("editors' controls shape the list", async () => {
  const plain = await server.list({ session });
  const category = categoryOf(plain[0]);
  const categories = async (controls) => (await server.list({ session, ...controls })).map(categoryOf);
  expect(await categories({ categories: [category] })).toEqual(Array(5).fill(category));
  expect(await categories({ exclude_categories: [category] })).not.toContain(category);
  expect(new Set(await categories({ max_per_category: 1 })).size).toBe(5);
  expect(await server.list({ session, exclude: [plain[0]], count: 4 })).toEqual(plain.slice(1));
  expect(await server.list({ session, candidates: plain.toReversed() })).toEqual(plain);
  expect(await server.list({ session, diversity: 1 })).not.toEqual(plain);
  expect(await server.list({ session, max_age_hours: 1 })).toEqual([]);
  const { items } = await server.ask({ session, explain: true });
  expect(items[0].reasons).toMatchObject({ session: expect.any(Number), popularity: expect.any(Number) });
});

test('a click counts in the next answer, and what a reader has read is left out', async () => {
  const [first] = await server.list({ session });
  await server.click({ timestamp: END, article_id: first, user_id: 'ana', session_id: 'earlier' });
  await server.click({ timestamp: END + 1, article_id: read, user_id: 'ana', session_id: 'later' });
  expect(await server.ask({ session_id: 'later' })).toMatchObject({ source: 'model' });
  expect(await server.list({ session_id: 'later', count: 100 })).not.toContain(first);
  expect(await server.list({ session_id: 'later', count: 100, exclude_read: false })).toContain(first);
  expect(await server.ask({ session_id: 'never seen' })).toMatchObject({ source: 'trending' });
});

test('an article can be listed once its date has passed on the wall clock, and until it expires', async () => {
  await put('undated', { title: 'Undated', url: '/undated', category: 'briefs' });
  await put('today', { category: 'briefs', published_at: iso(Date.now() - HOUR) });
  await put('embargoed', { category: 'briefs', published_at: Date.now() + DAY });
  let [soon, before] = [0, []];
  // The time is moved further ahead until a list comes back before it, however slow the machine is.
  for (let lead = 20; Date.now() >= soon; lead *= 2) {
    soon = Date.now() + lead;
    await put('fleeting', { category: 'briefs', expires_at: soon });
    await put('soon', { category: 'briefs', published_at: soon });
    before = await briefs();
  }
  expect(before.sort()).toEqual(['fleeting', 'today', 'undated']);
  await setTimeout(soon - Date.now() + 5);
  expect((await briefs()).sort()).toEqual(['soon', 'today', 'undated']);
  const { items } = await server.ask({ session, candidates: ['undated'] });
  expect(items).toMatchObject([{ title: 'Undated', url: '/undated' }]);
});

test('a posted article is embedded, or keeps the vector that it brings', async () => {
  const { title, body, publisher } = site.articles.find(({ id }) => id === read);
  await put('twin', { title, body, publisher });
  const embedding = Array.from({ length: 16 }, (_, n) => n);
  await put('left', { embedding });
  await put('right', { embedding });
  const nearest = async (id) => (await server.ok('GET', `/v1/articles/${id}/similar?count=1`)).items;
  expect(await nearest(read)).toMatchObject([{ article_id: 'twin', score: expect.closeTo(1, 4) }]);
  expect(await nearest('left')).toMatchObject([{ article_id: 'right' }]);
  await server.ok('DELETE', '/v1/articles/right');
  expect(await nearest('left')).not.toMatchObject([{ article_id: 'right' }]);
  expect(await server.send('PUT', '/v1/articles/short', { embedding: [1, 2] })).toEqual({
    status: 400,
    body: { field: 'embedding', error: "embedding: has 2 numbers, but the site's have 16" },
  });
  expect(run(dir, 'acr', 'embed')).toMatchObject([{ articles: 0 }]);
});

test('a burst of similar after a change is answered in full, also by a URL that was just ingested', async () => {
  const url = 'https://news.example/just-named';
  await put('burst', { embedding: Array.from({ length: 16 }, (_, n) => n) });
  await add(dir, 'articles', [{ article_id: read, url }]);
  const path = `/v1/articles/${encodeURIComponent(url)}/similar`;
  const answers = await Promise.all(Array.from({ length: 80 }, () => server.send('GET', path)));
  expect(answers.map(({ status }) => status)).toEqual(Array(80).fill(200));
});

test('while two spaces are in use, a posted vector must name its own', async () => {
  const dir = site.copy();
  const vector = (n) => Array.from({ length: 16 }, (_, at) => n + at);
  await add(dir, 'embeddings', [{ article_id: read, embedding: vector(0) }], { space: 'other' });
  const server = await startServer(dir);
  const refusal = await server.send('PUT', '/v1/articles/new', { embedding: vector(1) });
  expect(refusal).toMatchObject({
    status: 400,
    body: { field: 'space', error: expect.stringContaining('acr-1, other') },
  });
  await server.ok('PUT', '/v1/articles/new', { embedding: vector(1), space: 'other' });
  await server.stop();
  expect(run(dir, 'status')).toMatchObject({ space: 'other', embedded: 2 });
});

test('vectors wait for a long embedding job, and nothing else does', async () => {
  const before = run(dir, 'status');
  const lock = tryLockFile(join(dir, 'locks', 'vectors'), 'a');
  await put('patient', { title: 'A story that waits' });
  expect(run(dir, 'status')).toMatchObject({ articles: before.articles + 1, embedded: before.embedded });
  lock[Symbol.dispose]();
  await server.click({ timestamp: END + 2, article_id: read, session_id: 'any' });
  expect(run(dir, 'status')).toMatchObject({ embedded: before.embedded + 1 });
});

test('an article from the archive is listed with its title, before and after its first click', async () => {
  await put('old', { title: 'From the archive', category: 'archive', published_at: '2001-01-01T00:00:00Z' });
  await put('libel', { category: 'archive', published_at: '2001-01-01T00:00:00Z' });
  await server.ok('DELETE', '/v1/articles/libel');
  await server.stop('SIGKILL');
  server = await startServer(dir, { 'server.freshShare': 0 });
  expect(await server.list({ session, categories: ['archive'] })).toEqual(['old']);
  await server.click(...['old', 'libel'].map((id) => ({ timestamp: END + 3, article_id: id, session_id: id })));
  const { items } = await server.ask({ session, categories: ['archive'] });
  expect(items).toMatchObject([{ article_id: 'old', title: 'From the archive' }]);
  expect((await briefs()).sort()).toEqual(['soon', 'today', 'undated']);
});

test('a withdrawal outlasts an edit and a restart, and ends when it is lifted', async () => {
  const [gone, ...rest] = await server.list({ session });
  await server.ok('DELETE', `/v1/articles/${gone}`);
  expect(await put(gone, { title: 'Corrected' })).toEqual({ article_id: gone, withdrawn: true });
  expect(await server.list({ session })).toEqual([...rest, expect.any(String)]);
  await server.stop('SIGKILL');
  server = await startServer(dir, { 'server.freshShare': 0.2 });
  expect(await server.list({ session, candidates: [gone] })).toEqual([]);
  await put(gone, { withdrawn: false });
  const { items } = await server.ask({ session, candidates: [gone] });
  expect(items).toMatchObject([{ article_id: gone, title: 'Corrected' }]);
});

test('a new article gets slots until it has had its clicks', async () => {
  await put('scoop', { title: 'A scoop', category: 'briefs' });
  const freshOnes = async () => {
    const asked = Array.from({ length: 30 }, (_, n) =>
      server.ask({ session: [read, `${n}`], count: 5, exclude: known }),
    );
    return (await Promise.all(asked)).flatMap(({ items }) =>
      items.filter(({ fresh }) => fresh).map(({ article_id }) => article_id),
    );
  };
  const known = site.articles.filter(({ publishedAt }) => publishedAt > END - 7 * HOUR).map(({ id }) => id);
  expect(await freshOnes()).toContain('scoop');
  await server.click(
    ...Array.from({ length: 20 }, (_, n) => ({ timestamp: END + 4, article_id: 'scoop', session_id: `scoop ${n}` })),
  );
  expect(await freshOnes()).not.toContain('scoop');
  await server.stop();
});
