import { addEvidence, createRanker, isClearlyWorse, listQuery, NO_EVIDENCE, processHour } from '@nextread/nar';
import { resolveSettings } from '@nextread/shared';
import { decodeSnapshot, encodeSnapshot } from '@nextread/shared/arrow';
import { decide } from '../src/training/gate.ts';
import { run, syntheticHours, withinTens } from './site.ts';

const dainn = { size: 16, units: 16, batch: 64, learningRate: 0.01 };
const BROKEN = { learningRate: 0.5, vectorRate: 5, weightDecay: 1e6, averaging: 0 };

describe('on a busy site', () => {
  const hours = syntheticHours({ hours: 4, sessions: 600, next: withinTens });

  test.each([
    [{}, 0.2, 'accepted'],
    [BROKEN, 0.2, 'refused-worse'],
    [BROKEN, 0.01, 'refused-worse'],
    [{ learningRate: 1e38 }, 0.2, 'refused-not-finite'],
  ])('an hour trained with %j and a holdout of %d is %s', async (change, share, verdict) => {
    const given = { gate: { share }, rankers: { dainn } };
    const { context, rankers } = await run(hours.slice(0, 3), ['dainn'], { settings: given });
    const [{ ranker, content }] = rankers;
    const settings = resolveSettings(given, { rankers: { dainn: { ...change, averaging: 0 } } });
    const next = await createRanker('dainn', { settings, content, saved: ranker.learner.save() });
    const { record } = processHour(context, { ...hours[3], number: 3, articles: [] }, { scored: [next] });

    const scores = (of) => [...of.score(listQuery(context, ['a1']), context.pool.articles)()].join();
    expect(record.rankers[0].verdict).toBe(verdict);
    expect(scores(next.ranker) === scores(ranker)).toBe(verdict !== 'accepted');
  });
});

describe('on a site with 16 predictions an hour', () => {
  const hours = syntheticHours({ hours: 95, sessions: 8, next: withinTens });
  const isBroken = (hour) => hour >= 60 && hour < 80;

  /** Trains with broken settings for a while. The model is saved and loaded where `reloads` says, and where they change. */
  async function history(reloads) {
    const { context, rankers } = await run([], ['dainn'], { settings: { rankers: { dainn } } });
    let [model] = rankers;
    const results = [];
    for (const [number, hour] of hours.entries()) {
      if (reloads(number) || isBroken(number) !== isBroken(number - 1)) {
        const settings = resolveSettings({ rankers: { dainn: { ...dainn, ...(isBroken(number) && BROKEN) } } });
        const saved = decodeSnapshot(encodeSnapshot(model.ranker.learner.save()).toUint8Array(true));
        model = await createRanker('dainn', { settings, content: model.content, saved });
      }
      const { trainings } = processHour(context, { ...hour, number, articles: [] }, { scored: [], trained: [model] });
      results.push(trainings.get(model));
    }
    return results;
  }

  let trainings;
  beforeAll(async () => {
    trainings = await history(() => false);
  });
  const verdicts = (from, to) => [...new Set(trainings.slice(from, to).map(({ verdict }) => verdict))];
  function meanLogRank(from, to) {
    const ranks = trainings.slice(from, to).flatMap(({ logRanks }) => logRanks);
    return ranks.reduce((sum, rank) => sum + rank) / ranks.length;
  }

  test('sound weights are never refused', () => expect(verdicts(2, 60)).toEqual(['accepted']));

  test('the last good weights come back, and serve for as long as training is broken', () => {
    expect(meanLogRank(61, 63)).toBeGreaterThan(meanLogRank(50, 60) + 1);
    expect(verdicts(70, 80)).toEqual(['refused-worse']);
    expect(meanLogRank(70, 80)).toBeLessThan(meanLogRank(50, 60) + 0.3);
  });

  test('new weights serve again once training is mended', () => expect(verdicts(92, 95)).toEqual(['accepted']));

  test('one run and many give the same result', async () =>
    expect(await history((hour) => hour > 55)).toEqual(trainings));
});

test.each([
  ['sound', {}, 'accepted'],
  ['diverging', { learningRate: 1e38 }, 'refused-not-finite'],
])('with %s training, a replay that overlaps its hours equals one that waits for each', async (_, change, verdict) => {
  const hours = syntheticHours({ hours: 6, sessions: 40, next: withinTens });
  const settings = { replay: { every: 2 }, rankers: { dainn: { ...dainn, ...change } } };
  const { records } = await run(hours, ['dainn'], { settings });
  const { context, rankers: scored } = await run([], ['dainn'], { settings });
  const inTurn = hours.map(
    (hour, number) => processHour(context, { ...hour, number, articles: [] }, { scored }).record,
  );
  const figures = ({ results, rankers: [{ loss, verdict }] }) => ({ results, loss, verdict });
  expect(records.map(figures)).toEqual(inTurn.map(figures));
  expect(records.map(figures)).toContainEqual(expect.objectContaining({ verdict }));
});

const { gate } = resolveSettings();

test('a difference must be both sure and large, on enough predictions', () => {
  const worseBy = (count, change) => {
    const losses = Array.from({ length: count }, (_, i) => change(i));
    return isClearlyWorse(addEvidence(NO_EVIDENCE, losses, new Array(count).fill(0)), gate);
  };
  const noisy = (i) => (i % 2 ? 5.5 : -4.5);
  expect(worseBy(100, () => 0.5)).toBe(true);
  expect([worseBy(100, () => 0.05), worseBy(100, noisy), worseBy(10, () => 5)]).toEqual([false, false, false]);
});

test('weights that lose a little never become the last good ones', () => {
  const movesAfter = (loss) => {
    const [latest, good] = [1 + loss, 1].map((rank) => new Array(60).fill(rank));
    return decide({ phase: 'trusted', evidence: NO_EVIDENCE }, true, { serving: latest, latest, good }, gate).moves;
  };
  expect([movesAfter(0.05).good, movesAfter(-0.05).good]).toEqual([undefined, 'nextGood']);
});
