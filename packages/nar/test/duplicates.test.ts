import { createRanker, EmbeddingStore, listQuery, recommend } from '@nextread/nar';
import { Random } from '@nextread/shared';
import { embeddingTable } from '@nextread/shared/arrow';
import { click, contextAfter, ids, run, START } from './site.ts';

const at = (cosine) => [cosine, Math.sqrt(1 - cosine ** 2)];
const VECTORS = {
  story: [1, 0, 0, 0],
  repost: [1, 0, 0, 0],
  sequel: [...at(0.9), 0, 0],
  wire: [0, 0, 1, 0],
  copy: [0, 0, ...at(0.995)],
  other: [0, 1, 0, 0],
};
const padded = (vector) => [...vector, ...new Array(28).fill(0)];
const contentOf = (vectors) =>
  EmbeddingStore.of(
    embeddingTable(Object.keys(vectors), Float32Array.from(Object.values(vectors).flatMap(padded)), 32),
  );
/** The most read first. */
const READS = ['repost', 'wire', 'copy', 'sequel', 'other'].flatMap((id, rank) => new Array(5 - rank).fill(id));

async function listed(controls, { settings, articles, vectors = VECTORS, reads = READS } = {}) {
  const context = contextAfter(reads, { settings, articles });
  const ranker = await createRanker('popular', { settings: context.settings, content: contentOf(vectors) });
  const { items } = recommend(listQuery(context, ['story']), ranker, { count: 3, ...controls })();
  return items.map(({ article }) => article.id).join(' ');
}

test.each([{}, { count: 9 }, { maxPerCategory: 2 }, { count: 9, maxPerCategory: 2 }])(
  'with %j, a list keeps a follow-up, and no copy of the current article or of another item',
  async (controls) => expect(await listed(controls)).toBe('wire sequel other'),
);

test.each([
  ['Rates rise ', 'wire sequel other'],
  ['Σεισμός στην Κρήτη', 'repost wire sequel'],
])('with the same vector as "rates rise", an article titled %j gives the list %s', async (title, list) => {
  const titles = { story: 'rates rise', repost: title, wire: 'Storm hits coast', copy: 'Coast hit by storm' };
  expect(await listed({}, { articles: Object.entries(titles).map(([id, title]) => ({ id, title })) })).toBe(list);
});

test('a setting lets copies in', async () =>
  expect(await listed({}, { settings: { retrieval: { duplicateCosine: 1 } } })).toBe('repost wire copy'));

test('where all articles are close together, only a far closer one is a copy', async () => {
  const random = new Random(1);
  const crowd = Array.from({ length: 50 }, (_, i) => ({
    id: `crowd${i}`,
    vector: [20, ...at(2 * random.uniform() - 1), i / 50],
  }));
  const vectors = {
    story: [1, 0, 0, 0],
    repost: [1, 0, 0, 0],
    ...Object.fromEntries(crowd.map(({ id, vector }) => [id, vector])),
  };
  const reads = ['repost', 'repost', 'repost', 'crowd0', 'crowd0', ...ids(crowd)];
  expect(await listed({ count: 1 }, { vectors, reads })).toBe('crowd0');
});

test('the live protocol scores the list without its copies', async () => {
  const clicks = [...READS.map((id, i) => click(i, `s${i}`, id)), click(30, 's', 'story'), click(31, 's', 'sequel')];
  const settings = { replay: { protocols: ['live'], liveSample: 1, warmupHours: 0 } };
  const { outcomes } = await run([{ start: START, clicks }], ['popular'], { settings, content: contentOf(VECTORS) });
  expect(outcomes).toMatchObject([{ rank: 2, top: ['wire', 'sequel', 'other'] }]);
});

test('many exact copies count as one', async () => {
  const copies = Array.from({ length: 12 }, (_, i) => `copy${i}`);
  const vectors = { ...VECTORS, ...Object.fromEntries(copies.map((id) => [id, VECTORS.story])) };
  expect(await listed({ count: 9 }, { vectors, reads: [...READS, ...copies] })).toBe('wire sequel other');
});
