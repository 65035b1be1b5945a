import { LoadShedder } from '../src/server/load-shedder.ts';

/** A server that takes 1 ms for a request, in batches of up to 10. `arrivalsAt` says how many come in each millisecond. */
function simulate(milliseconds, arrivalsAt) {
  const shedder = new LoadShedder(60);
  const [queue, served, refused] = [[], [], []];
  for (let now = 0, freeAt = 0; now < milliseconds; now++) {
    for (let left = arrivalsAt(now); left > 0; left--)
      (shedder.admits(queue.length, queue[0] ?? now, now) ? queue : refused).push(now);
    if (now < freeAt) continue;
    while (queue.length > 0 && shedder.isTooLate(queue[0], now)) refused.push(queue.shift());
    if (queue.length === 0) continue;
    const batch = queue.splice(0, 10);
    freeAt = now + batch.length;
    shedder.recordBatch(batch.length, batch.length);
    served.push(...batch.map((since) => ({ since, latency: freeAt - since })));
  }
  return { served, refused };
}

test('a burst that takes a second to answer is answered whole', () => {
  const { served, refused } = simulate(2000, (now) => (now < 100 ? 10 : 0));
  expect([served.length, refused.length]).toEqual([1000, 0]);
});

test('so is one that takes longer than the interval to come in', () => {
  const { served, refused } = simulate(2000, (now) => (now < 700 ? 1 + Number(now % 2 === 0) : 0));
  expect([served.length, refused.length]).toEqual([1050, 0]);
});

test('under twice the load that it bears, it refuses half, and answers the rest quickly and at its full rate', () => {
  const { served, refused } = simulate(5000, () => 2);
  const steady = served.filter(({ since }) => since >= 1000);
  expect(Math.max(...steady.map(({ latency }) => latency))).toBeLessThan(60);
  expect(steady.length).toBeGreaterThan(3950);
  expect(refused.filter((time) => time >= 1000).length).toBeGreaterThan(3950);
});

test('overload that comes and goes builds up a queue only the first time', () => {
  const { served } = simulate(12_000, (now) => (now % 3000 < 1500 ? 2 : now % 2));
  const later = served.filter(({ since }) => since >= 1000);
  expect(Math.max(...later.map(({ latency }) => latency))).toBeLessThan(100);
});

test('a while after overload, a burst is absorbed again', () => {
  const { refused } = simulate(13_000, (now) => (now < 2000 ? 2 : now >= 11_000 && now < 11_100 ? 10 : 0));
  expect(refused.at(-1)).toBeLessThan(2000);
});
