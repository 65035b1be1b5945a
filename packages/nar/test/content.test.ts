import { EmbeddingStore, LiveArticle } from '@nextread/nar';
import { embeddingTable } from '@nextread/shared/arrow';
import { contextAfter, ids } from './site.ts';

test("an article's neighbours follow vectors that are added or replaced", () => {
  const [a, ...others] = ['a', 'b', 'c'].map((id) => new LiveArticle(id));
  const content = EmbeddingStore.of(embeddingTable(['a', 'b'], Float32Array.of(1, 0, 1, 1), 2));
  const nearestAfter = (id, ...vector) => {
    content.add(embeddingTable([id], Float32Array.from(vector), 2));
    return ids(content.nearest(a, others));
  };
  expect(ids(content.nearest(a, others))).toEqual(['b']);
  expect(nearestAfter('c', 1, 0)).toEqual(['c', 'b']);
  expect(nearestAfter('a', 0, 1)).toEqual(['b', 'c']);
});

test('pruning keeps the vectors of the articles that the context knows, and no others', () => {
  const content = EmbeddingStore.of(embeddingTable(['gone', 'a', 'b'], Float32Array.of(1, 0, 3, 4, 0, 1), 2));
  const context = contextAfter(['a b']);
  content.prune(context);
  expect(content.has(new LiveArticle('gone'))).toBe(false);
  expect(content.cosine(context.find('a'), context.find('b'))).toBeCloseTo(0.8);
});
