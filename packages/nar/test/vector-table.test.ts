import { createRanker, LiveContext, processHour } from '@nextread/nar';
import { HOUR, keyOf } from '@nextread/shared';
import { run, START, syntheticHours, withinTens } from './site.ts';

test('when training starts again from the weights that serve, a full table still drops its oldest vectors', async () => {
  const hours = syntheticHours({ hours: 4, sessions: 300, next: withinTens });
  const given = {
    rankers: { 'bpr-mf': { size: 8, batch: 16, maxVectors: 120 } },
    context: { clickedHours: 1, recentClicks: 1 },
    gate: { share: 0 },
  };
  const { rankers, settings } = await run(hours.slice(0, 3), ['bpr-mf'], { settings: given });
  const [{ ranker, content }] = rankers;
  const next = await createRanker('bpr-mf', {
    settings,
    content,
    saved: { serving: ranker.learner.save().serving },
  });
  const clicks = hours[3].clicks.map((each) => ({
    ...each,
    time: each.time + 5 * HOUR,
    articleId: `new-${each.articleId}`,
  }));
  // In the old context, the old articles would be drawn as negatives, and so stay in use.
  const context = new LiveContext(settings);
  processHour(context, { start: START + 8 * HOUR, number: 8, clicks, articles: [] }, { scored: [next] });

  const { keys } = next.ranker.learner.save().serving.articleVectors;
  expect(clicks.filter(({ articleId }) => !keys.includes(keyOf(articleId))).length).toBe(0);
});

test.each([0, 1])('a cap of %d article vectors leaves the vectors of contexts alone', async (maxVectors) => {
  const hours = syntheticHours({ hours: 2, sessions: 100, next: withinTens });
  const traitsUnder = async (dainn) => {
    const { rankers } = await run(hours, ['dainn'], { settings: { rankers: { dainn } } });
    return [...rankers[0].ranker.learner.save().serving.featureVectors.keys];
  };
  const kept = await traitsUnder({ maxVectors });
  expect(kept.length).toBeGreaterThan(2);
  expect(kept).toEqual(await traitsUnder({}));
});
