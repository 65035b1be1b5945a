import { type ArticleFacts, type Click, DAY, HOUR, keyOf, type Settings, startOfHour } from '@nextread/shared';
import { LiveArticle, loadArticles, numbering, type SavedArticles, saveArticles } from './articles.ts';
import { contextFeatureReader } from './context-features.ts';
import { countClick, createCounters, FOLLOWED } from './counters.ts';
import type { SavedCounts } from './decayed-counts.ts';
import type { Journal, SavedJournal } from './journal.ts';
import { isArticle, isPlaceholder, type ListingState } from './listing.ts';
import { Pool, type SavedPool } from './pool.ts';
import { Readers } from './readers.ts';
import { distinctUntil, pathOf } from './session-path.ts';
import type { SavedSessions, Session, SessionClick } from './session-table.ts';
import { hasRead, readerKey, type Sessions } from './sessions.ts';
import { type SavedSharedIds, SharedIds } from './shared-ids.ts';
import { sweep } from './sweep.ts';
import { type SavedWindow, Window } from './window.ts';

/** A sweep visits all state, so it waits for this many clicks and publications, or for this long. */
const SWEEP_EVENTS = 100_000;
const SWEEP_INTERVAL = 7 * DAY;
/** A click that is further behind event time than this is history: it adds to the counts, and to nothing that is live. */
const LIVE_LATENESS = HOUR;

/** Why a click gave no step of a live session. */
export type Ignored = 'repeat' | 'crawler' | 'unknown' | 'late';

export interface SavedContext {
  readonly clock: { readonly now: number; readonly sweptAt: number; readonly unswept: number; readonly serial: number };
  readonly articles: SavedArticles;
  readonly journal: SavedJournal;
  readonly recent: SavedWindow;
  readonly lastHour: SavedWindow;
  readonly pool: SavedPool;
  readonly sessions: SavedSessions;
  readonly sharedIds?: SavedSharedIds;
  readonly counters: Readonly<Record<string, SavedCounts>>;
}

/** Earlier than any date, and finite, so that it can be saved and subtracted from. */
const NEVER = -9e15;

/**
 * What is happening on the site, as of the newest click. It depends only on the events that it was
 * given and their order, so a replay, the hourly job and the server all arrive at the same state.
 */
export class LiveContext implements ListingState {
  /** Event time: that of the newest click. */
  now = NEVER;
  /** Moves on whenever the clock or a count may have, so it can key a cache. */
  revision = 0;
  readonly articles = new Map<number, LiveArticle>();
  /** Those that have been clicked, by serial. */
  readonly clicked = new Map<number, LiveArticle>();
  /** The catalogue's articles that retrieval can find by content, however old. They are not saved. */
  archive: ReadonlyMap<number, LiveArticle> = new Map();
  readonly readers: Readers;
  readonly journal: Journal;
  readonly recent: Window;
  readonly lastHour: Window;
  readonly counters = createCounters();
  readonly pool: Pool;
  readonly sessions: Sessions;
  readonly contextFeaturesOf: ReturnType<typeof contextFeatureReader>;
  hasCatalogue = false;
  /** Unset in a replay. */
  private wallClock: number | undefined;
  /** The sessions of the clicks that come too late to be live. They are not saved. */
  private backfill: Readers | undefined;
  private sweptAt = NEVER;
  private unswept = 0;
  private serial = 0;

  constructor(readonly settings: Settings) {
    this.pool = new Pool(settings.context);
    this.readers = new Readers(settings.context, this.clicked);
    this.journal = this.readers.journal;
    this.sessions = this.readers.sessions;
    this.recent = new Window(this.journal, 'recentIndex');
    this.lastHour = new Window(this.journal, 'lastHourIndex');
    this.contextFeaturesOf = contextFeatureReader(settings.timezone);
  }

  /** It takes over the arrays in `saved`, and awaits `pause` between steps, so that a server can answer meanwhile. */
  static async load(settings: Settings, saved: SavedContext, pause?: () => Promise<unknown>): Promise<LiveContext> {
    const context = new LiveContext(settings);
    for (const _ of context.loadInSteps(saved)) await pause?.();
    return context;
  }

  get present(): number {
    return this.wallClock ?? this.now;
  }

  /** From now on, `time` and not event time decides what may be listed. */
  setWallClock(time: number): void {
    this.wallClock = time;
    this.unswept += this.pool.publish(this.now, time);
  }

  setHasCatalogue(hasCatalogue: boolean): void {
    this.hasCatalogue = hasCatalogue;
    this.revision++;
    if (hasCatalogue) return;
    for (const article of this.clicked.values()) if (isArticle(article, this)) this.pool.admit(article, this.now);
  }

  setArchive(articles: readonly ArticleFacts[]): void {
    this.archive = new Map(articles.map((facts) => [keyOf(facts.id), LiveArticle.of(facts)]));
    this.revision++;
  }

  /**
   * The article with this key, if it is clicked, in the pool or in the archive. Being known is not enough: a replay
   * describes an hour's articles in advance, so that would give away which are about to be clicked.
   */
  retrievable(key: number): LiveArticle | undefined {
    const known = this.articles.get(key);
    if (known && (known.serial !== 0 || this.pool.has(known))) return known;
    const archived = this.archive.get(key);
    return archived && (known ?? archived);
  }

  /** The time of the oldest click kept, if `maxClicks` and not `memoryDays` is what limits the readers' histories. */
  get historiesFrom(): number | undefined {
    const { journal } = this;
    const isFull = journal.start > 0 && journal.end - journal.start >= this.settings.context.maxClicks;
    return isFull ? journal.timeAt(journal.start) : undefined;
  }

  /** The highest serial so far. */
  get lastSerial(): number {
    return this.serial;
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
      const wasUnknown = !article.isInCatalogue;
      article.describe(facts, this.now);
      this.archive.get(article.key)?.describe(facts, this.now);
      if (wasUnknown && article.isInCatalogue) this.pool.admit(article, this.now);
      this.pool.expect(article, this.now);
    }
    this.revision++;
  }

  /** Moves the clock on to `time`. It never goes back. */
  advance(time: number): void {
    if (this.isSweepDue) Array.from(this.sweep());
    const hour = startOfHour(time);
    const isNewHour = hour > this.now;
    const now = Math.max(this.now, time);
    this.now = now;
    this.revision++;
    this.lastHour.slide((sequence) => this.journal.timeAt(sequence) <= now - HOUR);
    if (isNewHour) {
      this.pool.startHour(hour, this.wallClock ?? hour, this.recent);
      this.readers.sharedIds.expire(hour);
      this.backfill = undefined;
      this.sessions.expireIfWorthwhile(hour);
    }
    if (isNewHour && hour - this.sweptAt >= SWEEP_INTERVAL) Array.from(this.sweep(hour));
    this.unswept += this.pool.publish(now, this.present);
  }

  /**
   * Takes in a click, as made at `time`. It returns the click's session where the reader has moved to an article: a new
   * one, which counts, or one that they had read, which does not. `onVisit` is called just before a live session's first
   * article is counted.
   */
  observe(
    click: Click,
    time = click.time,
    onVisit?: (session: Session, first: SessionClick) => void,
  ): Session | Ignored {
    const { articleId } = click;
    if (isPlaceholder(articleId) && !this.find(articleId)?.isInCatalogue) return 'unknown';
    const isInOrder = time > this.now;
    this.advance(time);
    const isLate = this.now - time > LIVE_LATENESS;
    const readers = isLate ? this.backfillReaders() : this.readers;
    const open = readers.resume(click);
    const known = this.find(articleId);
    const isRead = open !== undefined && known !== undefined && hasRead(open.clicks, known);
    const mayBeRetry = !isInOrder && !isRead && time === click.time && (open || isLate);
    if (mayBeRetry && known && this.journal.holds(open?.reader ?? readerKey(click), known, time)) return 'repeat';
    const last = open?.clicks.at(-1);
    if (isRead && (last!.article === known || open.clicks.some((other) => other.time > time))) return 'repeat';

    const session = open ?? readers.begin(click);
    const isCrawler = readers.isCrawler(click, session, time);
    this.unswept++;
    if (isCrawler && !known) return 'crawler';
    const article = known ?? this.article(articleId);
    const path = pathOf(session.clicks, this);
    const step = this.stepOf(readers.journal, session, article, click, time);
    if (path.length === 0 && !isLate && !isCrawler && isArticle(article, this)) onVisit?.(session, step);
    if (!isRead && !isCrawler) this.count(readers, session, path, step);
    const extended = readers.sessions.extend(session, step);

    if (isLate) return 'late';
    if (isCrawler) return 'crawler';
    if (!isArticle(article, this)) return 'unknown';
    return path.at(-1)?.article === article ? 'repeat' : extended;
  }

  /** Removes a reader's history and open sessions. Their part in the counts stays, since it names nobody. */
  forget(reader: number): void {
    this.readers.forget(reader);
    this.backfill = undefined;
  }

  private backfillReaders(): Readers {
    const { context } = this.settings;
    const size = this.backfill ? this.backfill.journal.end + this.backfill.sessions.size : Infinity;
    if (size > context.maxSessions) this.backfill = new Readers(context, this.clicked);
    return this.backfill!;
  }

  private stepOf(journal: Journal, session: Session, article: LiveArticle, click: Click, time: number): SessionClick {
    const previous = journal.latestOf(session.reader);
    const absence = journal.absence(session.clicks[0]?.previous ?? previous, session.startedAt);
    const features = this.contextFeaturesOf(time, click.context, absence);
    return { article, time, features, recentClicks: this.recent.countOf(article), sequence: journal.end, previous };
  }

  /** A click on an id that the catalogue lacks adds only to the decayed counts, where it waits for its article. */
  private count({ journal }: Readers, session: Session, path: readonly SessionClick[], step: SessionClick): void {
    const { article, time, previous } = step;
    if (article.serial === 0) {
      article.serial = ++this.serial;
      this.clicked.set(article.serial, article);
    }
    countClick(this.counters, step, distinctUntil(path, time), journal.readsFrom(previous, FOLLOWED).articles);
    const from = session.clicks.at(-1)?.article;
    if (from && !isArticle(from, this)) this.counters.transitions.add(from.key, article.serial, time);
    article.firstClickAt = Math.min(article.firstClickAt, time);
    article.lastClickAt = Math.max(article.lastClickAt, time);
    if (!isArticle(article, this)) return;

    const continues = path.some(
      (click) => click.sequence === previous && click.article === journal.articleAt(previous),
    );
    journal.append(session.reader, article, time, continues);
    if (this.pool.isLatelyClicked(article, this.now)) this.pool.join(article, this.now);
    if (journal !== this.journal) return;
    this.lastHour.enter(article);
    this.recent.enter(article);
    this.recent.slide((sequence) => sequence < journal.end - this.settings.context.recentClicks);
  }

  /** Whether the next `advance` or `observe` would begin with a `sweep`. */
  get isSweepDue(): boolean {
    return this.unswept >= SWEEP_EVENTS;
  }

  /**
   * Brings all state back within its expiry times and caps. It yields every few milliseconds, so that a server can make
   * lists in between, and must be run to its end before the next click.
   */
  *sweep(now = this.now): Generator<void> {
    const retired = yield* sweep(this, now);
    if (retired > 0) this.backfill = undefined;
    this.sweptAt = now;
    this.unswept = 0;
    this.revision++;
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
      sharedIds: this.readers.sharedIds.save(),
      counters: Object.fromEntries(Object.entries(this.counters).map(([name, counter]) => [name, counter.save()])),
    };
  }

  private *loadInSteps(saved: SavedContext): Generator<void> {
    ({ now: this.now, sweptAt: this.sweptAt, unswept: this.unswept, serial: this.serial } = saved.clock);
    yield;
    const articles = loadArticles(saved.articles);
    yield;
    for (const article of articles) {
      this.articles.set(article.key, article);
      if (article.serial !== 0) this.clicked.set(article.serial, article);
    }
    yield;
    this.journal.load(saved.journal);
    yield;
    this.recent.load(saved.recent, articles);
    this.lastHour.load(saved.lastHour, articles);
    this.pool.load(saved.pool, articles);
    yield;
    this.sessions.load(saved.sessions, articles);
    yield;
    this.readers.sharedIds = new SharedIds(saved.sharedIds);
    for (const [name, counter] of Object.entries(this.counters)) yield* counter.load(saved.counters[name]!);
  }
}
