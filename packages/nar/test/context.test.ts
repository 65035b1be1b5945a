import { LiveContext, listQuery, readerKey, sessionQuery } from '@nextread/nar';
import { whyUnlisted } from '@nextread/nar/serving';
import { DAY, HOUR, MINUTE, resolveSettings } from '@nextread/shared';
import { decodeSnapshot, encodeSnapshot } from '@nextread/shared/arrow';
import { simulateNewsroom } from '../../../pipelines/src/simulator/index.ts';
import { click, contextAfter, ids, START } from './site.ts';

const reader = (minute, articleId, userId = 'u') => click(minute, undefined, articleId, { userId });
const poolOf = (context) => ids(context.pool.articles.filter((article) => !whyUnlisted(article, context))).sort();

const pathOf = (context, identity) =>
  sessionQuery(context, context.sessions.find(identity, context.now)).clicks.map(({ article }) => article.id);

describe('sessions', () => {
  test('without ids they end after 30 idle minutes, and a repeat keeps one open', () => {
    const context = contextAfter([]);
    const seen = [reader(0, 'a'), reader(30, 'b'), reader(55, 'b'), reader(80, 'c'), reader(111, 'a')].map((each) => {
      const session = context.observe(each);
      return typeof session === 'string' ? session : session.length;
    });
    expect(seen).toEqual([1, 2, 'repeat', 3, 1]);
  });

  test('one session id under two readers is two sessions', () => {
    const context = contextAfter([]);
    context.observe(click(0, 's', 'a', { userId: 'u' }));
    expect(context.observe(click(1, 's', 'a', { userId: 'v' })).length).toBe(1);
  });

  test("a query's history is the reader's earlier visits, the latest first", () => {
    const context = contextAfter([]);
    for (const each of [reader(0, 'a'), reader(1, 'x', 'other'), reader(2, 'b'), reader(90, 'c')])
      context.observe(each);
    expect(ids(sessionQuery(context, context.observe(reader(91, 'd'))).history.articles)).toEqual(['b', 'a']);
  });

  test('forgetting a reader removes their history and session, and leaves others alone', () => {
    const context = contextAfter([]);
    for (const each of [reader(0, 'a'), reader(1, 'b', 'other')]) context.observe(each);
    context.forget(readerKey({ userId: 'u' }));
    const historyOf = (userId) => ids(listQuery(context, [], userId).history.articles);
    expect([historyOf('u'), historyOf('other'), context.sessions.size]).toEqual([[], ['b'], 1]);
  });
});

test('a crawler stops counting at the cap, however many sessions it opens, and is not offered its own page', () => {
  const context = contextAfter([]);
  const hit = (i) => click(i / 1000, `s${i}`, i % 2 ? 'bait' : `page${i}`, { userId: 'bot' });
  for (let i = 0; i < 20_000; i++) context.observe(hit(i));
  expect([context.recent.countOf(context.find('bait')), context.articles.size]).toEqual([60, 61]);
  expect(pathOf(context, hit(19_999))).toEqual(['bait']);
});

describe('the current article', () => {
  const following = (context, from) => {
    const counts = context.counters.transitions.from(context.find(from).key, context.now);
    return [...counts.offsets()].map((offset) => context.clicked.get(counts.targetAt(offset)).id).sort();
  };

  test('is the one that the reader came back to, and the next step counts from there', () => {
    const context = contextAfter(['a b a a']);
    expect(pathOf(context, { sessionId: 's0' })).toEqual(['a', 'b', 'a']);
    context.observe(click(5, 's0', 'c'));
    expect([following(context, 'a'), following(context, 'b'), context.journal.end]).toEqual([['b', 'c'], [], 3]);
    expect(ids(listQuery(context, ['a', 'b', 'a', 'a']).clicks.map(({ article }) => article))).toEqual(['a', 'b', 'a']);
  });

  test('is not changed by a click that arrives out of order, nor by a retry', () => {
    const context = contextAfter([]);
    for (const [minute, id] of [
      [0, 'a'],
      [2, 'c'],
      [1, 'b'],
      [0, 'a'],
    ])
      context.observe(click(minute, 's', id));
    expect(pathOf(context, { sessionId: 's' })).toEqual(['a', 'b', 'c']);
  });

  test('is never a page that the catalogue lacks, whose clicks count once it arrives', () => {
    const context = contextAfter([], { articles: [{ id: 'a' }, { id: 'b' }] });
    context.setHasCatalogue(true);
    for (const [minute, id] of ['a', '/', 'early', 'b'].entries()) context.observe(click(minute, 's', id));
    expect([pathOf(context, { sessionId: 's' }), poolOf(context)]).toEqual([
      ['a', 'b'],
      ['a', 'b'],
    ]);
    context.describe([{ id: 'early' }]);
    expect([pathOf(context, { sessionId: 's' }), poolOf(context)]).toEqual([
      ['a', 'early', 'b'],
      ['a', 'b', 'early'],
    ]);
    expect([following(context, 'a'), following(context, 'early')]).toEqual([['b', 'early'], ['b']]);
  });

  test('is not a click from two days ago, which adds to the counts alone and makes nobody a crawler', () => {
    const context = contextAfter([]);
    for (let i = 0; i < 100; i++) context.observe(reader(2880 + i / 10, `today${i}`));
    for (let i = 0; i < 100; i++) expect(context.observe(reader(i / 10, `old${i}`))).toBe('late');
    expect(pathOf(context, { userId: 'u' }).at(-1)).toBe('today99');
    expect([following(context, 'old98'), context.recent.clicks, poolOf(context).length]).toEqual([['old99'], 100, 100]);
    expect(context.observe(reader(2891, 'next')).length).toBe(101);
  });
});

describe('a reader', () => {
  const historyOf = (context, identity) =>
    ids(sessionQuery(context, context.sessions.find(identity, context.now)).history.articles);

  test('keeps their session through a login and a logout, and gains their history', () => {
    const context = contextAfter([]);
    const signedIn = { sessionId: 's', userId: 'u' };
    context.observe(click(0, 'yesterday', 'old', { userId: 'u' }));
    for (const [minute, id] of ['a', 'b', 'c'].entries())
      context.observe(click(1 + minute, 's', id, minute === 1 && signedIn));
    expect([pathOf(context, signedIn), historyOf(context, signedIn)]).toEqual([['a', 'b', 'c'], ['old']]);
    expect(ids(listQuery(context, [], 'u').history.articles)).toEqual(['c', 'b', 'a', 'old']);
    expect(context.observe(click(5, 's', 'x', { userId: 'v' })).length).toBe(1);
  });

  test('id that many sessions share counts as absent, also after a restart', async () => {
    let context = contextAfter([]);
    for (let i = 0; i < 500; i++)
      for (const id of [`a${i}`, `b${i}`]) context.observe(click(i / 100, `s${i}`, id, { userId: '0' }));
    context = await LiveContext.load(context.settings, context.save());
    expect([context.journal.end, historyOf(context, { sessionId: 's499' })]).toEqual([1000, []]);
    expect(listQuery(context, [], '0').history.articles).toEqual([]);
  });
});

describe('the pool', () => {
  const articles = [
    { id: 'old', publishedAt: START - 3 * DAY },
    { id: 'fresh', publishedAt: START - DAY },
    { id: 'embargoed', publishedAt: START + 30 * MINUTE },
    { id: 'leaked', publishedAt: START + 10 * HOUR },
    { id: 'expiring', publishedAt: START, expiresAt: START + 20 * MINUTE },
    { id: 'withdrawn', publishedAt: START, withdrawn: true, withdrawnAt: START + 20 * MINUTE },
  ];

  test('follows publication, clicks, expiry and withdrawal by event time, and no click lifts an embargo', () => {
    const context = contextAfter(['leaked'], { articles });
    expect(poolOf(context)).toEqual(['expiring', 'fresh', 'withdrawn']);
    context.observe(click(30, 't', 'old'));
    expect(poolOf(context)).toEqual(['embargoed', 'fresh', 'old']);
  });

  test('an article that loses its date does not hold up those that are due after it', () => {
    const context = contextAfter(['a'], { articles });
    context.describe([{ id: 'embargoed' }]);
    context.advance(START + 10 * HOUR);
    expect(poolOf(context)).toEqual(['a', 'fresh', 'leaked']);
  });

  test('lets go of what is neither new, lately clicked nor among the recent clicks', () => {
    const context = contextAfter(['a b c'], { articles, settings: { context: { recentClicks: 1 } } });
    context.advance(START + 26 * HOUR);
    expect(poolOf(context)).toEqual(['c', 'embargoed', 'leaked']);
  });
});

describe('bounds', () => {
  test('made-up readers and articles cannot grow the state past its caps', () => {
    const caps = { maxClicks: 3000, maxSessions: 500, maxArticles: 400, maxPairs: 300 };
    const context = contextAfter([], { settings: { context: caps } });
    for (let i = 0; i <= 100_000; i++) context.observe(click(i / 1e4, `s${i >> 1}`, `a${i}`));
    const { journal, sessions, articles, counters } = context;
    expect(journal.end - journal.start).toBeLessThanOrEqual(3001);
    expect(sessions.size).toBeLessThanOrEqual(501);
    expect(articles.size).toBeLessThanOrEqual(401);
    for (const counter of Object.values(counters)) expect(counter.size).toBeLessThanOrEqual(302);
  });

  test("a quiet site's pairs outlive months of silence, and go with their articles after a year", () => {
    const context = contextAfter(['a b'], { settings: { context: { recentClicks: 1 } } });
    const pairsAfter = (days) => {
      context.observe(click(days * 1440, `day${days}`, 'c'));
      return context.counters.transitions.size;
    };
    expect([pairsAfter(200), pairsAfter(400)]).toEqual([1, 0]);
  });
});

test('a context that is saved and loaded every hour ends as one that never was', async () => {
  const newsroom = simulateNewsroom({ hours: 30, clicksPerHour: 150, bodyWords: 0 });
  const settings = resolveSettings({ context: { recentClicks: 100 } });
  const bytesOf = (context) => Buffer.from(encodeSnapshot(context.save()).toUint8Array(true));
  const finish = async (between) => {
    let context = new LiveContext(settings);
    context.describe(newsroom.articles());
    for (const { clicks } of newsroom.hours()) {
      for (const each of clicks) context.observe(each);
      context = await between(context);
    }
    return bytesOf(context);
  };
  const reloaded = await finish((context) => LiveContext.load(settings, decodeSnapshot(bytesOf(context))));
  expect(reloaded.equals(await finish((context) => context))).toBe(true);
});
