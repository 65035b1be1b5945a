import { DAY, HOUR, MINUTE } from '@nextread/shared';
import { advanced, horizonOf, NO_WATERMARK } from '@nextread/store/workspace';
import * as fc from 'fast-check';

const LATER = 99_999 * DAY;
let readers = 0;
const startsAt = (times) => times.map((time) => ({ time, reader: readers++ }));
const every = (gap, count, from = 0) => startsAt(Array.from({ length: count }, (_, at) => from + at * gap));
const after = (...batches) => batches.reduce((watermark, batch) => advanced(watermark, batch, LATER), NO_WATERMARK);
const singly = (starts) => starts.map((start) => [start]);

test('it stands at the newest session of steady traffic, and believes clicks a little past that', () => {
  const watermark = after(every(10_000, 100));
  expect([watermark.time, horizonOf(watermark, LATER)]).toEqual([990_000, 990_000 + 5 * MINUTE]);
});

test('up to four readers far from the rest move nothing, in one batch or in many', async () => {
  const wild = fc.oneof(fc.integer({ min: HOUR, max: 9999 * DAY }), fc.integer({ min: -9999 * DAY, max: 0 }));
  await fc.assert(
    fc.property(fc.array(wild, { maxLength: 4 }), (times) => {
      const real = every(10_000, 100);
      expect(after([...real, ...startsAt(times)]).time).toBe(990_000);
      expect(after(real, ...singly(startsAt(times))).time).toBe(990_000);
    }),
    { seed: 1 },
  );
});

test('one device moves nothing, however many sessions it begins', () => {
  const device = every(MINUTE, 30, 20 * HOUR).map(({ time }) => ({ time, reader: -1 }));
  expect(after(every(10_000, 100), device).time).toBe(990_000);
});

test('it never passes the wall clock, however many devices are fast', () => {
  const fast = advanced(NO_WATERMARK, [...every(10_000, 100), ...every(1000, 500, 20 * HOUR)], 1_000_000);
  expect([fast.time, horizonOf(fast, 1_000_000)]).toEqual([990_000, 1_000_000 + 3 * MINUTE]);
  expect(advanced(NO_WATERMARK, every(10_000, 100), 900_000).time).toBe(900_000);
});

test('a quiet site moves on a session at a time, and after an outage once five have come', () => {
  const quiet = singly(every(3 * HOUR, 20));
  expect(after(...quiet).time).toBe(57 * HOUR);
  expect(after(...quiet, ...singly(every(HOUR, 4, 90 * DAY))).time).toBe(57 * HOUR);
  expect(after(...quiet, ...singly(every(HOUR, 5, 90 * DAY))).time).toBe(90 * DAY + 4 * HOUR);
});

test('an export ends where its sessions thin out, though a few resume for days', () => {
  const { time } = after([...every(1000, 7200), ...every(8000, 200, 2 * HOUR), ...every(20 * MINUTE, 200, 3 * HOUR)]);
  expect(Math.abs(time - 2 * HOUR)).toBeLessThan(2 * MINUTE);
});

test.each([100, 1000, 10_000])('a tenfold fall from %i sessions an hour holds it back by at most two hours', (rate) => {
  const before = every(HOUR / rate, 6 * rate);
  for (let minutes = 20; minutes <= 240; minutes += 20) {
    const since = every((10 * HOUR) / rate, Math.round((rate * minutes) / 600), 6 * HOUR);
    expect(since.at(-1).time - after([...before, ...since]).time).toBeLessThanOrEqual(2 * HOUR);
    expect(since.at(-1).time - after(before, since).time).toBeLessThanOrEqual(2 * HOUR);
  }
});

test('times that are rounded to the hour still move it on', () => {
  expect(after(every(HOUR, 100).flatMap(({ time }) => startsAt(Array(6).fill(time)))).time).toBe(99 * HOUR);
});
