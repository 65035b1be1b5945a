import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY, HOUR, resolveSettings } from '@nextread/shared';
import { parse } from 'csv-parse/sync';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { answerOf } from '../../src/report/answer.ts';
import { incidentsOf } from '../../src/report/incidents.ts';
import { formatExperiment, formatResults, writeReport } from '../../src/report/index.ts';
import { articleMap } from '../../src/report/map.ts';
import { summarise } from '../../src/report/summary.ts';
import { timelineOf } from '../../src/report/timeline.ts';
import { madeUpContent, madeUpExperiment, madeUpHours, START, studyOf } from './study.ts';

async function filesOf(study) {
  const folder = join(scratchFolder(), 'new');
  await writeReport(study, folder);
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  return { summary: JSON.parse(read('summary.json')), csv: read('hourly.csv') };
}

test('hourly.csv adds up to summary.json, and leaves an hour without predictions blank', async () => {
  const { summary, csv } = await filesOf(
    studyOf(madeUpHours({ hours: 12, predictionsAt: (hour) => (hour === 8 ? 0 : 50 * hour) })),
  );
  const rows = parse(csv, { columns: true });
  expect(rows).toHaveLength(6 * 4 * 3);
  expect(rows.find((row) => row.hour === '8')).toMatchObject({ predictions: '0', 'hr@5': '', novelty: '' });
  expect(summary.results).toHaveLength(4 * 3);
  for (const { ranker, protocol, predictions, metrics } of summary.results) {
    const own = rows.filter((row) => row.ranker === ranker && row.protocol === protocol);
    expect(predictions).toBe(50 * (6 + 7 + 9 + 10 + 11));
    for (const name of ['hr@5', 'mrr@5', 'hr@10', 'mrr@10']) {
      expect(own.reduce((sum, row) => sum + row[name] * row.predictions, 0) / predictions).toBeCloseTo(
        metrics[name],
        5,
      );
    }
  }
});

test('a slower rerun changes nothing but the seconds', async () => {
  const slower = madeUpHours();
  for (const record of slower.flatMap((hour) => hour.rankers)) record.seconds *= 2;
  const [first, second] = [await filesOf(studyOf(madeUpHours())), await filesOf(studyOf(slower))];
  expect([first.summary.seconds.dainn, second.summary.seconds.dainn]).toEqual([48, 96]);
  expect({ ...second.summary, seconds: null }).toEqual({ ...first.summary, seconds: null });
  expect(second.csv).toBe(first.csv);
});

test('a name that a spreadsheet would run stays text', async () => {
  const { csv } = await filesOf(studyOf(madeUpHours({ hours: 7, rankers: ['=SUM(1,2)'] })));
  expect(parse(csv, { columns: true })[0].ranker).toBe("'=SUM(1,2)");
});

test('the terminal table', () => {
  const hours = madeUpHours({ hours: 5, warmup: 0, rankers: ['item-knn', 'dainn'], protocols: ['live'] });
  for (const { results } of hours) {
    results[0].slices.all = { predictions: 1000, hits: [0, 400] };
    results[1].slices.all = { predictions: 1000, hits: [500] };
  }
  expect(formatResults(summarise(studyOf(hours))).split('\n')).toEqual([
    'live: 5,000 predictions in 5 hours',
    '  ranker     HR@5  MRR@5  median HR@5  median MRR@5  HR@5 margin (95% interval)',
    '  dainn     0.500  0.500        0.500         0.500  +0.100 (+0.100 to +0.100)',
    '  item-knn  0.400  0.200        0.400         0.200  best baseline',
  ]);
});

test('the terminal compares a variant with the ranker that it varies', () => {
  const hours = madeUpHours({ hours: 5, warmup: 0, rankers: ['dainn', 'small'], protocols: ['live'] });
  for (const { results } of hours)
    for (const [i, hits] of [500, 450].entries()) results[i].slices.all = { predictions: 1000, hits: [hits] };
  const settings = resolveSettings({ variants: { small: { ranker: 'dainn' } } });
  expect(formatResults(summarise(studyOf(hours, { settings })))).toContain(
    'small against dainn: HR@5 -0.050 (-0.050 to -0.050)',
  );
});

test.each([
  [
    {},
    /all live articles, dainn .* more often than "most read" \(recently-popular\), which is unlikely to be chance .* strongest baseline \(sequential-rules\)/,
  ],
  [
    { rankers: ['dainn', 'most-read', 'recently-popular'] },
    /than "most read", the strongest baseline \(most-read\)[^"]*$/,
  ],
  [{ rankers: ['popular', 'dainn'] }, /less often than the strongest baseline \(popular\)/],
  [{ rankers: ['dainn'] }, /No baseline/],
  [{ rankers: ['item-knn', 'popular'] }, /item-knn has .* strongest other baseline \(popular\)/],
  [{ protocols: ['sampled'] }, /Out of 51 candidates.*\(live\) were not scored/],
  [{ hours: 11, predictionsAt: () => 3 }, /could be chance/],
  [{ hours: 7 }, /It takes 5 scored hours/],
  [{ hours: 0 }, /No hour of clicks has been processed yet/],
  [{ hours: 3 }, /no figures .* warm-up/],
  [{ predictionsAt: () => 0 }, /No session had a second click/],
])('the answer for %j', (options, words) => {
  const study = studyOf(madeUpHours(options));
  const { title, sentence, comparisons } = answerOf(study, summarise(study));
  expect([title, sentence, ...comparisons.map((comparison) => comparison.sentence)].join(' ')).toMatch(words);
});

test('the answer is about the ranker that serves, and its margin over "most read" is that of the pooled hits', () => {
  const study = studyOf(madeUpHours(), { serving: 'item-knn' });
  const summary = summarise(study);
  const hitRate = (name) =>
    summary.results.find((one) => one.ranker === name && one.protocol === 'live').metrics['hr@5'];
  const { result, comparisons } = answerOf(study, summary);
  expect(result).toMatchObject({ ranker: 'item-knn', protocol: 'live' });
  expect(comparisons[0].margin.relative).toBeCloseTo(hitRate('item-knn') / hitRate('recently-popular') - 1, 9);
});

test("the terminal gives the experiment's verdicts", () => {
  expect(formatExperiment(summarise(studyOf([], { experiment: madeUpExperiment() })))).toEqual([
    '',
    'dainn against most-read, running since 3 Mar 2025, 00:00 UTC',
    expect.stringMatching(/^ {2}article: Readers click more with dainn\. Click-through is \+50\.0% against most-read/),
    expect.stringMatching(/^ {2}home: No winner yet.* \+10\.0% .* roughly \d+ more days\.$/),
  ]);
});

describe('the timeline', () => {
  test('runs on across skipped hours, and breaks at a due hour with no clicks or no predictions', () => {
    const hours = madeUpHours({ hours: 31, every: 5, predictionsAt: (hour) => (hour === 15 ? 0 : 500) });
    const { scored, accuracy, clicksPerHour } = timelineOf(hours.filter(({ hour }) => hour !== 25));
    expect(scored.map((start) => (start - START) / HOUR)).toEqual([10, 15, 20, 25, 30]);
    expect(accuracy[0].values['hr@5'].map((value) => value !== null)).toEqual([true, false, true, false, true]);
    expect(clicksPerHour.slice(24, 27)).toEqual([1001, 0, 1001]);
  });

  test('pools a sparse log, and loses no prediction', () => {
    const options = { hours: 9000, warmup: 0, rankers: ['dainn'], protocols: ['sampled'], predictionsAt: () => 8 };
    const { step, accuracy } = timelineOf(madeUpHours(options).filter(({ hour }) => hour % 3 === 0));
    expect(step).toBe(7 * DAY);
    expect(accuracy[0].predictions.reduce((a, b) => a + b)).toBe(3000 * 8);
  });

  test('is neither stretched nor skewed by stray clicks', () => {
    const hours = madeUpHours({ hours: 200, predictionsAt: (hour) => (hour < 48 ? 20_000 : 1) });
    const { step, starts, leftOff, accuracy } = timelineOf(hours);
    expect([step, starts.length, leftOff]).toEqual([HOUR, 48, { hours: 152, clicks: 3 * 152 }]);
    expect(accuracy[0].spread['hr@5']).toEqual(new Array(5).fill(expect.closeTo(0.78, 1)));
  });
});

test('consecutive hours with one cause are one incident', () => {
  const hours = madeUpHours({ hours: 6 });
  for (const hour of [1, 2, 4]) hours[hour].rankers[0].pinned = true;
  hours[2].rankers[0].verdict = 'refused-worse';
  expect(
    incidentsOf(hours).latest.map(({ cause, from, to }) => [cause, (from - START) / HOUR, (to - START) / HOUR]),
  ).toEqual([
    ['rolled-back', 1, 3],
    ['refused-worse', 2, 3],
    ['rolled-back', 4, 5],
  ]);
});

test('the map keeps similar articles together', () => {
  const { points } = articleMap(studyOf([], madeUpContent(200)));
  const neighbourAgrees = (point) => {
    const distance = ({ x, y }) => Math.hypot(x - point.x, y - point.y);
    return points.toSorted((a, b) => distance(a) - distance(b))[1].category === point.category;
  };
  expect(points.filter(neighbourAgrees).length).toBeGreaterThan(190);
  expect(articleMap(studyOf([], madeUpContent(5)))).toBeNull();
});
