import { HOUR } from '@nextread/shared';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { embedArticles, Recommender, similar, status, trainAcr, trainNar } from '../../src/index.ts';
import { add, ask, at, BASELINE, copyOf, newsroom, SMALL_ACR, START, sessions } from './site.ts';

const site = newsroom({ hours: 3, clicksPerHour: 600 });
const read = site.articles.find(({ article_id }) => article_id === site.clicks.at(-1).article_id);
const session = [read.article_id];
const trained = scratchFolder();

beforeAll(async () => {
  // A copy of an article is the one new article whose score is known, so copies may be listed here.
  const retrieval = { duplicateCosine: 1 };
  const settings = {
    ...SMALL_ACR,
    retrieval,
    workspace: { ranker: 'content-based' },
    replay: { rankers: ['content-based'] },
  };
  await add(trained, 'articles', site.articles, { settings });
  await add(trained, 'clicks', site.clicks);
  await trainAcr({ dir: trained });
  await embedArticles({ dir: trained });
  await trainNar({ dir: trained });
});

test('with no model it lists the newest articles, and then what is trending', async () => {
  const dir = scratchFolder();
  const articles = [-900, -2, -1].map((hour, place) => ({ article_id: 'abc'[place], published_at: at(hour) }));
  await add(dir, 'articles', [...articles, { article_id: 'embargoed', published_at: '2999-01-01' }]);
  expect(await ask(dir)).toMatchObject({ source: 'newest', model: null, ids: ['c', 'b', 'a'] });
  await add(dir, 'clicks', sessions(0, 0.5, ['a']));
  expect(await ask(dir, { session: ['c'] })).toMatchObject({ source: 'trending', ids: ['a', 'b'] });
});

test('a model answers for known and unknown articles, and never with one from the session', async () => {
  expect((await ask(trained)).source).toBe('trending');
  expect(await ask(trained, { session: ['unknown'] })).toMatchObject({ source: 'model', ids: { length: 5 } });
  const { ids, items, model } = await ask(trained, { session, count: 1000 });
  expect(ids.length).toBeGreaterThan(50);
  expect(ids).not.toContain(read.article_id);
  const { title, url } = site.articles.find(({ article_id }) => article_id === ids[0]);
  expect([model, items[0]]).toMatchObject([`content-based@${at(2)}`, { title, url }]);
});

test.each([
  ['dated', at(1.5)],
  ['undated', undefined],
])('an unclicked, %s article can be recommended as soon as it is embedded', async (_, published_at) => {
  const dir = copyOf(trained);
  await add(dir, 'articles', [{ ...read, article_id: 'twin', published_at }]);
  await embedArticles({ dir });
  const best = { article_id: 'twin', score: expect.closeTo(1, 4) };
  expect((await ask(dir, { session })).items[0]).toMatchObject(best);
  await trainNar({ dir, until: at(3) });
  expect((await ask(dir, { session })).items[0]).toMatchObject(best);
});

test('an undated archive does not flood the pool, and an embargo holds', async () => {
  const dir = copyOf(trained);
  const before = await ask(dir, { session, count: 100 });
  await add(
    dir,
    'articles',
    Array.from({ length: 500 }, (_, place) => ({ article_id: `old${place}` })),
  );
  await add(dir, 'articles', [{ ...read, article_id: 'embargoed', published_at: '2999-01-01' }]);
  await embedArticles({ dir });
  expect(await ask(dir, { session, count: 100 })).toEqual(before);
  expect((await ask(dir, { session, count: 1000 })).ids).not.toContain('embargoed');
  expect((await similar({ dir, id: read.article_id })).items[0].article_id).not.toBe('embargoed');
});

test('a withdrawal takes effect at once whatever its date, in an open recommender and after training', async () => {
  const dir = copyOf(trained);
  const recommender = await Recommender.open({ dir });
  const listed = async () => (await recommender.recommend({ session })).items.map(({ article_id }) => article_id);
  const [gone] = await listed();
  await add(dir, 'articles', [{ article_id: gone, withdrawn: true, updated_at: at(500) }]);
  await recommender.catchUp();
  expect(await listed()).not.toContain(gone);
  expect((await recommender.similar(read.article_id, 1000)).items).not.toContainEqual(
    expect.objectContaining({ article_id: gone }),
  );
  recommender[Symbol.dispose]();
  await trainNar({ dir, until: at(3) });
  expect((await ask(dir, { session, count: 1000 })).ids).not.toContain(gone);
});

test('where the data is live, the wall clock publishes and expires articles', async () => {
  const dir = scratchFolder();
  const now = (Date.now() - START) / HOUR;
  await add(dir, 'clicks', sessions(now - 5, now - 3), { settings: BASELINE });
  await add(dir, 'articles', [
    { article_id: 'b', expires_at: at(now - 1) },
    { article_id: 'out', published_at: at(now - 1) },
    { article_id: 'embargoed', published_at: at(now + 1) },
  ]);
  await trainNar({ dir });
  expect((await ask(dir, { session: ['a'] })).ids).toEqual(['out']);
});

test('a list is as long as the catalogue allows', async () => {
  const dir = copyOf(trained);
  const old = Array.from({ length: 300 }, (_, n) => ({
    article_id: `old${n}`,
    category: 'old',
    published_at: at(-999 - n),
  }));
  await add(dir, 'articles', old);
  expect((await ask(dir, { session, categories: ['old'], count: 2 })).ids).toEqual(['old0', 'old1']);
  expect((await ask(dir, { session, count: 1000 })).ids).toHaveLength(site.articles.length + 299);
  const categories = new Set(site.articles.map(({ category }) => category));
  expect((await ask(dir, { session, count: 50, maxPerCategory: 1 })).ids).toHaveLength(categories.size + 1);
});

test("a site's first articles take nothing from its lists, and a catalogue leaves out all other pages", async () => {
  const dir = scratchFolder();
  await add(dir, 'clicks', sessions(0, 2, ['/', 'NULL', '/sport', 'a', 'b', 'c']), { settings: BASELINE });
  const listed = async () => (await ask(dir)).ids.sort();
  await add(dir, 'articles', [{ article_id: 'a' }]);
  await trainNar({ dir });
  expect(await listed()).toEqual(['/sport', 'a', 'b', 'c']);
  await add(dir, 'articles', [{ article_id: 'b' }, { article_id: 'c' }]);
  expect(await listed()).toEqual(['a', 'b', 'c']);
});

test('clicks that came before their article count once it has arrived', async () => {
  const dir = copyOf(trained);
  await add(dir, 'clicks', sessions(2.5, 3, ['scoop']));
  await trainNar({ dir, until: at(3) });
  expect((await ask(dir, { count: 1000 })).ids).not.toContain('scoop');
  await add(dir, 'articles', [{ article_id: 'scoop', published_at: at(2) }]);
  expect((await ask(dir)).ids).toContain('scoop');
});

test('history that is filled in later changes no live list', async () => {
  const dir = copyOf(trained);
  await add(
    dir,
    'articles',
    ['x', 'y'].map((article_id) => ({ article_id, published_at: at(-600) })),
  );
  const before = await ask(dir);
  await add(dir, 'clicks', sessions(-500, -480, ['x', 'y']));
  expect((await ask(dir)).ids).toEqual(before.ids);
});

test('in a replay, the clicks decide what is published', async () => {
  const dir = copyOf(trained);
  await add(dir, 'articles', [{ article_id: 'later', published_at: at(9) }]);
  expect((await ask(dir, { candidates: ['later'] })).ids).toEqual(['later']);
  await add(dir, 'articles', [], { settings: { workspace: { replay: true } } });
  expect((await ask(dir, { candidates: ['later'] })).ids).toEqual([]);
});

test('status names an embargoed article that many are reading, and a reader id that many share', async () => {
  const dir = scratchFolder();
  const job = { dir, clock: () => START + HOUR };
  await add(dir, 'articles', [{ article_id: 'a', published_at: at(2) }], job);
  await add(dir, 'clicks', sessions(0, 0.1), job);
  expect(await status(job)).toMatchObject({ problems: ['No model has been trained.'], notices: [] });
  await add(
    dir,
    'clicks',
    sessions(0.1, 1).map((click, n) => ({ ...click, user_id: n % 4 < 2 ? '0' : undefined })),
    job,
  );
  const { problems, notices } = await status(job);
  expect([problems[1], notices]).toEqual([
    expect.stringMatching(/"a".*time zone/),
    [expect.stringMatching(/"0" is shared by 27/)],
  ]);
});

test('status says when a cap cuts histories short, or closes sessions', async () => {
  const dir = scratchFolder();
  const settings = { ...BASELINE, context: { maxClicks: 1000, maxSessions: 10, recentClicks: 100 } };
  await add(dir, 'clicks', sessions(0, 10), { settings });
  await trainNar({ dir, until: at(10) });
  expect((await status({ dir })).notices).toEqual([expect.stringContaining('context.maxSessions is 10.')]);
  // A week on, the context is swept. Of its 1,200 clicks it keeps the last 1,000, which begin at hour 1⅔.
  await add(dir, 'clicks', sessions(200, 201));
  await trainNar({ dir, until: at(201) });
  expect((await status({ dir })).notices[0]).toMatch(/reach back only 8 days, since context.maxClicks is 1000/);
});
