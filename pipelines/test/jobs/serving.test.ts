import { HOUR } from '@nextread/shared';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { embedArticles, Recommender, similar, trainAcr, trainNar } from '../../src/index.ts';
import { add, ask, at, BASELINE, copyOf, newsroom, SMALL_ACR, START, sessions } from './site.ts';

const site = newsroom({ hours: 3, clicksPerHour: 600 });
const read = site.articles.find(({ article_id }) => article_id === site.clicks.at(-1).article_id);
const session = [read.article_id];
const trained = scratchFolder();

beforeAll(async () => {
  const settings = { ...SMALL_ACR, workspace: { ranker: 'content-based' }, replay: { rankers: ['content-based'] } };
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
  const before = await ask(dir, { session, count: 1000 });
  await add(
    dir,
    'articles',
    Array.from({ length: 500 }, (_, place) => ({ article_id: `old${place}` })),
  );
  await add(dir, 'articles', [{ ...read, article_id: 'embargoed', published_at: at(4) }]);
  await embedArticles({ dir });
  expect(await ask(dir, { session, count: 1000 })).toEqual(before);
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
