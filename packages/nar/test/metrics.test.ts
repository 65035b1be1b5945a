import { HOUR, Random } from '@nextread/shared';
import { pairedBootstrap } from '../src/evaluation/metrics/bootstrap.ts';
import { chanceOf, metricOf } from '../src/evaluation/metrics/ranking.ts';
import { proportionInterval, quantiles } from '../src/evaluation/metrics/statistics.ts';
import { summariseResults } from '../src/evaluation/metrics/summary.ts';

describe('ranking metrics', () => {
  // Four predictions: ranks 1, 3 and 7, and a miss.
  const counts = { predictions: 4, hits: [1, 0, 1, 0, 0, 0, 1] };

  test.each([
    ['hr@5', 2 / 4],
    ['hr@10', 3 / 4],
    ['recall@20', 3 / 4],
    ['mrr@5', (1 + 1 / 3) / 4],
    ['mrr@10', (1 + 1 / 3 + 1 / 7) / 4],
    ['ndcg@5', (1 + 1 / 2) / 4],
    ['ndcg@10', (1 + 1 / 2 + 1 / 3) / 4],
    ['precision@5', 0.1],
    ['f1@5', (2 * 0.1 * 0.5) / (0.1 + 0.5)],
  ])('%s', (name, expected) => expect(metricOf(counts, name)).toBeCloseTo(expected, 12));

  test('no predictions give no figure, and all misses give 0', () => {
    expect(metricOf({ predictions: 0, hits: [] }, 'hr@5')).toBeNull();
    expect(metricOf({ predictions: 3, hits: [] }, 'hr@5')).toBe(0);
  });

  test('chance', () => {
    expect(chanceOf(51, 'hr@5')).toBe(5 / 51);
    expect(chanceOf(2, 'mrr@5')).toBe(0.75);
  });
});

test('quantiles interpolate, and skip missing values', () => {
  expect(quantiles([10, null, 2, 1, 4], [0, 0.5, 0.75, 1])).toEqual([1, 3, 5.5, 10]);
  expect(quantiles([null], [0.5])).toBeNull();
});

test("Wilson's interval", () => {
  expect(proportionInterval(50, 100)).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
  expect(proportionInterval(0, 10)).toEqual([expect.closeTo(0, 9), expect.closeTo(0.2775, 4)]);
  expect(proportionInterval(0, 0)).toBeNull();
});

describe('the paired bootstrap', () => {
  /** The hours differ widely, but the lead is 0.02 give or take 0.01. */
  const hoursOf = (length, random) =>
    Array.from({ length }, () => {
      const baseline = 0.2 + 0.6 * random.uniform();
      return { predictions: 100, baseline, ranker: baseline + 0.02 + 0.01 * random.normal() };
    });

  test('covers the true lead about 95 times in 100', () => {
    const intervals = Array.from(
      { length: 200 },
      (_, seed) => pairedBootstrap(hoursOf(50, new Random(seed)), seed).interval,
    );
    const covering = intervals.filter(([low, high]) => low < 0.02 && 0.02 < high).length;
    expect(covering).toBeGreaterThan(180);
    expect(covering).toBeLessThan(198);
  });

  test.each([100, 2500])('is as wide as theory says over %d hours, and repeats with its seed', (length) => {
    const hours = hoursOf(length, new Random(1));
    const [low, high] = pairedBootstrap(hours, 1).interval;
    expect((high - low) / ((2 * 1.96 * 0.01) / Math.sqrt(length))).toBeCloseTo(1, 0.5);
    expect(pairedBootstrap(hours, 1).interval).toEqual([low, high]);
    expect(pairedBootstrap(hours, 2).interval).not.toEqual([low, high]);
  });

  test('gives no interval from a few hours, and no ratio to a baseline of 0', () => {
    expect(pairedBootstrap([{ predictions: 2, ranker: 0.5, baseline: 0 }], 1)).toEqual({
      hours: 1,
      difference: 0.5,
      interval: null,
      relative: null,
      relativeInterval: null,
    });
  });
});

describe('adding up hours', () => {
  const hourOf = (hour, predictions, hitsByRanker) => ({
    start: hour * HOUR,
    rankers: Object.keys(hitsByRanker).map((ranker) => ({ ranker, baseline: ranker !== 'model' })),
    results: Object.entries(hitsByRanker).map(([ranker, hits]) => ({
      ranker,
      protocol: 'sampled',
      slices: predictions > 0 ? { all: { predictions, hits }, 'reader:new': { predictions: 1, hits: [hour % 2] } } : {},
      unscored: 1,
      novelty: { total: predictions * hour, count: predictions },
    })),
  });
  const [model, broad, sharp] = summariseResults(
    [
      hourOf(0, 10, { model: [9], broad: [0, 8], sharp: [6] }),
      hourOf(1, 0, { model: [], broad: [], sharp: [] }),
      hourOf(2, 80, { model: [40], broad: [0, 32], sharp: [24] }),
      hourOf(3, 10, { model: [8] }),
    ],
    1,
  );

  test('a variant is compared with the ranker that it varies, and not with the best baseline', () => {
    const hours = [0, 1, 2, 3, 4].map((hour) =>
      hourOf(hour, 10, { best: [9], model: [hour], wide: [hour + 2], lone: [1] }),
    );
    const variants = { wide: { ranker: 'model' }, lone: { ranker: 'not-run' } };
    const [best, model, wide, lone] = summariseResults(hours, 1, variants).map(
      ({ variantMargin }) => variantMargin['hr@5'],
    );
    expect([best, model, lone]).toEqual([null, null, null]);
    const gain = expect.closeTo(0.2);
    expect(wide).toMatchObject({ over: 'model', hours: 5, difference: gain, interval: [gain, gain] });
  });

  test('means weigh predictions, medians weigh hours, and an empty hour is in neither', () => {
    expect(model).toMatchObject({ predictions: 100, hours: 3, unscored: 4, novelty: 1.9, diversity: null });
    expect([model.metrics['hr@5'], model.median['hr@5']]).toEqual([0.57, 0.8]);
    expect(Object.keys(model.slices)).toEqual(['reader:new']);
    expect(model.slices['reader:new']).toMatchObject({ predictions: 3, metrics: { 'hr@5': 1 / 3 } });
  });

  test.each([
    ['stray hours are in no median', [1000, 1000, 1000], 3, 0.6],
    ["a quiet site's hours all count", [20, 20, 20], 3, 0],
    ['one busy hour leaves the others in', [100_000], 20, 0],
  ])('%s', (_, busy, quiet, median) => {
    const hours = [
      ...busy.map((size, hour) => hourOf(hour, size, { model: [0.6 * size] })),
      ...[5, 6, 7, 8].map((hour) => hourOf(hour, quiet, { model: [] })),
    ];
    expect(summariseResults(hours, 1)[0]).toMatchObject({ hours: hours.length, median: { 'hr@5': median } });
  });

  test("a margin is over each metric's best baseline, in the hours that both were scored", () => {
    expect(model.margin).toMatchObject({
      'hr@5': { over: 'broad', hours: 2, difference: expect.closeTo(9 / 90, 9), relative: expect.closeTo(9 / 40, 9) },
      'mrr@5': { over: 'sharp', difference: expect.closeTo(19 / 90, 9) },
    });
    expect(broad.margin['hr@5']).toBeNull();
    expect(sharp.margin['hr@5'].difference).toBeCloseTo(-10 / 90, 9);
  });
});
