import { createRanker, EmbeddingStore, LiveContext, listQuery } from '@nextread/nar';
import { Random, resolveSettings } from '@nextread/shared';
import { embeddingTable } from '@nextread/shared/arrow';
import { expectClose } from '../../shared/test/close.ts';
import { click, contextAfter } from './site.ts';

const context = contextAfter(['a b c', 'a b', 'c a', 'd', 'd'], { settings: { context: { recentClicks: 4 } } });
const content = EmbeddingStore.of(embeddingTable(['a', 'b', 'c'], Float32Array.of(2, 0, 3, 4, 0, 1), 2));

test.each([
  ['popular', ['a'], [2, 2, 2]],
  ['recently-popular', ['a'], [0, 1, 2]],
  ['co-occurrence', ['a'], [2, 2, 0]],
  ['sequential-rules', ['a'], [2, 1 / 2, 0]],
  ['item-knn', ['a'], [2 / (Math.sqrt(3 * 2) + 20), 2 / (Math.sqrt(3 * 2) + 20), 0]],
  ['content-based', ['a'], [0.6, 0, 0]],
  // "a b c" and "c a" are like the session by 1 + ½, and "a b" by ½ and one click further back.
  ['v-sknn', ['a', 'c'], [1.5 + 0.5 / 2, 1.5 + 1.5, 0]],
])('%s after %j scores b, c and d as worked out by hand', async (name, session, expected) => {
  const { ranker } = await createRanker(name, { settings: context.settings, content });
  const candidates = ['b', 'c', 'd'].map((id) => context.find(id));
  expectClose(ranker.score(listQuery(context, session), candidates)(), expected, 5);
});

async function scoresOf(name, site, session, ids, options = {}) {
  const { ranker } = await createRanker(name, { settings: resolveSettings({ rankers: { [name]: options } }), content });
  return [
    ...ranker.score(
      listQuery(site, session),
      ids.map((id) => site.find(id)),
    )(),
  ];
}

describe('on three sessions, 90 minutes apart', () => {
  const site = new LiveContext(resolveSettings());
  for (const [minute, path] of [
    [0, 'ab'],
    [90, 'ac'],
    [180, 'dc'],
  ])
    for (const id of path) site.observe(click(minute, `s${minute}`, id));

  test('trending-rules adds the transitions and the share of onward clicks', async () => {
    const options = {
      minutes10Weight: 0,
      days2Weight: 0,
      everWeight: 0.1,
      trendMinutes: 60,
      trendPrior: 0,
      trendBase: 1,
      trendGrowth: 4,
    };
    // From a, b has a quarter left of its transition and c a half. The onward clicks are 3, 1.5 and 0 hours old.
    const [b, c] = [2 ** -3, 2 ** -1.5 + 1];
    const expected = (weight) => [0.25 + 0.1 + (weight * b) / (b + c), 0.5 + 0.1 + (weight * c) / (b + c), 0];
    const scores = (more) => scoresOf('trending-rules', site, ['a'], ['b', 'c', 'd'], { ...options, ...more });
    expectClose(await scores({}), expected(1 + 4 * 0.75), 5);
    expectClose(await scores({ trendLimit: 2 }), expected(2), 5);
    // Nobody went on to d, so it has only its part of the prior: 1 of all clicks, decayed over 6 hours.
    const all = 2 * (2 ** -0.5 + 2 ** -0.25 + 1);
    expect((await scores({ trendPrior: 3 }))[2]).toBeCloseTo((4 * (3 / all)) / (b + c + 3), 5);
  });

  test.each([[['a']], [[]]])('most-read starts at a half-life of an hour, after %j', async (session) => {
    expectClose(await scoresOf('most-read', site, session, ['b', 'c', 'd']), [2 ** -3, 2 ** -1.5 + 1, 1], 5);
  });
});

describe("most-read's half-life", () => {
  const ids = Array.from({ length: 40 }, (_, article) => `a${article}`);
  /** Two-click sessions, `gap` minutes apart. */
  function clicksOf(sessions, gap, choose, start = 0) {
    const random = new Random(1);
    return Array.from({ length: sessions }, (_, session) => {
      const minute = start + session * gap;
      return [random.below(40), choose(minute, random)].map((article) => click(minute, `s${minute}`, ids[article]));
    }).flat();
  }
  const passing = (minute, random) => (Math.floor(minute / 3) + random.below(3)) % 40;
  const lasting = (_, random) => Math.floor(40 * random.uniform() ** 3);
  function after(clicks, site = new LiveContext(resolveSettings())) {
    for (const each of clicks) site.observe(each);
    return site;
  }
  async function halfLifeOn(site) {
    const chosen = String(await scoresOf('most-read', site, ['a0'], ids));
    for (const halfLifeMinutes of [2, 10, 60, 360, 4320])
      if (chosen === String(await scoresOf('most-read', site, ['a0'], ids, { halfLifeMinutes })))
        return halfLifeMinutes;
  }

  test('is short where stories pass in minutes, and long where they last', async () => {
    expect(await halfLifeOn(after(clicksOf(2000, 0.25, passing)))).toBe(2);
    expect(await halfLifeOn(after(clicksOf(2000, 10, lasting)))).toBe(4320);
  });

  test('follows a change, and is the same in a context that was just loaded', async () => {
    const clicks = [...clicksOf(500, 10, lasting), ...clicksOf(2000, 0.25, passing, 5000)];
    const site = after(clicks.slice(0, 700));
    const chosen = [];
    for (let done = 700; done < clicks.length; done += 330) {
      chosen.push(await halfLifeOn(after(clicks.slice(done, done + 330), site)));
      const loaded = await LiveContext.load(site.settings, structuredClone(site.save()));
      expect(await halfLifeOn(loaded)).toBe(chosen.at(-1));
    }
    expect(chosen[0]).toBeGreaterThan(60);
    expect(chosen.at(-1)).toBe(2);
  });
});
