/** Ranking for a returning reader who has no session. */
import { createRanker, EmbeddingStore, listQuery, recommend } from '@nextread/nar';
import { HOUR, Random } from '@nextread/shared';
import { currentClick } from '../src/context/query.ts';
import { click, contextAfter, hitRate, run, START } from './site.ts';

const replay = { protocols: ['first-click'], liveSample: 1, warmupHours: 0 };
const visit = (minute, userId, id) => click(minute, `${userId}@${minute}`, id, { userId });

test("it scores a returning reader's first click, without their earlier reads, and before that click counts", async () => {
  const clicks = [
    ...['a', 'a', 'a', 'b', 'b', 'c'].map((id, minute) => visit(minute, `new${minute}`, id)),
    visit(10, 'new0', 'c'),
    { ...visit(10, 'new0', 'd'), time: START + 11 * 60_000 },
    visit(12, 'new1', 'a'),
    visit(13, 'new3', 'unseen'),
  ];
  const { outcomes, records } = await run([{ start: START, clicks }], ['popular'], { settings: { replay } });
  expect(outcomes).toMatchObject([
    { position: 0, target: 'c', rank: 2, top: ['b', 'c'] },
    { position: 0, target: 'unseen', rank: null, top: ['a', 'c', 'd'] },
  ]);
  expect(records[0].results[0].recall).toEqual({ total: 1, count: 2 });
});

test('the referrer, which tells how the reader found the target, is not known', () => {
  const context = contextAfter(['a']);
  const featuresOf = (session, referrer) =>
    currentClick(listQuery(context, session, 'u', { device: 'phone', referrer })).features;
  expect(featuresOf([], 'search')).toEqual(featuresOf([], 'social'));
  expect(featuresOf(['a'], 'search')).not.toEqual(featuresOf(['a'], 'social'));
});

test('a reader with a history gets the model, and a stranger what is trending', async () => {
  const context = contextAfter(['a b', 'c']);
  context.observe(visit(9, 'u', 'a'));
  const dainn = await createRanker('dainn', { settings: context.settings, content: EmbeddingStore.of() });
  const sourceFor = (userId) => recommend(listQuery(context, [], userId), dainn, { count: 2 })().source;
  expect(['u', 'stranger', undefined].map(sourceFor)).toEqual(['model', 'trending', 'trending']);
});

describe('on visits of one click to 100 articles in ten sections', () => {
  const articles = Array.from({ length: 100 }, (_, i) => ({ id: `a${i}`, category: `section${i % 10}` }));
  const settings = {
    replay: { ...replay, warmupHours: 3 },
    rankers: { dainn: { size: 8, units: 8, learningRate: 0.01 } },
  };
  async function hitRates(choose) {
    const random = new Random(1);
    const hours = Array.from({ length: 5 }, (_, hour) => ({
      start: START + hour * HOUR,
      clicks: Array.from({ length: 500 }, (_, reader) =>
        visit(60 * hour + reader / 10, `u${reader}`, `a${choose(reader, random)}`),
      ),
    }));
    const { outcomes } = await run(hours, ['dainn', 'popular'], { articles, settings });
    return ['dainn', 'popular'].map((name) => hitRate(outcomes.filter(({ ranker }) => ranker === name)));
  }

  test("dainn finds each reader's one section, and popularity does not", async () => {
    // About seven of a section's articles are still unread, so five slots can reach about 0.7.
    const [dainn, popular] = await hitRates((reader, random) => (reader % 10) + 10 * random.below(10));
    expect(dainn).toBeGreaterThan(0.6);
    expect(popular).toBeLessThan(0.1);
  });

  test('both earn chance on uniformly random clicks', async () => {
    for (const rate of await hitRates((_, random) => random.below(100)))
      expect(Math.abs(rate - 5 / 97)).toBeLessThan(0.025);
  });
});
