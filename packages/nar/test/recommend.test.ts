import { createRanker, EmbeddingStore, LiveArticle, LiveContext, listQuery, recommend } from '@nextread/nar';
import { HOUR } from '@nextread/shared';
import { embeddingTable } from '@nextread/shared/arrow';
import { click, contextAfter, START } from './site.ts';

const articles = [
  { id: 'a', category: 'news', publishedAt: START - 9 * HOUR },
  { id: 'b', category: 'news', publishedAt: START - 8 * HOUR },
  { id: 'c', category: 'NEWS', publishedAt: START - 7 * HOUR },
  { id: 'd', category: 'Sport', categories: ['Sport', 'Local'], publishedAt: START - 2 * HOUR },
  { id: 'new', category: 'arts', publishedAt: START },
  { id: 'gone', category: 'news', publishedAt: START, withdrawn: true },
];
const context = contextAfter(['a b', 'a b', 'a b', 'a c', 'a c', 'a d', 'a gone', 'b'], { articles });
context.observe(click(20, 'earlier', 'b', { userId: 'u' }));
const setup = { settings: context.settings, content: EmbeddingStore.of() };

const listed = (query, ranker, controls) => {
  const { source, items } = recommend(query, ranker, { count: 3, ...controls })();
  return `${source}: ${items.map(({ article }) => article.id).join(' ')}`;
};

test.each([
  [{}, 'b c d'],
  [{ count: 9 }, 'b c d new'],
  [{ categories: ['sport', 'arts'] }, 'd new'],
  [{ excludeCategories: ['sport'] }, 'b c new'],
  [{ categories: ['LOCAL'] }, 'd'],
  [{ excludeCategories: ['local', 'News'] }, 'new'],
  [{ filter: ({ id }) => id !== 'b' }, 'c d new'],
  [{ filter: ({ id }) => id !== 'new', maxPerCategory: 1 }, 'b d'],
  [{ boost: { factorOf: ({ id }) => (id === 'd' ? 2.5 : 1) } }, 'b d c'],
  [{ maxAgeHours: 3 }, 'd new'],
  [{ exclude: ['c'] }, 'b d new'],
  [{ excludeRead: true }, 'c d new'],
  [{ maxPerCategory: 1 }, 'b d new'],
  [{ diversity: 0.3 }, 'b d c'],
  [{ candidates: ['unheard of', 'gone', 'a', 'd', 'c'] }, 'c d unheard of'],
  [{ fresh: { share: 0.5, hours: 1, clicks: 1 } }, 'b c new'],
])('with %p, a reader of a is shown %s', async (controls, expected) => {
  const rules = await createRanker('sequential-rules', setup);
  expect(listed(listQuery(context, ['a'], 'u'), rules, controls)).toBe(`model: ${expected}`);
});

test('without a session or a model the list is what is trending, and without clicks, the newest', async () => {
  expect(listed(listQuery(context, []), await createRanker('item-knn', setup))).toBe('trending: a b c');
  expect(listed(listQuery(context, ['a']))).toBe('trending: b c d');
  const unread = contextAfter([], { articles });
  unread.advance(START);
  expect(listed(listQuery(unread, []))).toBe('newest: new d c');
});

test('retrieval keeps slots for the newest and the nearest, and takes transitions before popularity', async () => {
  const settings = { retrieval: { candidates: 4, newest: 1, nearest: 1 } };
  const sessions = ['twin', 'a rare', 'hot', 'hot', 'hot', 'warm', 'warm'];
  const site = contextAfter(sessions, { settings, articles: [{ id: 'new', publishedAt: START + HOUR }] });
  site.advance(START + HOUR);
  const content = EmbeddingStore.of(embeddingTable(['a', 'twin', 'warm'], Float32Array.of(1, 0, 1, 0.5, 0, 1), 2));
  const dainn = await createRanker('dainn', { settings: site.settings, content });
  const { items } = recommend(listQuery(site, ['a']), dainn, { count: 4 })();
  expect(items.map(({ article }) => article.id).sort()).toEqual(['hot', 'new', 'rare', 'twin']);
});

test("an explanation's parts add up to a score's distance from the mean", async () => {
  const { items } = recommend(listQuery(context, ['a']), await createRanker('dainn', setup), {
    count: 9,
    explain: true,
  })();
  const mean = items.reduce((sum, { score }) => sum + score, 0) / items.length;
  for (const { score, reasons } of items) {
    expect(Object.keys(reasons)).toEqual(['session', 'popularity', 'recency', 'transitions', 'reader', 'content']);
    expect(reasons.popularity).not.toBe(0);
    expect(Object.values(reasons).reduce((sum, part) => sum + part)).toBeCloseTo(score - mean, 4);
  }
});

test("a boost adds the log of its factor to a network's score, and brings its admitted candidates", async () => {
  const dainn = await createRanker('dainn', setup);
  const scores = (factor) => {
    const candidates = [LiveArticle.of({ id: 'old' }), context.find('gone'), context.find('b')];
    const boost = { factorOf: ({ id }) => (id === 'old' ? factor : 1), candidates };
    const { items } = recommend(listQuery(context, ['a']), dainn, { count: 9, boost })();
    return items.map(({ article, score }) => [article.id, score]).sort();
  };
  const raised = scores(1).map(([id, score]) => [id, expect.closeTo(id === 'old' ? score + Math.log(3) : score)]);
  expect(raised.map(([id]) => id)).toEqual(['b', 'c', 'd', 'new', 'old']);
  expect(scores(3)).toEqual(raised);
});

test("an article's further categories are saved with the context", async () => {
  const loaded = await LiveContext.load(context.settings, structuredClone(context.save()));
  expect(listed(listQuery(loaded, ['a']), undefined, { categories: ['local', 'arts'] })).toBe('trending: d new');
});
