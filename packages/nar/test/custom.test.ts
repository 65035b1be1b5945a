import { createRanker, EmbeddingStore, listQuery } from '@nextread/nar';
import { resolveSettings } from '@nextread/shared';
import { atRandom, contextAfter, hitRate, run, syntheticHours } from './site.ts';

function rankerOf(custom, articles = []) {
  return createRanker('mine', {
    settings: resolveSettings({ customRankers: { mine: 'given' } }),
    content: EmbeddingStore.of(),
    objects: new Map([['given', { name: 'mine', ...custom }]]),
    catalogue: () => new Map(articles.map((article) => [article.id, article])),
  });
}

const context = contextAfter(['a b', 'b c', 'b']);
async function scoresOf(custom, { session = ['a'], articles } = {}) {
  const { ranker } = await rankerOf(custom, articles);
  return [...ranker.score(listQuery(context, session), [context.find('b'), context.find('c')])()];
}

test('articles carry their columns, but nothing that happened to them later', async () => {
  const score = jest.fn((query, candidates) => candidates.map(query.clicksInLastHour));
  const articles = [{ id: 'a', title: 'A', category: 'sport', body: 'Long', withdrawn: true, updatedAt: 5 }];
  expect(await scoresOf({ score }, { session: ['unknown', 'a'], articles })).toEqual([3, 1]);
  expect(score.mock.calls[0][0].session.at(-1)).toEqual({ id: 'a', title: 'A', category: 'sport' });
});

test('scores as large as timestamps stay apart', async () => {
  const score = (_, candidates) => candidates.map(({ id }) => 1.7e12 + Number(id === 'c'));
  expect(await scoresOf({ score })).toEqual([1.7e12, 1.7e12 + 1]);
});

test('only a ranker that says so is asked about an empty session', async () => {
  const score = () => [7, 7];
  const [b, c] = await scoresOf({ score }, { session: [] });
  expect(b).toBeGreaterThan(c);
  expect(await scoresOf({ score, handlesEmptySession: true }, { session: [] })).toEqual([7, 7]);
});

test.each([
  [() => [1], 'returned an array of length 1 for 2 candidates'],
  [() => undefined, 'returned undefined'],
  [(_, candidates) => candidates.map(({ id }) => (id === 'c' ? Number.NaN : 0)), 'gave NaN for article c'],
  [() => ['1', '1'], "gave '1' for article"],
  [() => [Infinity, Infinity], 'gave Infinity for article'],
  [() => Promise.reject(new Error('late')), 'returned a promise'],
  [(query) => query.missing.field, /threw TypeError.*custom\.test\.ts:\d+/],
  [(_, candidates) => candidates.reverse().map(() => 0), 'threw TypeError'],
])('a faulty ranker is named with its fault (%#)', async (score, message) => {
  await expect(scoresOf({ score })).rejects.toThrow(message);
  await expect(scoresOf({ score })).rejects.toThrow('The ranker "mine" (given)');
});

test("the candidates' order does not give the target away", async () => {
  const first = await rankerOf({ score: (_, candidates) => candidates.map((_, index) => -index) });
  const { outcomes } = await run(syntheticHours({ hours: 2, sessions: 300, next: atRandom }), [first]);
  expect(outcomes.length).toBeGreaterThan(400);
  expect(hitRate(outcomes)).toBeLessThan(0.16);
});

test("dainn learns a pattern that only the user's signal shows", async () => {
  // The next article is set by the current one and the hour, so earlier hours' transitions mislead.
  const hours = [0, 1, 2].map((hour) => {
    const next = (article) => (article + 7 * (hour + 1)) % 100;
    return syntheticHours({ hours: hour + 1, sessions: 300, next }).at(-1);
  });
  const number = ({ id }) => Number(id.slice(1));
  const values = ({ session, now }, candidates) => {
    const next = (number(session.at(-1)) + 7 * (new Date(now).getUTCHours() + 1)) % 100;
    return candidates.map((article) => 5 * Number(number(article) === next));
  };
  const hitRateWith = async (customSignals) => {
    const settings = resolveSettings({ rankers: { dainn: { signals: ['recency'], customSignals } } });
    const objects = new Map([['given', { name: 'planted', values }]]);
    const dainn = await createRanker('dainn', { settings, content: EmbeddingStore.of(), objects });
    return hitRate((await run(hours, [dainn])).outcomes);
  };
  expect(await hitRateWith(['given'])).toBeGreaterThan(0.9);
  expect(await hitRateWith([])).toBeLessThan(0.3);
});
