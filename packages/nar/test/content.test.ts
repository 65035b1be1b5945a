import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EmbeddingStore, LiveArticle } from '@nextread/nar';
import { HOUR, keyOf, Random } from '@nextread/shared';
import { embeddingTable } from '@nextread/shared/arrow';
import { neighboursOf } from '../src/context/neighbours.ts';
import { EXACT_VECTORS } from '../src/context/vector-search.ts';
import { contextAfter, ids, START } from './site.ts';

test("an article's neighbours follow vectors that are added or replaced", () => {
  const context = contextAfter(['a b c']);
  const content = EmbeddingStore.of(embeddingTable(['a', 'b'], Float32Array.of(1, 0, 1, 1), 2));
  const nearest = () => ids(neighboursOf(context.find('a'), content, context));
  const nearestAfter = (id, ...vector) => {
    content.add(embeddingTable([id], Float32Array.from(vector), 2));
    return nearest();
  };
  expect(nearest()).toEqual(['b']);
  expect(nearestAfter('c', 1, 0)).toEqual(['c', 'b']);
  expect(nearestAfter('a', 0, 1)).toEqual(['b', 'c']);
});

test('neighbours come from the archive, past any number that may not be listed, and never from the mere known', () => {
  const embargoed = Array.from({ length: 300 }, (_, i) => ({ id: `soon${i}`, publishedAt: START + HOUR }));
  const archive = [...embargoed, { id: 'old' }, { id: 'older' }];
  const context = contextAfter(['a'], { articles: [{ id: 'described' }] });
  context.setArchive(archive);
  const vectors = Float32Array.of(1, 0, 1, 0, ...archive.flatMap((_, i) => [300, i]));
  const content = EmbeddingStore.of(embeddingTable(['a', 'described', ...ids(archive)], vectors, 2));
  expect(ids(neighboursOf(context.find('a'), content, context))).toEqual(['old', 'older']);
  context.describe([{ id: 'old', withdrawn: true }]);
  expect(ids(neighboursOf(context.find('a'), content, context))).toEqual(['older']);
});

test('among many vectors the index finds nearly the exact neighbours, also once saved, loaded and changed', async () => {
  const random = new Random(1);
  const names = Array.from({ length: EXACT_VECTORS + 1 }, (_, i) => `a${i}`);
  const values = new Float32Array(8 * names.length).map(() => random.normal());
  const [exact, built, loaded] = [1, 2, 3].map(() => EmbeddingStore.of(embeddingTable(names, values, 8)));
  const folder = mkdtempSync(join(tmpdir(), 'nextread-index-'));
  await built.search.updateIndex();
  built.search.annIndex.save(join(folder, 'index'));
  await loaded.search.loadIndex(join(folder, 'index'));
  rmSync(folder, { recursive: true });

  const found = ({ search }) =>
    names.slice(0, 20).flatMap((id) => search.nearest(keyOf(id), 20).map((key) => `${id} ${key}`));
  const truth = new Set(found(exact));
  expect(found(built).filter((pair) => truth.has(pair)).length).toBeGreaterThan(0.9 * truth.size);
  expect(found(loaded)).toEqual(found(built));

  loaded.add(embeddingTable(['a1', 'new'], Float32Array.of(...values.slice(0, 8), ...values.slice(0, 8)), 8));
  await loaded.search.updateIndex();
  expect(new Set(loaded.search.nearest(keyOf('a0'), 20).slice(0, 2))).toEqual(new Set(['a1', 'new'].map(keyOf)));
});

test('pruning keeps the vectors of the articles that the context knows or has in its archive, and no others', () => {
  const content = EmbeddingStore.of(
    embeddingTable(['gone', 'a', 'b', 'old'], Float32Array.of(1, 0, 3, 4, 0, 1, 1, 1), 2),
  );
  const context = contextAfter(['a b']);
  context.setArchive([{ id: 'old' }]);
  content.prune(context);
  expect(['gone', 'old'].map((id) => content.has(new LiveArticle(id)))).toEqual([false, true]);
  expect(content.cosine(context.find('a'), context.find('b'))).toBeCloseTo(0.8);
});
