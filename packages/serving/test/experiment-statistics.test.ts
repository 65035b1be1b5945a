import { Random } from '@nextread/shared';
import {
  compare,
  criticalValue,
  growthNeeded,
  isSampleRatioMismatch,
  logRateVariance,
  rateInterval,
} from '../src/experiments/statistics.ts';

const noReaders = () => ({
  readers: 0,
  answers: 0,
  clicked: 0,
  answersSquared: 0,
  clickedSquared: 0,
  answersTimesClicked: 0,
});

function add(sums, answers, clicked) {
  sums.readers++;
  sums.answers += answers;
  sums.clicked += clicked;
  sums.answersSquared += answers * answers;
  sums.clickedSquared += clicked * clicked;
  sums.answersTimesClicked += answers * clicked;
}

/** Each kind is a number of readers, with the answers and the clicks of each. */
function groupOf(...kinds) {
  const sums = noReaders();
  for (const [readers, answers, clicked] of kinds) for (let i = 0; i < readers; i++) add(sums, answers, clicked);
  return sums;
}

test('the variance is over readers, and never below that of independent answers', () => {
  // Each of 100 readers is 5 clicks off the expected 5, of 500 clicks in all.
  expect(logRateVariance(groupOf([50, 10, 10], [50, 10, 0]))).toBeCloseTo(((100 * 25) / 500 ** 2) * (100 / 99), 9);
  expect(logRateVariance(groupOf([100, 10, 5]))).toBeCloseTo(0.5 / 500, 9);
});

test('an interval spans about three standard errors at best', () => {
  expect([50, 5000, 5e6].map((readers) => criticalValue(readers).toFixed(1))).toEqual(['9.1', '3.0', '3.9']);
});

test('the lift, its interval and the verdict', () => {
  const [high, low] = [groupOf([750, 1, 1], [1750, 1, 0]), groupOf([500, 1, 1], [2000, 1, 0])];
  const margin = 3.035 * Math.sqrt(0.7 / 750 + 0.8 / 500);
  const interval = [-margin, margin].map((side) => expect.closeTo(1.5 * Math.exp(side) - 1, 3));
  expect(compare(high, low)).toEqual({ lift: { relative: expect.closeTo(0.5, 9), interval }, verdict: 'better' });
  expect(compare(low, high).verdict).toBe('worse');
  expect(compare(high, groupOf([2500, 1, 0]))).toMatchObject({ lift: { relative: null }, verdict: 'better' });
});

test.each([
  ['nobody', groupOf()],
  ['a few busy readers', groupOf([10, 400, 300])],
  ['one reader who outweighs the rest', groupOf([1, 5000, 5000], [500, 1, 0])],
])('%s decide nothing', (_, group) => {
  expect(compare(group, groupOf([100, 5, 1]))).toMatchObject({ lift: { interval: null }, verdict: 'undecided' });
  expect(rateInterval(group)).toBeNull();
});

test('the growth said to be needed decides the test, and much less does not', () => {
  const groupsAt = (scale) =>
    [220, 200].map((clicks) =>
      groupOf([Math.round(clicks * scale), 1, 1], [Math.round((1000 - clicks) * scale), 1, 0]),
    );
  const growth = growthNeeded(...groupsAt(1));
  expect([0.9, 1.01].map((share) => compare(...groupsAt(share * growth)).verdict)).toEqual(['undecided', 'better']);
});

test("the check of the groups' sizes", () => {
  expect(isSampleRatioMismatch(5050, 4950, 0.5)).toBe(false);
  expect(isSampleRatioMismatch(5400, 4600, 0.5)).toBe(true);
  expect(isSampleRatioMismatch(0, 0, 0.5)).toBe(false);
  expect(isSampleRatioMismatch(0, 1, 0.001)).toBe(false);
});

describe('a month of heavy-tailed readers, looked at daily', () => {
  const DAYS = 30;

  /** Each reader's running totals by day. Activity is Pareto with index 1.5, and readers differ in how much they click. */
  function month(readers, lift, random) {
    return Array.from({ length: readers }, () => {
      const daily = Math.min(30, 0.12 * random.uniform() ** (-1 / 1.5));
      const chance = Math.min(0.8, 0.12 * Math.exp(0.7 * random.normal())) * (1 + lift);
      const totals = new Int32Array(2 * DAYS);
      let [answers, clicked] = [0, 0];
      for (let day = 0; day < DAYS; day++) {
        for (let left = Math.floor(daily * -Math.log(random.uniform()) + random.uniform()); left > 0; left--) {
          answers++;
          if (random.uniform() < chance) clicked++;
        }
        totals[2 * day] = answers;
        totals[2 * day + 1] = clicked;
      }
      return totals;
    });
  }

  function sumsOn(day, readers) {
    const sums = noReaders();
    for (const totals of readers) if (totals[2 * day] > 0) add(sums, totals[2 * day], totals[2 * day + 1]);
    return sums;
  }

  /** The first verdict of the month that names a winner. */
  function winner(treatment, control, judge = (...groups) => compare(...groups).verdict) {
    for (let day = 0; day < DAYS; day++) {
      const verdict = judge(sumsOn(day, treatment), sumsOn(day, control));
      if (verdict !== 'undecided') return verdict;
    }
    return undefined;
  }

  /** What treating answers as independent, at a fixed 95%, would say. */
  function naive(a, b) {
    const error = Math.sqrt((1 - a.clicked / a.answers) / a.clicked + (1 - b.clicked / b.answers) / b.clicked);
    return Math.abs(Math.log(a.clicked / a.answers / (b.clicked / b.answers))) > 1.96 * error ? 'winner' : 'undecided';
  }

  test.each([0.5, 0.1])('equal groups get a winner in at most 5%% of 1,000 runs, with a control of %p', (share) => {
    const random = new Random(1, 'equal');
    const population = month(20_000, 0, random);
    const draw = (size) => Array.from({ length: size }, () => population[random.below(population.length)]);
    const runs = Array.from({ length: 1000 }, () => [draw(2000 * (1 - share)), draw(2000 * share)]);
    expect(runs.filter((groups) => winner(...groups)).length).toBeLessThanOrEqual(50);
    expect(runs.slice(0, 100).filter((groups) => winner(...groups, naive)).length).toBeGreaterThan(50);
  });

  test('a planted lift of 10% is found', () => {
    const random = new Random(1, 'lift');
    const verdicts = Array.from({ length: 5 }, () => winner(month(50_000, 0.1, random), month(50_000, 0, random)));
    expect(verdicts).toEqual(new Array(5).fill('better'));
  });
});
