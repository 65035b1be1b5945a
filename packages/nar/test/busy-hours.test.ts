import { hitRate, run, syntheticHours, withinTens } from './site.ts';

/** 1,800 clicks and 1,200 predictions in each. */
const hours = syntheticHours({ hours: 5, sessions: 600, next: withinTens });

test('a busy hour is scored on a sample of whole sessions, with the answers that they get without sampling', async () => {
  const all = await run(hours.slice(0, 2), ['co-occurrence']);
  const { outcomes } = await run(hours.slice(0, 2), ['co-occurrence'], { settings: { replay: { maxClicks: 450 } } });
  const sessions = new Set(outcomes.map(({ sessionId }) => sessionId));
  expect(outcomes.length / all.outcomes.length).toBeCloseTo(0.25, 1);
  expect(outcomes).toEqual(all.outcomes.filter(({ sessionId }) => sessions.has(sessionId)));
});

test('a network learns from a sample of a busy hour', async () => {
  const trainedOn = async (maxClicks) => {
    const { records, outcomes } = await run(hours, ['dainn'], {
      settings: { replay: { warmupHours: 4 }, rankers: { dainn: { maxClicks, units: 8, hidden: [8] } } },
    });
    return { examples: records.at(-1).rankers[0].loss.count, hitRate: hitRate(outcomes) };
  };
  const [all, third] = [await trainedOn(5000), await trainedOn(600)];
  expect(third.examples / all.examples).toBeCloseTo(1 / 3, 1);
  expect(third.hitRate).toBeGreaterThan(0.8);
});
