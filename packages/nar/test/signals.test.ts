import { EmbeddingStore, listQuery, sessionQuery } from '@nextread/nar';
import { DAY, HOUR, MINUTE, SIGNAL_FAMILIES } from '@nextread/shared';
import { embeddingTable } from '@nextread/shared/arrow';
import { combineSignals } from '../src/signals/family.ts';
import { chooseSignals } from '../src/signals/index.ts';
import { logScale } from '../src/signals/scales.ts';
import { SignalWriter } from '../src/signals/writer.ts';
import { Batch } from '../src/training/batch.ts';
import { ExampleStore } from '../src/training/examples.ts';
import { publicShares } from '../src/training/inputs.ts';
import { click, contextAfter, START } from './site.ts';

const articles = [
  { id: 'a', category: 'news' },
  { id: 'near', category: 'news', publishedAt: START - HOUR },
  { id: 'far', category: 'sport', publishedAt: START - 40 * HOUR },
];
const context = contextAfter(['a near', 'a near', 'far'], { articles });
context.observe(click(9, 'earlier', 'near', { userId: 'u' }));
const content = EmbeddingStore.of(embeddingTable(['a', 'near', 'far'], Float32Array.of(1, 0, 1, 1, 0, 1), 2));

test('the log scale is exact at powers of two, and straight between them', () => {
  expect([1, 16, 1 / 16, 3].map(logScale)).toEqual([0, 1, -1, 1.5 / 4]);
});

test.each(SIGNAL_FAMILIES)(
  'the %s family tells two candidates apart, and scores each whatever is beside it',
  (name) => {
    const family = chooseSignals([name]);
    const { perCandidate, perQuery } = family;
    const writer = new SignalWriter(perCandidate);
    const query = listQuery(context, ['a'], 'u');
    const signalsOf = (...ids) => {
      const candidates = ids.map((id) => context.find(id));
      const written = writer.begin(query, candidates, ids.length * perCandidate + perQuery);
      family.write(writer, query, content);
      return written.slice();
    };
    const values = signalsOf('near', 'far');

    expect(values.every((value) => Math.abs(value) < 6)).toBe(true);
    expect(signalsOf('far')).toEqual(values.slice(perCandidate));
    expect(values.slice(0, perCandidate)).not.toEqual(values.slice(perCandidate, 2 * perCandidate));
  },
);

test('a signal cannot be declared twice', () => {
  const twice = (declare) => [declare.candidate('x', ''), declare.query('x', '')];
  expect(() => combineSignals({ mine: twice })).toThrow('mine.x is declared twice');
});

test('every signal has the value worked out by hand', () => {
  const [phone, desk] = [
    { device: 'phone', referrer: 'search', region: 'north' },
    { device: 'desk', referrer: 'search', region: 'south' },
  ];
  const site = contextAfter([], {
    articles: [
      ...['p', 'q', 'old'].map((id) => ({ id, category: 'sport', publishedAt: START - HOUR })),
      ...['a', 'x'].map((id) => ({ id, category: 'news', publishedAt: START - 2 * HOUR })),
    ],
  });
  const read = (minute, userId, sessionId, ids, where) =>
    ids
      .split(' ')
      .map((id) => site.observe(click(minute, sessionId, id, { userId, context: where })))
      .at(-1);
  // At minute 0: three other readers, and our reader's earlier visit. Ours comes back, and is on "a" at minute 60.
  read(0, 'one', 's1', 'p q a x', phone);
  read(0, 'two', 's2', 'old x', desk);
  read(0, 'three', 's3', 'x', phone);
  read(0, 'ours', 'earlier', 'old x', desk);
  read(50, 'ours', 'now', 'p', phone);
  read(56, 'ours', 'now', 'q', phone);
  const query = sessionQuery(site, read(60, 'ours', 'now', 'a', phone));

  /** What is left at minute 60, under a half-life in minutes, of a click made at each of `minutes`. */
  const left = (halfLife, ...minutes) => minutes.reduce((sum, minute) => sum + 2 ** ((minute - 60) / halfLife), 0);
  const [hour, day] = [HOUR / MINUTE, DAY / MINUTE];
  const [ours, oursOnward] = [
    [50, 56, 60],
    [56, 60],
  ];
  const zeros = (count) => new Array(count).fill(0);
  const count = (clicks) => logScale(1 + 4 * clicks);
  const duration = (minutes) => logScale(1 + minutes) - 1.5;
  const part = (own, total) => logScale(1 + 1024 * (own / total));
  /** "x" has `own` of the `early` clicks at minute 0, and there are `late` ones too. */
  const share = (halfLife, own, early, late = []) =>
    part(own * left(halfLife, 0), left(halfLife, ...zeros(early), ...late) + 1);
  const traffic = (halfLife, early, late) => count(left(halfLife, ...zeros(early), ...late));
  const [at12Hours, at2Hours, atWeek] = [12 * hour, 2 * hour, 7 * day].map((halfLife) => left(halfLife, 0));
  const at3Days = (early, ...late) => left(3 * day, ...zeros(early), ...late);

  const expected = {
    'popularity.all.minutes2': share(2, 4, 9, ours),
    'popularity.all.minutes10': share(10, 4, 9, ours),
    'popularity.all.hour': share(hour, 4, 9, ours),
    'popularity.all.hours6': share(6 * hour, 4, 9, ours),
    'popularity.all.days3': share(3 * day, 4, 9, ours),
    'popularity.all.ever': part(4, 12 + 1),
    'popularity.all.onwardMinutes2': share(2, 3, 5, oursOnward),
    'popularity.all.onwardMinutes10': share(10, 3, 5, oursOnward),
    'popularity.all.onwardHour': share(hour, 3, 5, oursOnward),
    'popularity.traffic': traffic(10, 9, ours) - 2,
    'popularity.device.hours3': share(3 * hour, 2, 5, ours),
    'popularity.device.onwardMinutes20': share(20, 1, 3, oursOnward),
    'popularity.device.traffic': traffic(3 * hour, 5, ours) / 2,
    'popularity.referrer.hours3': share(3 * hour, 4, 9, ours),
    'popularity.referrer.onwardMinutes20': share(20, 3, 5, oursOnward),
    'popularity.referrer.traffic': traffic(3 * hour, 9, ours) / 2,
    'popularity.channel.hours3': share(3 * hour, 2, 5, ours),
    'popularity.channel.onwardMinutes20': share(20, 1, 3, oursOnward),
    'popularity.channel.traffic': traffic(3 * hour, 5, ours) / 2,
    // Everyone was new at minute 0, so only this session is from a reader back within the hour.
    'popularity.absence.hours3': 0,
    'popularity.absence.onwardMinutes20': 0,
    'popularity.absence.traffic': traffic(3 * hour, 0, ours) / 2,
    'popularity.region.minutes30': share(30, 2, 5, ours),
    'popularity.region.hours3': share(3 * hour, 2, 5, ours),
    'popularity.region.days2': share(2 * day, 2, 5, ours),
    'popularity.region.onwardHour': share(hour, 1, 3, oursOnward),
    'popularity.region.traffic': traffic(30, 5, ours) / 2,
    'popularity.region.categoryLift': logScale(
      (at3Days(3, 60) + 1) / ((at3Days(5, ...ours) / (at3Days(9, ...ours) + 1)) * at3Days(5, 60) + 1),
    ),

    'recency.age': duration(180),
    'recency.sinceClick': duration(10 * 60),
    'recency.isUnclicked': 0,
    'recency.currentAge': duration(180),
    'recency.sincePrevious': duration(10 * 4),
    'recency.sinceFirst': duration(10 * 10),

    // Only "a" → "x" has followed "a".
    'transitions.next.minutes10': share(10, 1, 1),
    'transitions.next.minutes90': share(90, 1, 1),
    'transitions.next.days2': share(2 * day, 1, 1),
    'transitions.next.ever': part(1, 2),
    'transitions.outflow.minutes10': count(1 / 64) / 2,
    'transitions.outflow.minutes90': count(left(90, 0)) / 2,
    'transitions.outflow.days2': count(left(2 * day, 0)) / 2,
    'transitions.outflow.ever': count(1) / 2,
    'transitions.nextCount.minutes90': count(left(90, 0)),
    'transitions.nextCount.ever': count(1),
    'transitions.pairs.hours12': share(12 * hour, 1, 3, [60, 60]),
    'transitions.pairs.ever': part(1, 5 + 1),
    'transitions.pairs.rule': part(1, 1 + 1),
    'transitions.pairsOneBack': part(at12Hours, left(12 * hour, 0, 0, 0, 56, 60) + 10),
    'transitions.pairsTwoBack': part(at12Hours, left(12 * hour, 0, 0, 0, 56, 60) + 10),
    'transitions.follows': part(at12Hours / (left(12 * hour, 0, 0, 60) + 10) + at12Hours / (at12Hours + 10), 2),
    'transitions.afterCategory.hours2': share(2 * hour, 1, 1),
    'transitions.nextCategory': logScale(1 + (64 * at2Hours) / (at2Hours + 1)),
    'transitions.position': logScale(3),
    'transitions.isFirst': 0,
    'transitions.isVisitStart': 0,

    'reader.readBefore': 1,
    'reader.passedOver': count(2),
    'reader.affinity': count(atWeek),
    'reader.categoryRecency': 3 - duration(60),
    // "x" followed "old" twice, and never itself.
    'reader.follows': part((2 * at12Hours) / (left(12 * hour, 0, 0, ...ours) + 10), 2),
    // Sport and news each weigh about half. "x" came after a read of sport four times, and of news once.
    'reader.tastes': part(
      (4 * at2Hours) / (left(2 * hour, ...zeros(7), 50, 56, 56, 60, 60, 60) + 10) +
        at2Hours / (left(2 * hour, 0, ...ours) + 10),
      (2 * atWeek + 0.1) / atWeek,
    ),
    'reader.isReturning': 1,
    'reader.absence': duration(60),
    'reader.activity': count(2 * atWeek),
    'reader.usualAge': (atWeek * (duration(60) + duration(120))) / (2 * atWeek + 1),

    'content.sameCategory': 1,
    'content.categoryShare': 1 / 3,
    'content.cosine': 4 * 0.6,
    'content.session.meanCosine': (4 * (0.8 - 0.6)) / 2,
    'content.session.maxCosine': 4 * 0.8,
    // "x" is not compared with itself, which leaves "old" in the history and nothing among the successors.
    'content.history.meanCosine': 4 * 0.96,
    'content.history.maxCosine': 4 * 0.96,
    'content.successors.meanCosine': 0,
    'content.successors.maxCosine': 0,
    // The neighbours of "a" are "old", "x", "p" and "q". "x" followed "old" twice, and was read once with "p" and "q".
    'content.neighbours.next': part(2 / (2 + 10), 4),
    'content.neighbours.pairs': part(2 / (2 + 10) + 2 / (5 + 10), 4),
    'content.neighbours.recentPairs': part(
      (2 * at12Hours) / (2 * at12Hours + 10) + (2 * at12Hours) / (left(12 * hour, 0, 0, 0, 56, 60) + 10),
      4,
    ),
  };

  const signals = chooseSignals(SIGNAL_FAMILIES);
  const vectors = EmbeddingStore.of(
    embeddingTable(['a', 'x', 'p', 'q', 'old'], Float32Array.of(1, 0, 3, 4, 0, 1, -1, 0, 4, 3), 2),
  );
  const { signals: values } = new ExampleStore(signals, vectors).capture(query, [site.find('x')]);
  const names = [...signals.candidateColumns, ...signals.queryColumns].map(({ name }) => name);
  expect(Object.fromEntries(names.map((name, column) => [name, values[column]]))).toEqual(
    Object.fromEntries(Object.entries(expected).map(([name, value]) => [name, expect.closeTo(value, 4)])),
  );
});

test("public behaviour is other readers' clicks only", () => {
  const batch = new Batch([{ query: listQuery(context, ['a'], 'u'), candidates: [] }]);
  const { articles: rows, shares } = publicShares(batch);
  const byId = Object.fromEntries([...rows].map((row, i) => [batch.articles[row].id, shares.values[i]]));
  expect(byId).toEqual({ a: expect.closeTo(0.4), near: expect.closeTo(0.4), far: expect.closeTo(0.2) });
});
