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
