/** A server runs a sweep in steps, and makes lists in between. */
import { listQuery, recommend } from '@nextread/nar';
import { EmbeddingStore } from '../src/context/embedding-store.ts';
import { createRanker } from '../src/rankers/registry.ts';
import { contextAfter, ids } from './site.ts';

/** Each of 30 articles follows `hub` once, and there is room for ten articles. */
const crowded = () =>
  contextAfter(
    Array.from({ length: 30 }, (_, index) => `hub a${index}`),
    { settings: { context: { maxArticles: 10 } } },
  );

test('lists are full at every step of a sweep, and change nothing in its outcome', async () => {
  const [context, undisturbed] = [crowded(), crowded()];
  const ranker = await createRanker('sequential-rules', { settings: context.settings, content: EmbeddingStore.of() });
  const lengths = [];
  for (const _ of context.sweep())
    lengths.push(recommend(listQuery(context, ['hub']), ranker, { count: 5 })().items.length);
  Array.from(undisturbed.sweep());

  expect(new Set(lengths)).toEqual(new Set([5]));
  expect(context.articles.size).toBe(10);
  expect(context.save()).toEqual(undisturbed.save());
});

test('an article that is described during a sweep stays', () => {
  const context = crowded();
  const steps = context.sweep();
  for (let step = 0; step < 4; step++) steps.next();
  context.describe([{ id: 'a1' }]);
  Array.from(steps);
  expect(ids([...context.articles.values()]).filter((id) => ['a1', 'a2'].includes(id))).toEqual(['a1']);
});
