/** Retrieval and ranking beyond the live pool. */
import { createRanker, EmbeddingStore, listQuery, recommend } from '@nextread/nar';
import { DAY, HOUR, Random } from '@nextread/shared';
import { embeddingTable } from '@nextread/shared/arrow';
import { click, contextAfter, hitRate, run, START } from './site.ts';

test.each(['dainn', 'co-occurrence'])(
  '%s is given what followed, what was read with, and what is like an old page',
  async (name) => {
    const context = contextAfter(['page next', 'before page', 'alike its-next', 'unrelated'], {
      settings: { context: { recentClicks: 1 } },
    });
    context.setArchive([{ id: 'never-read' }, { id: 'pulled', withdrawn: true }]);
    context.observe(click(30 * 24 * 60, 'today', 'news'));
    context.advance(START + 30 * DAY + HOUR);
    expect(context.pool.articles.map(({ id }) => id)).toEqual(['news']);

    const vectors = Float32Array.of(1, 0, 0, 1, 1, 0, 1, 0, 1, 1, -1, 0);
    const content = EmbeddingStore.of(embeddingTable(['page', 'alike', 'never-read', 'pulled'], vectors, 3));
    const ranker = await createRanker(name, { settings: context.settings, content });
    const { items } = recommend(listQuery(context, ['page']), ranker, { count: 20 })();
    expect(items.map(({ article }) => article.id).sort()).toEqual([
      'alike',
      'before',
      'its-next',
      'never-read',
      'news',
      'next',
    ]);
  },
);

describe('where every session opens two articles that nobody has read', () => {
  const [SESSIONS, HOURS, DIMENSION] = [150, 4, 16];
  const articles = Array.from({ length: 2 * SESSIONS * HOURS }, (_, i) => ({ id: `a${i}` }));
  const settings = {
    replay: { protocols: ['live'], liveSample: 1, warmupHours: HOURS - 1 },
    rankers: { dainn: { size: 8, units: 8, learningRate: 0.01 } },
  };
  const hours = Array.from({ length: HOURS }, (_, hour) => ({
    start: START + hour * HOUR,
    clicks: Array.from({ length: 2 * SESSIONS }, (_, i) =>
      click(60 * hour + i / 6, `${hour}-${i >> 1}`, `a${2 * SESSIONS * hour + i}`),
    ),
  }));
  /** `shared` is how much of its vector a session's second article takes from the first. */
  async function replayed(shared) {
    const random = new Random(1);
    const values = new Float32Array(articles.length * DIMENSION).map(() => random.normal());
    for (let at = 0; at < values.length; at++)
      if (Math.floor(at / DIMENSION) % 2) values[at] += shared * values[at - DIMENSION];
    const content = EmbeddingStore.of(
      embeddingTable(
        articles.map(({ id }) => id),
        values,
        DIMENSION,
      ),
    );
    return (await run(hours, ['dainn'], { articles, settings, content })).outcomes;
  }

  test('dainn finds the second by its content', async () => expect(hitRate(await replayed(1.5))).toBeGreaterThan(0.8));

  test('it cannot where the two are unrelated, though the hour was described in advance', async () =>
    expect(hitRate(await replayed(0))).toBeLessThan(0.06));
});
