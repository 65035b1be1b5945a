import { LoadShedder } from '../src/server/load-shedder.ts';

/** A server that takes 1 ms for a request, in batches of up to 10. `arrivalsAt` says how many come in each millisecond. */
function simulate(milliseconds, arrivalsAt) {
  const shedder = new LoadShedder(60);
  const [queue, served, refused] = [[], [], []];
  for (let now = 0, freeAt = 0; now < milliseconds; now++) {
    for (let left = arrivalsAt(now); left > 0; left--) (shedder.admits(queue.length, now) ? queue : refused).push(now);
    if (now < freeAt || queue.length === 0) continue;
    const batch = queue.splice(0, 10);
    freeAt = now + batch.length;
    shedder.record(batch.length, batch[0], now, freeAt);
    served.push(...batch.map((since) => ({ since, latency: freeAt - since })));
  }
  return { served, refused };
}

test('a burst that takes a second to answer is answered whole', () => {
  const { served, refused } = simulate(2000, (now) => (now < 100 ? 10 : 0));
  expect([served.length, refused.length]).toEqual([1000, 0]);
});

test('under twice the load that it bears, it refuses half, and answers the rest quickly and at its full rate', () => {
  const { served, refused } = simulate(5000, () => 2);
  const steady = served.filter(({ since }) => since >= 2000);
  expect(Math.max(...steady.map(({ latency }) => latency))).toBeLessThan(60);
  expect(steady.length).toBeGreaterThan(2950);
  expect(refused.filter((time) => time >= 2000).length).toBeGreaterThan(2950);
});

test('after overload, a burst is absorbed again', () => {
  const { refused } = simulate(5000, (now) => (now < 2000 ? 2 : now === 4000 ? 300 : 0));
  expect(refused.at(-1)).toBeLessThan(2000);
});
