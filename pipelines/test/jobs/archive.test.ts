/** Lists from a workspace that reach its archive, and lists for readers with no session. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '@nextread/shared';
import { EXACT_VECTORS } from '../../../packages/nar/src/context/vector-search.ts';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { Recommender, similar, trainNar } from '../../src/index.ts';
import { recommendToUsers } from '../../src/jobs/recommend-users.ts';
import { nextread } from '../cli.ts';
import { add, ask, at, copyOf, manifestOf, sessions } from './site.ts';

const settings = { workspace: { ranker: 'content-based' }, replay: { rankers: ['content-based'] } };
const random = new Random(1);
const vectors = Array.from({ length: EXACT_VECTORS + 1 }, (_, i) => ({
  article_id: `old${i}`,
  embedding: Array.from({ length: 12 }, () => random.normal()),
}));
const dir = scratchFolder();

beforeAll(async () => {
  const articles = vectors.map(({ article_id }) => ({
    article_id,
    title: `On ${article_id}`,
    published_at: at(-9000),
  }));
  await add(dir, 'articles', articles, { settings });
  await add(dir, 'embeddings', vectors);
  const visit = { timestamp: at(0), article_id: 'old7', session_id: 'visit', user_id: '=ann' };
  await add(dir, 'clicks', [visit, ...sessions(0, 2, ['old0', 'old1'])]);
  await trainNar({ dir, until: at(2) });
});

const nearestTo = async (id, folder = dir) =>
  (await similar({ dir: folder, id })).items.map(({ article_id }) => article_id);

test("an old page gets its unclicked neighbours, with their titles, through the checkpoint's index", async () => {
  expect(manifestOf(dir).checkpoints.at(-1).models.index.bytes).toBeGreaterThan(0);
  const expected = await nearestTo('old7');
  const { items } = await ask(dir, { session: ['old7'] });
  expect(items).toMatchObject(expected.map((id) => ({ article_id: id, title: `On ${id}` })));
  using recommender = await Recommender.open({ dir });
  expect((await recommender.similar('old7')).items).toMatchObject(expected.map((article_id) => ({ article_id })));
});

test('a vector that is replaced, and an article that is withdrawn, change what the archive gives', async () => {
  const copy = copyOf(dir);
  const [first] = await nearestTo('old7');
  await add(copy, 'articles', [{ article_id: first, withdrawn: true }]);
  await add(copy, 'embeddings', [
    { article_id: 'old9', embedding: vectors[7].embedding.map((x, i) => (i < 11 ? x : x + 1.2)) },
  ]);
  const { ids } = await ask(copy, { session: ['old7'] });
  expect(ids).toContain('old9');
  expect(ids).not.toContain(first);
});

test.each([1e30, 1e-30])('a vector that is %d times as long has the same neighbours', async (factor) => {
  const copy = copyOf(dir);
  const expected = await nearestTo('old7');
  const scaled = vectors
    .filter(({ article_id }) => ['old7', expected[0]].includes(article_id))
    .map(({ article_id, embedding }) => ({ article_id, embedding: embedding.map((x) => x * factor) }));
  await add(copy, 'embeddings', scaled);
  expect(await nearestTo('old7', copy)).toEqual(expected);
  using recommender = await Recommender.open({ dir: copy });
  expect((await recommender.similar('old7')).items).toMatchObject(expected.map((article_id) => ({ article_id })));
});

test('similar follows new, replaced and merged vectors and changed articles, as a full scan does', async () => {
  const copy = copyOf(dir);
  using recommender = await Recommender.open({ dir: copy });
  const bothWays = async () => {
    await recommender.catchUp();
    const { items } = await similar({ dir: copy, id: 'old7' });
    const close = items.map(({ score, ...item }) => ({ ...item, score: expect.closeTo(score, 5) }));
    expect((await recommender.similar('old7')).items).toEqual(close);
    return items.map(({ article_id }) => article_id);
  };
  const [first, second] = await bothWays();

  const own = vectors[7].embedding;
  await add(copy, 'articles', [{ article_id: 'nyhet-ø', title: 'Blåbær 🫐' }]);
  await add(copy, 'articles', [{ article_id: first, withdrawn: true }]);
  await add(copy, 'embeddings', [{ article_id: second, embedding: own.map((x) => -x) }]);
  const after = await bothWays();
  expect([after.includes(first), after.includes(second)]).toEqual([false, false]);

  // The eighth small part is merged with those before it.
  for (let batch = 1; batch <= 7; batch++) {
    await add(copy, 'embeddings', [{ article_id: 'nyhet-ø', embedding: own.with(0, own[0] + 0.1 / batch) }]);
    if (batch % 6 <= 1) expect((await bothWays())[0]).toBe('nyhet-ø');
  }
  expect(manifestOf(copy).spaces[0].parts).toHaveLength(2);
});

test('similar finds the few articles that have not expired, and lets other work run meanwhile', async () => {
  const copy = copyOf(dir);
  const kept = ['old1', 'old2', 'old3'];
  const expired = vectors.filter(({ article_id }) => !kept.includes(article_id));
  await add(
    copy,
    'articles',
    expired.map(({ article_id }) => ({ article_id, expires_at: at(-1) })),
  );
  using recommender = await Recommender.open({ dir: copy });
  await recommender.similar('old7');
  let turns = 0;
  const timer = setInterval(() => turns++, 0);
  const { items } = await recommender.similar('old7').finally(() => clearInterval(timer));
  expect(items.map(({ article_id }) => article_id).sort()).toEqual(kept);
  expect(turns).toBeGreaterThan(5);
});

test('an archived article is left out by any of its categories', async () => {
  const copy = copyOf(dir);
  const [first] = await nearestTo('old7');
  await add(copy, 'articles', [{ article_id: first, title: 'An advertorial', category: ['Travel', 'Sponsored'] }]);
  expect((await ask(copy, { session: ['old7'] })).ids).toContain(first);
  expect((await ask(copy, { session: ['old7'], excludeCategories: ['sponsored'] })).ids).not.toContain(first);
});

test('similar takes a URL too', async () => {
  const copy = copyOf(dir);
  await add(copy, 'articles', [{ article_id: 'old7', url: 'https://news.example/seven' }]);
  const url = 'https://www.news.example/seven/?utm_source=mail';
  const expected = await nearestTo('old7');
  expect(await nearestTo(url, copy)).toEqual(expected);
  using recommender = await Recommender.open({ dir: copy });
  expect((await recommender.similar(url)).items.map(({ article_id }) => article_id)).toEqual(expected);
});

test('closing waits for a list that takes several reads to fill', async () => {
  const recommender = await Recommender.open({ dir });
  const answer = recommender.recommend({ session: ['not-yet-read'], count: 600 });
  await recommender.close();
  expect((await answer).items).toHaveLength(600);
});

describe('lists for many readers', () => {
  const fileOf = (text) => {
    const path = join(scratchFolder(), 'readers.csv');
    writeFileSync(path, text);
    return path;
  };

  test('are those that each would get alone', async () => {
    const out = join(scratchFolder(), 'new', 'lists.jsonl');
    expect(nextread('recommend', '--dir', dir, '--users', fileOf('=ann\nstranger\n'), '--out', out).status).toBe(0);
    const [ann, stranger] = readFileSync(out, 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(ann).toMatchObject({ user_id: '=ann', source: 'model' });
    expect(ann.items.map(({ article_id }) => article_id)).toEqual((await ask(dir, { userId: '=ann' })).ids);
    expect(ann.items.map(({ article_id }) => article_id)).toEqual(await nearestTo('old7'));
    expect(stranger).toMatchObject({ user_id: 'stranger', source: 'trending' });
  });

  test("are read from a spreadsheet's CSV, and written as CSV in which an id stays text", async () => {
    const [users, out] = [
      fileOf('\ufeffname;user_id\r\nAnn;"=ann"\r\n\r\nAnn again;=ann\r\n'),
      join(scratchFolder(), 'lists.csv'),
    ];
    expect(await recommendToUsers({ dir, users, out, count: 1 })).toMatchObject({ readers: 1, personalised: 1 });
    expect(readFileSync(out, 'utf8')).toMatch(
      /^user_id,rank,article_id,score,title,url,source\n'=ann,1,old\d+,.*,model\n$/,
    );
  });

  test.each([
    ['name,mail\nAnn,a@example.com\n', 'none is named user_id'],
    ['user_id\n', "holds no reader's id"],
    [Buffer.from('Zo\xeb\n', 'latin1'), 'is not UTF-8'],
    ['a\nb,c\n', 'line 2'],
  ])('are refused for %j, and nothing is written', async (text, cause) => {
    const out = join(scratchFolder(), 'lists.jsonl');
    await expect(recommendToUsers({ dir, users: fileOf(text), out })).rejects.toThrow(cause);
    expect(existsSync(out)).toBe(false);
  });
});
