/** Weights are read only as they were meant. */
import { createRanker, EmbeddingStore, listQuery, processHour } from '@nextread/nar';
import { resolveSettings } from '@nextread/shared';
import { expectClose } from '../../shared/test/close.ts';
import { alignSignals } from '../src/training/align-signals.ts';
import { releasedSignalNames } from '../src/training/released-signals.ts';
import { SIGNAL_AXES } from '../src/training/signal-scores.ts';
import { run, syntheticHours, withinTens } from './site.ts';

const hours = syntheticHours({ hours: 3, sessions: 150, next: withinTens });
const dainn = { size: 8, units: 8, hidden: [8], signals: ['recency', 'transitions'] };
const settingsWith = (change) => resolveSettings({ rankers: { dainn: { ...dainn, ...change } } });

async function trained() {
  const { context, rankers } = await run(hours.slice(0, 2), ['dainn'], { settings: { rankers: { dainn } } });
  const [original] = rankers;
  const saved = original.ranker.learner.save();
  return {
    saved,
    original,
    scores: ({ ranker }) => [...ranker.score(listQuery(context, ['a1', 'a2'], 'u1'), context.pool.articles)()],
    load: (change, more) =>
      createRanker('dainn', { settings: settingsWith(change), content: EmbeddingStore.of(), saved, ...more }),
    trainOn: (model) =>
      processHour(context, { ...hours[2], number: 2, articles: [] }, { scored: [], trained: [model] }),
  };
}

const RESHAPING = [
  [{ attention: false }, 'attention was true and is now false'],
  [{ longTermInterest: false, publicBehaviour: true }, 'publicBehaviour was false'],
  [{ contextTransform: 'sigmoid' }, 'contextTransform'],
  [{ gamma: 9 }, 'gamma was 3 and is now 9'],
  [{ interestDays: 1 }, 'interestDays'],
  [{ units: 9 }, 'units'],
  [{ signals: ['transitions'] }, 'such as recency.age'],
];

test.each(RESHAPING)('under %j they serve as they were trained, and refuse to train on', async (change, reason) => {
  const { original, scores, load } = await trained();
  expectClose(scores(await load(change, { frozen: true })), scores(original));
  await expect(load(change)).rejects.toThrow(reason);
});

test('they are refused on another vector space, and by another network', async () => {
  const { load, saved } = await trained();
  await expect(load({}, { space: 'other', frozen: true })).rejects.toThrow('the vector space was null');
  const settings = resolveSettings();
  await expect(createRanker('narm', { settings, content: EmbeddingStore.of(), saved })).rejects.toThrow('"dainn"');
});

test('they follow reordered signals, and so does the optimiser', async () => {
  const results = [];
  for (const signals of [dainn.signals, dainn.signals.toReversed()]) {
    const { scores, load, trainOn } = await trained();
    const model = await load({ signals });
    const before = scores(model);
    trainOn(model);
    results.push([...before, ...scores(model)]);
  }
  expectClose(results[1], results[0], 2);
});

test('a signal that they lack starts at zero, and is learned', async () => {
  const { original, scores, load, trainOn } = await trained();
  const model = await load({ signals: ['popularity', ...dainn.signals] });
  const weightsOfNewSignal = () => [...model.ranker.learner.save().serving.weights.signals.values.subarray(0, 8)];
  expectClose(scores(model), scores(original));
  expect(weightsOfNewSignal()).toEqual(new Array(8).fill(0));
  trainOn(model);
  expect(weightsOfNewSignal().some((weight) => weight !== 0)).toBe(true);
});

test('weights with no names are read by the settings that they were trained under', async () => {
  const { scores, load, saved } = await trained();
  const { meaning } = saved.serving;
  const signals = releasedSignalNames(dainn.signals);
  const { serving } = alignSignals({ serving: saved.serving }, SIGNAL_AXES, meaning.signals, signals);
  const original = await load({}, { saved: { serving: { ...serving, meaning: { ...meaning, signals } } } });
  const unnamed = { serving: { ...serving, meaning: undefined }, settings: settingsWith({}) };
  expectClose(scores(await load({ signals: dainn.signals.toReversed() }, { saved: unnamed })), scores(original));
  expectClose(scores(await load({ attention: false }, { saved: unnamed, frozen: true })), scores(original));
  await expect(load({ attention: false }, { saved: unnamed })).rejects.toThrow('attention');
});
