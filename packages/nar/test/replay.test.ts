import { EmbeddingStore, listQuery, RANKER_NAMES } from '@nextread/nar';
import { HOUR, MINUTE, PROTOCOLS, Random } from '@nextread/shared';
import { embeddingTable } from '@nextread/shared/arrow';
import { simulateNewsroom } from '../../../pipelines/src/simulator/index.ts';
import { immediate } from '../src/recommend/ranker.ts';
import { drawNegatives } from '../src/training/negatives.ts';
import { click, contextAfter, hitRate, ids, run, SMALL_RANKERS, START, syntheticHours, withinTens } from './site.ts';

const custom = (ranker) => ({ name: 'custom', baseline: true, ranker, content: EmbeddingStore.of() });
const constant = custom(immediate(() => {}));

describe('predictions', () => {
  const predicted = async (...hours) => {
    const settings = { replay: { protocols: ['live'], liveSample: 1, warmupHours: 0 } };
    const log = hours.map((clicks, hour) => ({ start: START + hour * HOUR, clicks }));
    return run(log, [constant], { settings });
  };
  const brief = ({ outcomes }) => outcomes.map(({ position, target }) => `${position}:${target}`);

  test('skip repeats, and never reach into the next hour', async () => {
    const first = [click(0, 's', 'a'), click(1, 's', 'a'), click(2, 's', 'b'), click(3, 's', 'a'), click(4, 't', 'x')];
    const replayed = await predicted(first, [click(60, 's', 'c'), click(61, 's', 'd')]);
    expect(brief(replayed)).toEqual(['1:b', '4:d']);
    expect(replayed.records[0]).toMatchObject({ clicks: 5, repeats: 2, predictions: 1 });
  });

  test('are made at the page that a reader went back to, through a login, and never of the front page', async () => {
    const clicks = ['a', 'b', 'a', '/', 'c', 'd'].map((id, i) => click(i, 's', id, i > 4 && { userId: 'u' }));
    expect(brief(await predicted(clicks))).toEqual(['1:b', '3:c', '4:d']);
  });

  test("cover only a session's first 20 clicks", async () => {
    const { outcomes } = await predicted(Array.from({ length: 30 }, (_, i) => click(i, 's', `a${i}`)));
    expect(outcomes.at(-1)).toMatchObject({ position: 19, target: 'a19' });
  });

  test('do not cross an idle gap where sessions have no ids', async () => {
    const clicks = [0, 31, 32].map((minute, i) => click(minute, undefined, 'abc'[i], { userId: 'u' }));
    expect(brief(await predicted(clicks))).toEqual(['1:c']);
  });

  test('miss under live when the target is outside the pool, and are unscored where negatives are too few', async () => {
    const hour = { start: START, clicks: [click(0, 's', 'a'), click(1, 's', 'b')] };
    const settings = { replay: { protocols: [...PROTOCOLS], liveSample: 1, warmupHours: 0 } };
    const { records, outcomes } = await run([hour], [constant], { settings });
    expect(records[0].results.map(({ unscored }) => unscored)).toEqual([1, 1, 0]);
    expect(outcomes).toMatchObject([{ protocol: 'live', rank: null }]);
  });
});

describe.each(['sampled', 'popular'])('%s', (protocol) => {
  const hours = syntheticHours({ hours: 5, sessions: 600, next: withinTens });
  const settings = { replay: { protocols: [protocol] } };

  test('gives a constant scorer chance', async () => {
    const { outcomes } = await run(hours, [constant], { settings });
    expect(Math.abs(hitRate(outcomes) - 5 / 51)).toBeLessThan(0.012);
  });

  test('offers 51 distinct articles, none of them read in the session', async () => {
    const sizes = new Set();
    const score = ({ clicks }, candidates) => {
      sizes.add(new Set([...candidates, ...clicks.map(({ article }) => article)]).size - clicks.length);
      return () => candidates.map(() => 0);
    };
    await run(hours.slice(0, 2), [custom({ reach: 'pool', score })], { settings });
    expect([...sizes]).toEqual([51]);
  });
});

test('training negatives are drawn as often as their stated chance', () => {
  const random = new Random(1);
  const skewed = Array.from({ length: 3000 }, () => `a${Math.floor(200 * random.uniform() ** 3)}`);
  const context = contextAfter([]);
  for (const [i, id] of skewed.entries()) context.observe(click(i / 100, `s${i}`, id));
  for (const id of ['from', 'a100']) context.observe(click(31, 'onward', id));
  context.setArchive([{ id: 'unread' }]);
  const content = EmbeddingStore.of(embeddingTable(['from', 'unread', 'a5'], Float32Array.of(1, 0, 1, 1, 0, 1), 2));
  const target = context.find('a150');
  const draws = Array.from({ length: 4000 }, (_, i) =>
    drawNegatives(listQuery(context, [`x${i}`, 'from']), target, content, context.settings.rankers.dainn),
  );
  for (const id of ['a0', 'a5', 'a100', 'a101', 'unread']) {
    // Where the stated chances are right, an article's inverse chances add up to one for each draw.
    const inverse = draws.map(({ candidates, logQ }) => Math.exp(-(logQ[ids(candidates).indexOf(id)] ?? Infinity)));
    expect(Math.abs(inverse.reduce((sum, each) => sum + each) / draws.length - 1)).toBeLessThan(0.15);
  }
});

describe('on a simulated newsroom', () => {
  const newsroom = (seed) => {
    const site = simulateNewsroom({
      seed,
      hours: 4,
      clicksPerHour: 300,
      archive: 150,
      bodyWords: 0,
      start: START + 12 * HOUR,
    });
    return { hours: [...site.hours()], articles: [...site.articles()] };
  };
  const contentOf = (articles) => {
    const vectors = articles.flatMap(({ id, title }) => {
      const random = new Random(1, id + title);
      return Array.from({ length: 8 }, () => random.normal());
    });
    return EmbeddingStore.of(embeddingTable(ids(articles), Float32Array.from(vectors), 8));
  };
  const replayed = async ({ hours, articles }, rankers, more = {}) => {
    const settings = {
      replay: { protocols: [...PROTOCOLS], liveSample: 4, ...more.replay },
      rankers: SMALL_RANKERS,
      seed: more.seed,
    };
    return (await run(hours, rankers, { articles, settings, content: contentOf(articles) })).outcomes;
  };
  const original = newsroom(1);
  let all;
  beforeAll(async () => {
    all = await replayed(original, RANKER_NAMES);
  });

  test('changing all clicks and articles after a time changes no prediction before it', async () => {
    const cut = START + 14 * HOUR + 30 * MINUTE;
    const other = newsroom(2);
    const known = original.articles.filter(({ publishedAt }) => publishedAt < cut);
    const rename = (id) => `other-${id}`;
    const changed = {
      articles: [
        ...known,
        ...other.articles
          .filter(({ publishedAt }) => publishedAt >= cut)
          .map((each) => ({ ...each, id: rename(each.id) })),
      ],
      hours: original.hours.map(({ start, clicks }, hour) => ({
        start,
        clicks: [
          ...clicks.filter(({ time }) => time < cut),
          ...other.hours[hour].clicks
            .filter(({ time }) => time >= cut)
            .map((each) => ({ ...each, sessionId: rename(each.sessionId), articleId: rename(each.articleId) })),
        ],
      })),
    };
    const after = await replayed(changed, RANKER_NAMES);
    // A prediction whose target was clicked after the cut exists in only one of the two.
    const label = ({ sessionId, position, ranker, protocol }) => [sessionId, position, ranker, protocol].join();
    const early = after.filter(({ time }) => time < cut);
    const byLabel = new Map(all.map((outcome) => [label(outcome), outcome]));
    expect(early.filter(({ time }) => time > cut - 30 * MINUTE).length).toBeGreaterThan(1000);
    expect(new Set(early.map(({ protocol }) => protocol))).toEqual(new Set(PROTOCOLS));
    expect(early.map((outcome) => byLabel.get(label(outcome)))).toEqual(early);
  });

  test('a result depends on the seed, and not on which other hours or rankers are scored', async () => {
    const some = await replayed(original, ['dainn'], { replay: { every: 3 } });
    expect(some.length).toBeGreaterThan(100);
    expect(some).toEqual(all.filter(({ ranker, time }) => ranker === 'dainn' && time >= START + 15 * HOUR));
    expect(await replayed(original, ['dainn'], { replay: { every: 3 }, seed: 2 })).not.toEqual(some);
  });
});
