import { createRanker, EmbeddingStore, listQuery } from '@nextread/nar';
import { embeddingTable } from '@nextread/shared/arrow';
import { expectClose } from '../../shared/test/close.ts';
import { contextAfter } from './site.ts';

const context = contextAfter(['a b c', 'a b', 'c a', 'd', 'd'], { settings: { context: { recentClicks: 4 } } });
const content = EmbeddingStore.of(embeddingTable(['a', 'b', 'c'], Float32Array.of(2, 0, 3, 4, 0, 1), 2));

test.each([
  ['popular', ['a'], [2, 2, 2]],
  ['recently-popular', ['a'], [0, 1, 2]],
  ['co-occurrence', ['a'], [2, 2, 0]],
  ['sequential-rules', ['a'], [2, 1 / 2, 0]],
  ['item-knn', ['a'], [2 / (Math.sqrt(3 * 2) + 20), 2 / (Math.sqrt(3 * 2) + 20), 0]],
  ['content-based', ['a'], [0.6, 0, 0]],
  // "a b c" and "c a" are like the session by 1 + ½, and "a b" by ½ and one click further back.
  ['v-sknn', ['a', 'c'], [1.5 + 0.5 / 2, 1.5 + 1.5, 0]],
])('%s after %j scores b, c and d as worked out by hand', async (name, session, expected) => {
  const { ranker } = await createRanker(name, { settings: context.settings, content });
  const candidates = ['b', 'c', 'd'].map((id) => context.find(id));
  expectClose(ranker.score(listQuery(context, session), candidates)(), expected, 5);
});
