import { Embedder, trainAcr } from '@nextread/acr';
import { createRanker, EmbeddingStore, listQuery } from '@nextread/nar';
import { resolveSettings } from '@nextread/shared';
import { embeddingRows } from '@nextread/shared/arrow';
import { run, syntheticHours, withinTens } from '../../packages/nar/test/site.ts';
import { ParallelEmbedder } from '../src/networks/embedder.ts';
import { networkThread, threadHost } from '../src/networks/thread.ts';
import { simulateNewsroom } from '../src/simulator/index.ts';

process.env.NEXTREAD_THREADS = '2';

// Small batches, so that many more requests are made than may be under way at once.
const small = { size: 16, units: 16, batch: 16 };
const given = { rankers: { dainn: small, narm: small }, gate: { share: 0.2 } };
const onThread = (name) =>
  createRanker(name, { settings: resolveSettings(given), content: EmbeddingStore.of(), host: threadHost });

test('networks on threads of their own rank and train exactly as they do on this one', async () => {
  const hours = syntheticHours({ hours: 3, sessions: 350, next: withinTens });
  const here = await run(hours, ['dainn', 'narm'], { settings: given });
  const there = await run(hours, [await onThread('dainn'), await onThread('narm')], { settings: given });
  const saved = ({ rankers }) => rankers.map(({ ranker }) => ranker.learner.save());
  expect(there.outcomes.length).toBeGreaterThan(2500);
  expect(there.outcomes).toEqual(here.outcomes);
  expect(saved(there)).toEqual(saved(here));

  // Both threads are in TensorFlow at once here, each with tensors of its own.
  const [mine, theirs] = [here, there].map(({ rankers }) => rankers[0].ranker);
  for (let article = 0; article < 100; article++) {
    const question = [listQuery(here.context, [`a${article}`]), here.context.pool.articles];
    const later = theirs.score(...question);
    theirs.flush();
    expect(mine.score(...question)()).toEqual(later());
  }
});

const settings = resolveSettings({
  acr: { epochs: 1, dimension: 16, wordDimension: 16, filters: 8, maxArticles: 100 },
});
const articles = [...simulateNewsroom({ hours: 0, archive: 1601, bodyWords: 20 }).articles()];

let model;
beforeAll(async () => {
  ({ model } = await trainAcr(articles, settings));
});

test('a large batch that three threads embed gets the vectors that one would give', async () => {
  const shared = [...embeddingRows(await new ParallelEmbedder(model).embed(articles))];
  expect(shared).toHaveLength(articles.length);
  expect(shared).toEqual([...embeddingRows(new Embedder(model).embed(articles))]);
});

test('a call that fails throws for its caller alone', async () => {
  const embedder = (await networkThread()).open('Embedder', model);
  const [bad, good] = [embedder.call('vectorsOf', null), embedder.call('vectorsOf', articles.slice(0, 2))];
  expect(good()).toHaveLength(2 * 16);
  expect(bad).toThrow('null');
});
