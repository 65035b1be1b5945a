import { DAY, HOUR, MINUTE } from '@nextread/shared';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { Recommender, serve, similar, trainNar } from '../../src/index.ts';
import { add, at, BASELINE, copyOf, START, sessions } from '../jobs/site.ts';
import { KEY, READ_KEY, run } from './site.ts';

const row = (article_id, category, hours, more) => ({
  article_id,
  title: `Story ${article_id}`,
  category,
  published_at: at(hours),
  ...more,
});
const ARTICLES = [
  row('a', 'news', -1, { language: 'en' }),
  row('b', 'news', -2, { language: 'en', image: 'https://news.example/b.jpg', teaser: 'About b' }),
  row('c', 'sport', -3, { language: 'cy', tags: ['Sponsored'] }),
  row('d', 'sport', -4, { language: 'en', subscriber_only: 'yes' }),
  row('e', 'arts', -5, { language: 'cy' }),
  row('obituary', 'obituaries', -900, { language: 'en', tags: ['evergreen'] }),
  row('embargoed', 'news', 9),
];

const site = scratchFolder();
let [dir, server, now] = [];
const job = () => ({ dir, clock: () => now });
const start = async () => {
  server = await serve({
    ...job(),
    keys: { write: KEY, read: READ_KEY },
    settings: { server: { port: 0, logLevel: 'error', freshShare: 0 } },
  });
};

async function send(method, path, body, key = KEY) {
  const headers = { authorization: `Bearer ${key}`, connection: 'close' };
  const response = await fetch(`${server.url}/v1/${path}`, { method, headers, body: JSON.stringify(body) });
  return { status: response.status, ...(await response.json()) };
}
const put = async (path, body) => expect(await send('PUT', path, body)).toMatchObject({ status: 200 });
const ask = (request) => send('POST', 'recommendations', { session: ['a'], count: 3, ...request });
const list = async (request) => (await ask(request)).items.map(({ article_id }) => article_id).join(' ');

// After a, four readers in ten go on to b, three to c, two to d and one to e.
beforeAll(async () => {
  await add(site, 'articles', ARTICLES, { settings: BASELINE });
  const clicks = sessions(0, 2.5).map((click, n) =>
    n % 2 ? { ...click, article_id: 'bbbbcccdde'[(n >> 1) % 10] } : click,
  );
  await add(site, 'clicks', clicks);
  await add(
    site,
    'embeddings',
    ARTICLES.map(({ article_id }, n) => ({ article_id, embedding: [1, n] })),
  );
  await trainNar({ dir: site });
});
beforeEach(() => {
  [dir, now] = [copyOf(site), START + 2.5 * HOUR];
  return start();
});
afterEach(() => server.close());

test('an item carries what a box shows', async () => {
  expect((await ask()).items[0]).toEqual({
    article_id: 'b',
    score: 60,
    title: 'Story b',
    category: 'news',
    published_at: at(-2),
    image: 'https://news.example/b.jpg',
    teaser: 'About b',
  });
});

test('a pin holds its slot for its period, a ban beats it, and nothing beats an embargo', async () => {
  const articles = { article_id: ['embargoed', 'obituary'] };
  await put('rules/top', { action: 'pin', articles, position: 2, from: now + MINUTE, until: now + HOUR });
  expect(await list()).toBe('b c d');
  now += MINUTE;
  expect((await ask()).items).toMatchObject([
    { article_id: 'b' },
    { article_id: 'obituary', pinned: true },
    { article_id: 'c' },
  ]);
  expect([await list({ session: ['obituary'], count: 9 }), await list({ categories: ['sport'] })]).toEqual([
    expect.not.stringMatching(/obituary|embargoed/),
    'c d',
  ]);
  await put('rules/no', { action: 'ban', articles: { category: 'Obituaries' } });
  expect(await list()).toBe('b c d');
  expect(await send('DELETE', 'rules/no')).toEqual({ status: 200, name: 'no' });
  expect(await list()).toBe('b obituary c');
  now += HOUR;
  expect(await list()).toBe('b c d');
});

test('a pin by a field takes the newest match, counts toward a cap, and yields its slot to an earlier pin', async () => {
  await put('rules/first', { action: 'pin', articles: { tags: 'evergreen' } });
  await put('rules/second', { action: 'pin', articles: { category: 'sport', language: 'en' } });
  expect(await list({ count: 5, max_per_category: 1 })).toBe('obituary d b e');
  await put('articles/newer', { tags: ['evergreen'] });
  expect(await list()).toBe('newer d b');
});

test('a ban beside some articles leaves the lists full, and holds for the library and for similar', async () => {
  await put('rules/taste', { action: 'ban', articles: { tags: 'sponsored' }, on: { category: 'news' } });
  expect([await list(), await list({ count: 9 }), await list({ candidates: ['c', 'e'] })]).toEqual([
    'b d e',
    'b d e obituary',
    'e',
  ]);
  expect(await list({ session: ['e'], count: 9 })).toContain('c');
  using recommender = await Recommender.open(job());
  const ids = ({ items }) => items.map(({ article_id }) => article_id).join(' ');
  expect(ids(await recommender.recommend({ session: ['a'], count: 3 }))).toBe('b d e');
  expect(ids(await similar({ ...job(), id: 'a', count: 2 }))).toBe('b d');
});

test('a boost multiplies the odds in its own boxes only', async () => {
  await put('rules/paywall', {
    action: 'boost',
    articles: { subscriber_only: true },
    factor: 1.75,
    placements: ['article'],
  });
  expect([await list({ placement: 'article' }), await list({ placement: 'home' }), await list()]).toEqual([
    'b d c',
    'b c d',
    'b c d',
  ]);
});

test("a placement stores a box's fields, which a request may override", async () => {
  await put('placements/edition', { count: 2, same: ['language'] });
  const request = { placement: 'edition', count: undefined };
  expect([
    await list(request),
    await list({ ...request, count: 9 }),
    await list({ ...request, session: ['e'] }),
  ]).toEqual(['b d', 'b d obituary', 'c']);
  expect(await send('GET', 'placements')).toMatchObject({
    placements: [{ name: 'edition', count: 2, same: ['language'] }],
  });
});

test('rules outlast a restart and an export, reach an open recommender, and keep their history', async () => {
  using recommender = await Recommender.open(job());
  const ban = { action: 'ban', articles: { article_id: 'b' } };
  await Promise.all([put('rules/legal', ban), put('placements/box', {})]);
  await put('rules/legal', { ...ban, until: '2030-01-01' });
  expect((await recommender.recommend({ session: ['a'] })).items[0].article_id).toBe('c');
  await server.close();
  await add(dir, 'articles', [{ ...ARTICLES[1], withdrawn: false, updated_at: now }]);
  await start();
  expect(await list()).toBe('c d e');
  const { changes } = await send('GET', 'changes');
  expect(changes).toHaveLength(3);
  expect(changes[0]).toMatchObject({
    time: at(2.5),
    kind: 'rules',
    name: 'legal',
    before: ban,
    after: { until: '2030-01-01T00:00:00.000Z' },
  });
});

test.each([
  [{ action: 'hide', articles: { tags: 'x' } }, 'action'],
  [{ action: 'ban', articles: {} }, 'articles'],
  [{ action: 'ban', articles: { tags: { nested: 1 } } }, 'articles.tags'],
  [{ action: 'ban', articles: { tags: 'x' }, position: 1 }, 'position'],
  [{ action: 'boost', articles: { tags: 'x' } }, 'factor'],
  [{ action: 'pin', articles: { tags: 'x' }, from: '2026-02-01', until: '2026-01-01' }, 'until'],
])('the rule %j is refused for its %s', async (rule, field) => {
  expect(await send('PUT', 'rules/bad', rule)).toMatchObject({ status: 400, field });
  expect(await send('GET', 'rules')).toEqual({ status: 200, rules: [] });
});

test('a boost with no factor is told that it is missing', async () => {
  const rule = { action: 'boost', articles: { tags: 'x' } };
  expect(await send('PUT', 'rules/bad', rule)).toMatchObject({ status: 400, error: 'factor: is missing' });
});

test('an article says why it is not shown, or where it ranks', async () => {
  await put('rules/legal', { action: 'ban', articles: { article_id: 'b' } });
  await send('DELETE', 'articles/e');
  expect(await send('GET', 'articles/c?after=a')).toMatchObject({
    title: 'Story c',
    listable: true,
    rank: 1,
    among: 3,
  });
  expect(await send('GET', 'articles/b')).toMatchObject({
    listable: false,
    why: 'It is banned by the rule "legal".',
    rules: [{ name: 'legal', active: true }],
  });
  expect(await send('GET', 'articles/e')).toMatchObject({ listable: false, reason: 'withdrawn', withdrawn: true });
  expect(await send('GET', 'articles/embargoed')).toMatchObject({ why: `It is under embargo until ${at(9)}.` });
  expect([
    (await send('GET', 'articles/typo')).status,
    (await send('GET', 'articles/c', undefined, READ_KEY)).status,
  ]).toEqual([404, 403]);
  expect(run(dir, 'why', 'b')).toMatchObject({ listable: false, reason: 'banned' });
  expect(run(dir, 'why', 'typo')).toMatchObject({ listable: false, reason: 'unknown' });
});

test('a patch changes only the fields given', async () => {
  await put('articles/new', {
    title: 'Draft',
    body: 'Text',
    category: ['news', 'local'],
    teaser: 'Soon',
    desk: 'metro',
    words: 5,
  });
  now += DAY;
  const patches = [{ title: 'Final' }, { teaser: null, words: 9 }, { withdrawn: true }];
  await Promise.all(patches.map((patch) => send('PATCH', 'articles/new', patch)));
  const article = await send('GET', 'articles/new');
  expect(article).toMatchObject({
    title: 'Final',
    body: 'Text',
    category: ['news', 'local'],
    published_at: at(2.5),
    withdrawn: true,
  });
  expect([article.teaser, article.fields]).toEqual([undefined, { desk: 'metro', words: 9 }]);
  expect((await send('PATCH', 'articles/typo', { title: 'x' })).status).toBe(404);
});

test('a click or a session may name its article by URL, from the moment that it is posted', async () => {
  await add(dir, 'articles', [{ article_id: 'a', url: 'https://news.example/a' }], job());
  await put('articles/new', { url: 'https://news.example/?p=17' });
  const urls = ['http://www.news.example/?utm_source=x&p=17', 'https://news.example/a/amp/'];
  await server.close();
  await start();
  await put('articles/newer', { url: 'https://news.example/newer' });
  const clicks = ['/newer#top', ...urls].map((article_id, n) => ({
    timestamp: now - 9 + n,
    article_id,
    session_id: 'urls',
  }));
  await send('POST', 'clicks', clicks);
  expect(await list({ session: undefined, session_id: 'urls', count: 9 })).toBe('b c d e obituary');
  expect(await list({ session: urls, count: 9 })).toBe('b c d e newer obituary');
});
