import { Content, LiveArticle } from '@nextread/nar';
import { embeddingTable } from '@nextread/shared/arrow';
import { ids } from './site.ts';

test("an article's neighbours follow vectors that are added or replaced", () => {
  const [a, ...others] = ['a', 'b', 'c'].map((id) => new LiveArticle(id));
  const content = Content.of(embeddingTable(['a', 'b'], Float32Array.of(1, 0, 1, 1), 2));
  const nearestAfter = (id, ...vector) => {
    content.add(embeddingTable([id], Float32Array.from(vector), 2));
    return ids(content.nearest(a, others));
  };
  expect(ids(content.nearest(a, others))).toEqual(['b']);
  expect(nearestAfter('c', 1, 0)).toEqual(['c', 'b']);
  expect(nearestAfter('a', 0, 1)).toEqual(['b', 'c']);
});
