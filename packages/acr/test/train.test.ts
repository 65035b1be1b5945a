import { Embedder, trainAcr } from '@nextread/acr';
import { InputError, Random, resolveSettings } from '@nextread/shared';
import { decodeSnapshot, encodeSnapshot } from '@nextread/shared/arrow';
import { Tensor } from '@nextread/shared/tensor';
import { dot, plantedArticles, SECTIONS, small, vectorsOf } from './articles.ts';

const PLAIN = { topicVector: false, keywordDimension: 0 };
const articles = plantedArticles(300);
const embed = (model, some) => vectorsOf(new Embedder(model).embed(some));

test.each([
  ['the default network', {}],
  ['the plain CNN', PLAIN],
])('%s recovers planted sections, and leaks no tensor', async (_, acr) => {
  const before = Tensor.alive;
  const { model, report } = await trainAcr(articles, small(acr));
  embed(model, articles);
  expect(Tensor.alive).toBe(before);
  expect(report.articles).toEqual({ train: 240, validation: 30, test: 30 });
  expect(report.accuracy).toBeGreaterThan(0.9);
  expect(report.categories.map(({ category }) => category).sort()).toEqual(SECTIONS.toSorted());
});

test('the convolutions learn word order, which TF-IDF cannot see', async () => {
  const ordered = plantedArticles(400).map((article, at) => {
    const [category, phrase] = at % 2 ? ['dull', 'dog bites man'] : ['news', 'man bites dog'];
    return { ...article, category, title: phrase };
  });
  const { report } = await trainAcr(ordered, small({ epochs: 30, patience: 30, dropout: 0.1 }));
  expect(report.accuracy).toBeGreaterThan(0.9);
});

test('random categories score chance on the test split, and stop training early', async () => {
  const random = new Random(3);
  const shuffled = plantedArticles(600).map((article) => ({ ...article, category: SECTIONS[random.below(3)] }));
  const tasks = new Set();
  const settings = small({ heldOut: 0.25, epochs: 50, patience: 2 });
  const { report } = await trainAcr(shuffled, settings, { progress: ({ task }) => tasks.add(task) });
  expect(report.accuracy).toBeLessThan(0.45);
  expect(tasks.size).toBe(report.epochs + 2);
});

test.each(['tags', 'entities'])('%s alone draw their articles together', async (field) => {
  const tagged = articles.map(({ category, ...article }) => ({ ...article, [field]: [category] }));
  const { model, report } = await trainAcr(tagged, small({ ...PLAIN, epochs: 12 }));
  const [sport, money, , moreSport] = embed(model, plantedArticles(4, 2));
  expect(dot(sport, moreSport)).toBeGreaterThan(dot(sport, money) + 0.5);
  expect(report.accuracy).toBeNull();
});

test('the publisher is an input', async () => {
  const alike = articles.map(({ id, category }) => ({ id, category, title: 'news', publisher: `${category} desk` }));
  expect((await trainAcr(alike, small())).report.accuracy).toBe(1);
});

test('pre-trained vectors set the size of word vectors, and their directions', async () => {
  const wordVectors = async (wanted) => {
    expect(wanted.has('sport1')).toBe(true);
    return { dimension: 2, vectors: new Map([['sport1', Float32Array.of(0, -5)]]) };
  };
  const { model } = await trainAcr(articles, small({ epochs: 1, trainWordVectors: false }), { wordVectors });
  const row = model.vocabulary.words.indexOf('sport1');
  expect([...model.weights.words.values.subarray(2 * row, 2 * row + 2)]).toEqual([0, -1]);
});

test('the model depends on the seed, not on the order of articles', async () => {
  const train = async (some, seed) =>
    encodeSnapshot(await trainAcr(some, { ...small({ epochs: 2 }), seed })).toUint8Array(true);
  const first = await train(articles, 1);
  expect(Buffer.compare(await train(articles.toReversed(), 1), first)).toBe(0);
  expect(Buffer.compare(await train(articles, 2), first)).not.toBe(0);
});

test('only the newest articles are learned from', async () => {
  const dated = articles.map((article, at) => ({ ...article, publishedAt: at, title: at < 200 ? 'old' : 'new' }));
  const { model, report } = await trainAcr(dated, small({ maxArticles: 100, epochs: 1 }));
  expect(report.articles.train).toBe(80);
  expect(['old', 'new'].map((word) => model.vocabulary.words.includes(word))).toEqual([false, true]);
});

describe('an embedding, at the default sizes,', () => {
  const fresh = plantedArticles(200, 2);
  let model = {};
  let together = [];
  beforeAll(async () => {
    ({ model } = await trainAcr(articles, resolveSettings({ acr: { epochs: 1 } })));
    together = embed(model, fresh);
  });

  test('is the same to the bit in any company, and without its labels', () => {
    const bare = fresh.map(({ category, ...article }) => article);
    expect(embed(model, bare.slice(70, 71))).toEqual(together.slice(70, 71));
    expect(embed(model, bare.slice(63).reverse())).toEqual(together.slice(63).reverse());
  });

  test('is the same after saving and loading', () => {
    expect(embed(decodeSnapshot(encodeSnapshot(model).toUint8Array(true)), fresh)).toEqual(together);
  });

  test('has length 1, however little text there is', () => {
    for (const article of [{ id: 'a' }, { id: 'b', title: 'sport1' }, { id: 'c', body: 'unheard of' }]) {
      const [vector] = embed(model, [article]);
      expect([vector.length, dot(vector, vector)]).toEqual([250, expect.closeTo(1, 5)]);
    }
    expect(embed(model, [])).toEqual([]);
  });
});

describe('meagre catalogues', () => {
  const unlabelled = articles.map(({ category, ...article }) => article);

  test.each([
    ['no labels', unlabelled],
    ['one category', unlabelled.map((article) => ({ ...article, category: 'news' }))],
    ['a dozen articles', articles.slice(0, 12)],
    ['a few labels', [...articles.slice(0, 6), ...unlabelled.slice(6)]],
    [
      'thousands of tags',
      articles.map((a, at) => ({ ...a, tags: Array.from({ length: 40 }, (_, i) => `${at * 20 + i}`) })),
    ],
  ])('%s: articles of one section still lie closest', async (_, some) => {
    const { model } = await trainAcr([...some, { id: 'blank' }], small());
    const [sport, money, , moreSport] = embed(model, plantedArticles(4, 2));
    expect(dot(sport, moreSport)).toBeGreaterThan(dot(sport, money));
  });

  test.each(['word', '?!'])('one article that says "%s"', async (title) => {
    const { model, report } = await trainAcr([{ id: 'a', title }], small());
    expect(report).toEqual({
      articles: { train: 1, validation: 0, test: 0 },
      epochs: 0,
      accuracy: null,
      categories: [],
    });
    expect(embed(model, [{ id: 'a', title }])[0].every(Number.isFinite)).toBe(true);
  });

  test('no text, or no labels for the plain CNN, is refused', async () => {
    await expect(trainAcr([{ id: 'a' }], small())).rejects.toThrow(InputError);
    await expect(trainAcr(unlabelled, small(PLAIN))).rejects.toThrow(/acr.topicVector/);
  });
});
