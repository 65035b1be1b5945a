import { DAY, HOUR, MINUTE } from '@nextread/shared';
import { afterStarts } from '@nextread/shared/workspace';
import fc from 'fast-check';

const NONE = { starts: [] };
const every = (gap, count, from = 0) => Array.from({ length: count }, (_, at) => from + at * gap);

test('traffic has passed the third latest of its sessions', () => {
  expect(afterStarts(NONE, every(10_000, 100))).toMatchObject({
    latest: 990_000,
    passed: 970_000,
    horizon: 990_000 + 5 * MINUTE,
  });
});

test('up to four sessions far from the rest move nothing, in one batch or in many', () => {
  const wild = fc.oneof(fc.integer({ min: HOUR, max: 9999 * DAY }), fc.integer({ min: -9999 * DAY, max: 0 }));
  fc.assert(
    fc.property(fc.array(wild, { maxLength: 4 }), (times) => {
      const real = every(10_000, 100);
      expect(afterStarts(NONE, [...real, ...times]).latest).toBe(990_000);
      expect(times.reduce((traffic, time) => afterStarts(traffic, [time]), afterStarts(NONE, real)).latest).toBe(
        990_000,
      );
    }),
    { seed: 1 },
  );
});

test('a quiet site moves on a session at a time, and after an outage once five have come', () => {
  const feed = (traffic, times) => times.reduce((before, time) => afterStarts(before, [time]), traffic);
  const quiet = feed(NONE, every(3 * HOUR, 20));
  expect(quiet.latest).toBe(57 * HOUR);
  expect(feed(quiet, every(HOUR, 4, 90 * DAY)).latest).toBe(57 * HOUR);
  expect(feed(quiet, every(HOUR, 5, 90 * DAY)).latest).toBe(90 * DAY + 4 * HOUR);
});

test('a busy log ends where its sessions thin out, though a trickle of them goes on for days', () => {
  const real = every(1000, 7200);
  const tail = every(8000, 200, 2 * HOUR);
  const trickle = every(2 * MINUTE, 2000, 3 * HOUR);
  const { latest } = afterStarts(NONE, [...real, ...tail, ...trickle]);
  expect(Math.abs(latest - 2 * HOUR)).toBeLessThan(2 * MINUTE);
});

/** Feeds an hour at a time at the given paces, and says by how many hours traffic lags behind the last. */
function lagAfter(paces) {
  const feed = (traffic, pace, hour) => afterStarts(traffic, every(HOUR / pace, pace, hour * HOUR));
  return Math.round(paces.length - paces.reduce(feed, NONE).latest / HOUR);
}

test('the fall after breaking news is believed at once, and a lasting collapse in the end', () => {
  expect(lagAfter([...Array(72).fill(1000), 10_000, 1000])).toBe(0);
  expect(lagAfter([...Array(72).fill(1000), 200])).toBe(1);
  expect(lagAfter([...Array(72).fill(1000), ...Array(24).fill(200)])).toBe(0);
});

test('times that are rounded to the hour still move traffic on', () => {
  expect(
    afterStarts(
      NONE,
      every(HOUR, 100).flatMap((hour) => Array(6).fill(hour)),
    ).latest,
  ).toBe(99 * HOUR);
});
