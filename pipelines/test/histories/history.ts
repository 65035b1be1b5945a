/** A site that is put through random events, beside a plain record of what it must then hold and list. */
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { DAY, HOUR, MINUTE, NextreadError, Random, SECOND, startOfHour } from '@nextread/shared';
import { promote, Recommender, rollback, serve, status, trainNar } from '../../src/index.ts';
import { add, copyOf } from '../jobs/site.ts';

const CATEGORIES = ['news', 'sport', 'arts'];
const NO_ARTICLE = ['NULL', '(not set)'];
const NOT_ARTICLES = ['/', '/sport', ...NO_ARTICLE, 'never-published'];
const SETTINGS = {
  replay: { rankers: ['dainn'], protocols: ['live'] },
  rankers: { dainn: { size: 4, units: 4, hidden: [4] } },
  server: { port: 0, logLevel: 'error', archiveSeconds: 3600 },
};
const KEY = 'the-key-that-writes';

export class History {
  now = Date.UTC(2026, 2, 2, 9);
  /** What the site must hold: its articles by id, how many clicks, and the time that training must reach. */
  expected = { articles: new Map(), clicks: 0, trainedUntil: 0, latestRates: [] };
  made = 0;

  constructor(dir, seed) {
    this.dir = dir;
    this.random = new Random(seed);
  }

  get job() {
    return { dir: this.dir, clock: () => this.now };
  }

  pick = (items) => items[this.random.below(items.length)];
  either = () => this.random.below(2) === 0;
  anyArticle = () => this.pick([...this.expected.articles.keys()]);

  async begin() {
    const rows = Array.from({ length: 25 }, () => this.newArticle(this.now - this.random.below(9 * DAY)));
    await add(this.dir, 'articles', rows, { ...this.job, settings: SETTINGS });
    await this.start();
  }

  async start() {
    this.server = await serve({ ...this.job, keys: { write: KEY } });
  }

  async send(method, path, body, wanted = 200) {
    const headers = { authorization: `Bearer ${KEY}`, connection: 'close' };
    const response = await fetch(`${this.server.url}/v1/${path}`, { method, headers, body: JSON.stringify(body) });
    const answer = await response.json();
    expect([response.status, answer]).toEqual([wanted, answer]);
    return answer;
  }

  ingest(kind, rows) {
    this.mayLag = true;
    return add(this.dir, kind, rows, this.job);
  }

  newArticle(published_at, expires_at) {
    const article_id = `a${this.made++}`;
    const row = { article_id, title: `Story ${article_id}`, category: this.pick(CATEGORIES), published_at, expires_at };
    this.expected.articles.set(article_id, row);
    return row;
  }

  /** Sessions of three clicks, with previews and pages that are no articles among them. */
  clicks(from, minutes, perHour, user) {
    const rows = [];
    for (let time = from + 123; time < from + minutes * MINUTE - MINUTE; time += HOUR / perHour) {
      const ids = { session_id: `s${this.made++}`, user_id: user ?? this.pick([undefined, `u${this.made}`]) };
      for (let step = 0; step < 3; step++) {
        const article_id = this.random.below(8) === 0 ? this.pick(NOT_ARTICLES) : this.anyArticle();
        rows.push({ ...ids, article_id, timestamp: Math.round(time) + step * 5 * SECOND });
      }
    }
    this.expected.clicks += rows.length;
    return rows;
  }

  /** By post, by export, or by both, where the export has whole seconds and no click ids. */
  async deliver(rows) {
    const way = this.pick(['post', 'export', 'both']);
    const posted = rows.map((row) => ({ ...row, click_id: `c${this.made++}` }));
    for (let tries = way === 'export' ? 0 : 1 + this.random.below(2); tries > 0; tries--)
      await this.send('POST', 'clicks', posted);
    // In a file, these ids say that a row has no article.
    if (way === 'export') this.expected.clicks -= rows.filter((row) => NO_ARTICLE.includes(row.article_id)).length;
    if (way !== 'post')
      await this.ingest(
        'clicks',
        rows.map((row) => ({ ...row, timestamp: Math.floor(row.timestamp / SECOND) })),
      );
  }

  async change(row) {
    const { article_id, ...fields } = row;
    const way = this.pick(['ingest', 'PUT', row.withdrawn ? 'DELETE' : 'PUT']);
    if (way === 'ingest') await this.ingest('articles', [{ ...row, updated_at: this.now }]);
    else await this.send(way, `articles/${article_id}`, way === 'PUT' ? fields : undefined);
  }

  /** The site goes on from what was on the disk while its server ran. */
  async kill() {
    const image = copyOf(this.dir);
    await this.server.close();
    this.dir = image;
    await this.start();
  }

  events = {
    traffic: async () => {
      const minutes = 60 + this.random.below(120);
      const rate = this.pick([12, 30, 120]);
      const rows = this.clicks(this.now, minutes, rate);
      this.now += minutes * MINUTE;
      const { expected } = this;
      // A steep fall in traffic may be an incomplete export, and may delay training by two hours.
      const hasFallen = expected.latestRates.some((earlier) => earlier > 3 * rate);
      const reached = startOfHour(this.now - 20 * MINUTE - (hasFallen ? 2 * HOUR : 0));
      expected.trainedUntil = Math.max(expected.trainedUntil, reached);
      expected.latestRates = [rate, ...expected.latestRates.slice(0, 3)];
      await this.deliver(rows);
    },
    silence: () => {
      this.now += this.pick([2 * HOUR, 9 * HOUR, 3 * DAY]);
    },
    backfill: () => this.deliver(this.clicks(this.now - this.pick([2, 21]) * DAY, 120, 30)),
    fastClock: () => this.deliver(this.clicks(this.now + this.pick([1, 20]) * HOUR, 10, 60, `fast${this.made}`)),
    publish: () => {
      const published = this.now + this.pick([-30 * DAY, -HOUR, 0, HOUR, 18 * HOUR]);
      return this.change(this.newArticle(published, this.pick([undefined, this.now + 3 * HOUR])));
    },
    withdrawOrLift: () => {
      const article = this.expected.articles.get(this.anyArticle());
      article.withdrawn = !article.withdrawn;
      return this.change({ article_id: article.article_id, withdrawn: article.withdrawn });
    },
    withdrawEarly: async () => {
      const row = this.newArticle(this.now);
      await this.send('DELETE', `articles/${row.article_id}`, undefined, 404);
      await this.change({ ...row });
      row.withdrawn = true;
    },
    backUp: () => {
      this.backup = { dir: copyOf(this.dir), expected: structuredClone(this.expected) };
    },
    restore: async () => {
      await this.server.close();
      const { dir, backup } = this;
      const kind = backup ? this.pick(['whole', 'no inbox', 'older inbox']) : 'no inbox';
      if (kind === 'whole') [this.dir, this.expected] = [copyOf(backup.dir), structuredClone(backup.expected)];
      else rmSync(join(dir, 'inbox'), { recursive: true, force: true });
      if (kind === 'older inbox' && existsSync(join(backup.dir, 'inbox')))
        cpSync(join(backup.dir, 'inbox'), join(dir, 'inbox'), { recursive: true });
      await this.start();
    },
    train: async () => {
      const { trainedUntil } = await trainNar(this.job);
      if (this.expected.trainedUntil === 0) return;
      expect(Date.parse(trainedUntil)).toBeGreaterThanOrEqual(this.expected.trainedUntil);
      expect(Date.parse(trainedUntil)).toBeLessThanOrEqual(this.now);
    },
    rollback: () =>
      (this.either() ? rollback : promote)(this.job).catch((error) => {
        if (!(error instanceof NextreadError && /to roll back|earlier weights/.test(error.message))) throw error;
      }),
  };

  /** Runs one event, kills the server now and then before anything can archive its log, and checks the site. */
  async step(name) {
    this.now += SECOND;
    this.mayLag = false;
    await this.events[name]();
    if (this.random.below(5) === 0) await this.kill();
    await this.checkLists((question) => this.send('POST', 'recommendations', question));
    const { articles, clicks } = this.expected;
    expect(await status(this.job)).toMatchObject({ clicks, articles: articles.size });
    if (this.random.below(3) > 0) return;
    this.mayLag = false;
    using recommender = await Recommender.open(this.job);
    await this.checkLists(({ max_per_category: maxPerCategory, max_age_hours: maxAgeHours, ...rest }) =>
      recommender.recommend({ ...rest, maxPerCategory, maxAgeHours }),
    );
  }

  async checkLists(ask) {
    const current = this.anyArticle();
    const listable = [...this.expected.articles.values()].filter(
      ({ published_at, expires_at = Infinity, withdrawn }) =>
        !withdrawn && published_at <= this.now && this.now < expires_at,
    );
    const others = listable.filter(({ article_id }) => article_id !== current);
    const category = this.pick(CATEGORIES);
    const young = others.filter(({ published_at }) => this.now - published_at <= 5 * HOUR);
    const brief = (items) => items.map(({ article_id, title }) => `${article_id}: ${title}`).sort();
    const session = [current];
    for (const [question, articles] of [
      [{}, listable],
      [{ session }, others],
      [{ session, categories: [category] }, others.filter((article) => article.category === category)],
      [{ session, max_age_hours: 5 }, young],
      [{ session, candidates: [...this.expected.articles.keys(), ...NOT_ARTICLES] }, others],
    ]) {
      const listed = async () => brief((await ask({ ...question, count: 100 })).items);
      // A server takes in an ingest a moment after it.
      for (let tries = this.mayLag ? 400 : 0; tries > 0 && String(await listed()) !== String(brief(articles)); tries--)
        await setTimeout(25);
      expect([question, await listed()]).toEqual([question, brief(articles)]);
    }
    const { items } = await ask({ session, max_per_category: 1 });
    expect(items).toHaveLength(new Set(others.map((article) => article.category)).size);
  }
}
