import { createContender, isClearlyWorse, listQuery, processHour } from '@nextread/nar';
import { resolveSettings } from '@nextread/shared';
import { run, syntheticHours, withinTens } from './site.ts';

const hours = syntheticHours({ hours: 4, sessions: 600, next: withinTens });
const dainn = { size: 16, units: 16, batch: 64, learningRate: 0.01 };
const given = { gate: { share: 0.2 }, rankers: { dainn } };

test.each([
  [{}, 'accepted'],
  [{ learningRate: 0.5, weightDecay: 1e6 }, 'refused-worse'],
  [{ learningRate: 1e38 }, 'refused-not-finite'],
])('an hour trained with %j is %s', async (change, verdict) => {
  const { context, contenders } = await run(hours.slice(0, 3), ['dainn'], { settings: given });
  const [{ ranker, content }] = contenders;
  const settings = resolveSettings(given, {
    rankers: { dainn: { ...change, averaging: 0 } },
  });
  const next = await createContender('dainn', { settings, content, saved: ranker.learner.save() });
  const { record } = processHour(context, { ...hours[3], number: 3, articles: [] }, { scored: [next] });

  const scores = (of) => [...of.score(listQuery(context, ['a1']), context.pool.articles)()].join();
  expect(record.rankers[0].verdict).toBe(verdict);
  expect(scores(next.ranker) === scores(ranker)).toBe(verdict !== 'accepted');
});

test('a difference must be both sure and large, on enough predictions', () => {
  const { gate } = resolveSettings();
  const worseBy = (count, change) =>
    isClearlyWorse(
      Array.from({ length: count }, (_, i) => change(i)),
      new Array(count).fill(0),
      gate,
    );
  const noisy = (i) => (i % 2 ? 5.5 : -4.5);
  expect([worseBy(100, () => 0.5), worseBy(100, () => 0.05), worseBy(100, noisy), worseBy(10, () => 5)]).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
