import { type ArticleFacts, type Click, DAY, HOUR, keyOf, type Settings, startOfHour } from '@nextread/shared';
import { KeyIndex } from '../collections/key-index.ts';
import { highest } from '../collections/select.ts';
import { LiveArticle, loadArticles, numbering, type SavedArticles, saveArticles } from './articles.ts';
import { countClick, createCounters, FOLLOWED } from './counters.ts';
import { Journal, NOWHERE, type SavedJournal } from './journal.ts';
import { Pool, type SavedPool } from './pool.ts';
import type { SavedSessions, Session } from './session-table.ts';
import { hasRead, readerKey, Sessions } from './sessions.ts';
import type { SavedTally } from './tally.ts';
import { traitReader } from './traits.ts';
import { type SavedWindow, Window } from './window.ts';

/** A sweep visits all state, so it waits for this many clicks and publications, or for this long. */
const SWEEP_EVENTS = 100_000;
const SWEEP_INTERVAL = 7 * DAY;

export interface SavedContext {
  readonly clock: { readonly now: number; readonly sweptAt: number; readonly unswept: number; readonly serial: number };
  readonly articles: SavedArticles;
  readonly journal: SavedJournal;
  readonly recent: SavedWindow;
  readonly lastHour: SavedWindow;
  readonly pool: SavedPool;
  readonly sessions: SavedSessions;
  readonly counters: Readonly<Record<string, SavedTally>>;
}

/** Earlier than any date, and finite, so that it can be saved and subtracted from. */
const NEVER = -9e15;

/**
 * What is happening on the site, as of the newest click. It depends only on the events that it was
 * given and their order, so a replay, the hourly job and the server all arrive at the same state.
 */
export class LiveContext {
  /** The data's clock. */
  now = NEVER;
  /** Moves on whenever the clock or a count may have, so it can key a cache. */
  revision = 0;
  readonly articles = new Map<number, LiveArticle>();
  /** Those that have been clicked, by serial. */
  readonly clicked = new Map<number, LiveArticle>();
  readonly journal = new Journal(this.clicked);
  readonly recent = new Window(this.journal, 'recentPlace');
  readonly lastHour = new Window(this.journal, 'lastHourPlace');
  readonly counters = createCounters();
  readonly pool: Pool;
  readonly sessions: Sessions;
  readonly traitsOf: ReturnType<typeof traitReader>;
  private sweptAt = NEVER;
  private unswept = 0;
  private serial = 0;

  /** The context takes over the arrays in `saved`. */
  constructor(
    readonly settings: Settings,
    saved?: SavedContext,
  ) {
    this.pool = new Pool(settings.context);
    this.sessions = new Sessions(settings.context);
    this.traitsOf = traitReader(settings.timezone);
    if (saved) this.load(saved);
  }

  find(id: string): LiveArticle | undefined {
    return this.articles.get(keyOf(id));
  }

  /** The article with this id, made known if it was not. That alone does not put it in the pool. */
  article(id: string): LiveArticle {
    let article = this.find(id);
    if (!article) {
      article = new LiveArticle(id);
      this.articles.set(article.key, article);
    }
    return article;
  }

  /** Takes in new or changed articles. Those that are due join the pool at the next `advance`. */
  describe(articles: Iterable<ArticleFacts>): void {
    for (const facts of articles) {
      const article = this.article(facts.id);
      article.describe(facts, this.now);
      this.pool.expect(article, this.now);
    }
  }

  /** Moves the clock on to `time`. It never goes back. */
  advance(time: number): void {
    const hour = startOfHour(time);
    const turned = hour > this.now;
    const now = Math.max(this.now, time);
    this.now = now;
    this.revision++;
    this.lastHour.slide((place) => this.journal.timeAt(place) <= now - HOUR);
    if (turned) {
      this.pool.turnHour(hour, this.recent);
      this.sessions.thin(hour);
    }
    if (this.unswept >= SWEEP_EVENTS || (turned && hour - this.sweptAt >= SWEEP_INTERVAL))
      this.sweep(turned ? hour : now);
    this.unswept += this.pool.publish(now);
  }

  /** Counts a click and returns its session, or says why the click did not count. */
  observe(click: Click): Session | 'repeat' | 'crawler' {
    const { journal, sessions } = this;
    const { time } = click;
    this.advance(time);
    const open = sessions.find(click, time);
    if (open) sessions.touch(open, time);
    const known = this.find(click.articleId);
    if (open && known && hasRead(open.clicks, known)) return 'repeat';
    const reader = open?.reader ?? readerKey(click);
    const previous = journal.latestOf(reader);
    if (this.isCrawler(previous, time)) return 'crawler';

    const session = open ?? sessions.open(click);
    const article = known ?? this.article(click.articleId);
    if (article.serial === 0) {
      article.serial = ++this.serial;
      this.clicked.set(article.serial, article);
    }
    const traits = this.traitsOf(
      time,
      click.context,
      this.absence(session.clicks[0]?.previous ?? previous, session.startedAt),
    );
    const continues = session.clicks.at(-1)?.place === previous;
    const counted = { article, time, traits, recentClicks: this.recent.countOf(article), place: journal.end, previous };
    countClick(this.counters, counted, session.clicks, this.readsFrom(previous, FOLLOWED).articles);
    article.firstClickAt = Math.min(article.firstClickAt, time);
    article.lastClickAt = Math.max(article.lastClickAt, time);
    this.pool.join(article, this.now);
    journal.append(reader, article, time, continues);
    this.lastHour.enter(article);
    this.recent.enter(article);
    this.recent.slide((place) => place < journal.end - this.settings.context.recentClicks);
    this.unswept++;
    return sessions.extend(session, counted);
  }

  /** Up to `count` of one reader's reads, from the one at `place` backwards. */
  readsFrom(place: number, count: number): { articles: LiveArticle[]; times: number[] } {
    const { journal } = this;
    const reads = { articles: [] as LiveArticle[], times: [] as number[] };
    for (let at = journal.kept(place); at !== NOWHERE && reads.articles.length < count; at = journal.before(at)) {
      const article = journal.articleAt(at);
      if (!article) continue;
      reads.articles.push(article);
      reads.times.push(journal.timeAt(at));
    }
    return reads;
  }

  /** How long before `time` the click at `place` was made. Infinite where there is none. */
  absence(place: number, time: number): number {
    return this.journal.kept(place) === NOWHERE ? Infinity : time - this.journal.timeAt(place);
  }

  /** Removes a reader's history and open sessions. Their part in the counts stays, since it names nobody. */
  forget(reader: number): void {
    this.journal.forget(reader);
    this.sessions.forget(reader);
  }

  private isCrawler(latest: number, time: number): boolean {
    const { journal } = this;
    let room = this.settings.context.crawlerClicks;
    for (let at = latest; room > 0 && at !== NOWHERE && journal.timeAt(at) > time - HOUR; at = journal.before(at))
      room--;
    return room === 0;
  }

  /** Brings all state back within its expiry times and caps. */
  private sweep(now: number): void {
    const { journal, settings } = this;
    const horizon = now - settings.context.memoryDays * DAY;
    let start = Math.max(journal.start, journal.end - settings.context.maxClicks);
    while (start < this.recent.start && journal.timeAt(start) < horizon) start++;
    for (const window of [this.recent, this.lastHour]) window.slide((place) => place < start);
    journal.trim(start);
    this.sessions.expire(now);

    const retired = this.articlesToRetire(now, horizon);
    if (retired.size > 0) this.retire(retired);
    const [sources, targets] = [new KeyIndex(), new KeyIndex()];
    for (const { key, serial } of retired) {
      sources.add(key);
      targets.add(serial);
    }
    for (const tally of Object.values(this.counters)) tally.sweep(now, settings.context.maxPairs, { sources, targets });
    this.sweptAt = now;
    this.unswept = 0;
  }

  private articlesToRetire(now: number, horizon: number): Set<LiveArticle> {
    const retired = new Set<LiveArticle>();
    const live: LiveArticle[] = [];
    for (const article of this.articles.values()) {
      if (this.pool.has(article) || article.lastClickAt >= horizon) live.push(article);
      // An article that was described lately, or is still to be published, may be about to get its first click.
      else if (Math.max(article.describedAt, publicationOf(article)) < now - DAY) retired.add(article);
    }
    const idleness = live.map((article) => now - Math.max(article.lastClickAt, publicationOf(article)));
    const excess = live.length - this.settings.context.maxArticles;
    for (const place of highest(idleness, excess)) if (publicationOf(live[place]!) < now) retired.add(live[place]!);
    return retired;
  }

  private retire(retired: ReadonlySet<LiveArticle>): void {
    for (const article of retired) {
      this.articles.delete(article.key);
      this.clicked.delete(article.serial);
      this.recent.remove(article);
      this.lastHour.remove(article);
    }
    this.pool.drop(retired);
    this.sessions.dropArticles(retired);
  }

  /** The saved arrays are views of live ones: write them before the context changes again. */
  save(): SavedContext {
    const articles = [...this.articles.values()];
    const number = numbering(articles);
    return {
      clock: { now: this.now, sweptAt: this.sweptAt, unswept: this.unswept, serial: this.serial },
      articles: saveArticles(articles),
      journal: this.journal.save(),
      recent: this.recent.save(number),
      lastHour: this.lastHour.save(number),
      pool: this.pool.save(number),
      sessions: this.sessions.save(number),
      counters: Object.fromEntries(Object.entries(this.counters).map(([name, tally]) => [name, tally.save()])),
    };
  }

  private load(saved: SavedContext): void {
    ({ now: this.now, sweptAt: this.sweptAt, unswept: this.unswept, serial: this.serial } = saved.clock);
    const articles = loadArticles(saved.articles);
    for (const article of articles) {
      this.articles.set(article.key, article);
      if (article.serial !== 0) this.clicked.set(article.serial, article);
    }
    this.journal.load(saved.journal);
    this.recent.load(saved.recent, articles);
    this.lastHour.load(saved.lastHour, articles);
    this.pool.load(saved.pool, articles);
    this.sessions.load(saved.sessions, articles);
    for (const [name, tally] of Object.entries(this.counters)) tally.load(saved.counters[name]!);
  }
}

const publicationOf = ({ publishedAt }: LiveArticle): number => (publishedAt === Infinity ? -Infinity : publishedAt);
