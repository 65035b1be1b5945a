import { readFileSync } from 'node:fs';
import { HOUR, InputError, startOfHour } from '@nextread/shared';
import * as fc from 'fast-check';
import { scratchFolder } from '../../packages/shared/test/scratch.ts';
import { simulateNewsroom, writeNewsroom } from '../src/simulator/index.ts';

const clicksOf = (newsroom) => [...newsroom.hours()].flatMap((hour) => hour.clicks);
const share = (items, holds) => items.filter(holds).length / items.length;

test('a seed repeats exactly, and another seed differs', () => {
  const [one, again, other] = [1, 1, 2].map((seed) => simulateNewsroom({ seed, hours: 3, archive: 20 }));
  expect(clicksOf(one)).toEqual(clicksOf(one));
  expect(clicksOf(again)).toEqual(clicksOf(one));
  expect([...again.articles()]).toEqual([...one.articles()]);
  expect(clicksOf(other)).not.toEqual(clicksOf(one));
});

test('at any scale, clicks are in order, in their hour, and on articles that are out', async () => {
  const scales = fc.record({
    seed: fc.nat(),
    hours: fc.integer({ min: 0, max: 12 }),
    clicksPerHour: fc.constantFrom(0, 0.5, 200),
    articlesPerHour: fc.constantFrom(0.1, 7, 90),
    archive: fc.integer({ min: 1, max: 30 }),
    readers: fc.constantFrom(0, 1, 50),
    bodyWords: fc.constant(0),
  });
  const holds = (scale) => {
    const newsroom = simulateNewsroom(scale);
    const published = new Map([...newsroom.articles()].map((article) => [article.id, article.publishedAt]));
    return [...newsroom.hours()].every(
      ({ start, clicks }) =>
        clicks.length > 0 &&
        clicks.every(
          ({ time, articleId }, i) =>
            startOfHour(time) === start && time >= (clicks[i - 1]?.time ?? 0) && time >= published.get(articleId),
        ),
    );
  };
  await fc.assert(fc.property(scales, holds), { seed: 1 });
});

test('an impossible scale is refused by name', () => {
  expect(() => simulateNewsroom({ articlesPerHour: 0 })).toThrow(InputError);
  expect(() => simulateNewsroom({ hours: -1 })).toThrow(/hours/);
});

describe('a simulated day', () => {
  const newsroom = simulateNewsroom();
  const articles = new Map([...newsroom.articles()].map((article) => [article.id, article]));
  const clicks = clicksOf(newsroom).map((click) => ({ ...click, article: articles.get(click.articleId) }));

  test('has the traffic asked for, and is quiet at night', () => {
    const hours = [...newsroom.hours()];
    expect(clicks.length / 24_000).toBeCloseTo(1, 1);
    expect(hours[3].clicks.length * 4).toBeLessThan(hours[18].clicks.length);
    expect(share(clicks, (click) => click.userId === undefined)).toBeCloseTo(0.3, 1);
  });

  test('has whole headlines and bodies', () => {
    for (const { title, body } of articles.values()) {
      expect(title).toMatch(/^[A-Z][\w :-]+$/);
      expect(body.split(' ').length).toBeGreaterThanOrEqual(80);
    }
  });

  test('is mostly spent on fresh news, and on local news by locals', () => {
    expect(share(clicks, ({ time, article }) => time - article.publishedAt < 12 * HOUR)).toBeGreaterThan(0.7);
    const local = clicks.filter(({ article }) => article.tags.length === 3);
    expect(share(local, ({ article, context }) => article.tags[2] === context.region)).toBeGreaterThan(0.5);
  });

  test('has sessions that follow a story, and readers who keep to a taste', () => {
    const pairsBy = (key, among) => {
      const last = new Map();
      return among.flatMap((click) => {
        const before = last.get(click[key]);
        last.set(click[key], click);
        return before && click[key] ? [[before.article, click.article]] : [];
      });
    };
    expect(share(pairsBy('sessionId', clicks), ([a, b]) => a.entities[0] === b.entities[0])).toBeGreaterThan(0.25);
    const openings = [...new Map(clicks.toReversed().map((click) => [click.sessionId, click])).values()];
    const sameSection = ([a, b]) => a.category === b.category;
    const strangers = openings.slice(1).map((click, i) => [click.article, openings[i].article]);
    expect(share(pairsBy('userId', openings), sameSection)).toBeGreaterThan(1.2 * share(strangers, sameSection));
  });
});

test('the files hold every click and article', async () => {
  const newsroom = simulateNewsroom({ hours: 8, archive: 10 });
  const paths = await writeNewsroom(newsroom, scratchFolder());
  const lines = (path) => readFileSync(path, 'utf8').trimEnd().split('\n');
  expect(lines(paths.clicks)).toEqual([
    'timestamp,article_id,session_id,user_id,device,region,referrer',
    ...clicksOf(newsroom).map(({ time, articleId, sessionId, userId, context: { device, region, referrer } }) =>
      [new Date(time).toISOString(), articleId, sessionId, userId, device, region, referrer].join(),
    ),
  ]);
  const articles = lines(paths.articles).map((line) => JSON.parse(line));
  expect(articles).toHaveLength(90);
  expect(articles[10]).toMatchObject({ article_id: 'a11', published_at: '2025-03-03T00:03:00.000Z' });
});
