import { HOUR, type Settings } from '@nextread/shared';
import { type LiveArticle, type Numbering, numbered } from './articles.ts';
import type { Window } from './window.ts';

export type SavedPool = Readonly<Record<'articles' | 'newest' | 'upcoming', Int32Array>> & {
  readonly arrivals?: Int32Array;
};

/**
 * The articles worth recommending: newly published, or lately clicked. They join at once, and leave
 * when a new hour starts. Whether one may be listed is checked at each use.
 */
export class Pool {
  articles: LiveArticle[] = [];
  /** Those that were new when they joined, the latest last. */
  newest: LiveArticle[] = [];
  /** Those that were clicked before the catalogue had them, and so may be popular yet missing from the recent clicks. */
  arrivals: LiveArticle[] = [];
  /** Waiting for their publication time, the soonest last once `sorted`. */
  private upcoming: LiveArticle[] = [];
  private sorted = true;

  constructor(private readonly settings: Settings['context']) {}

  has(article: LiveArticle): boolean {
    return article.isInPool;
  }

  join(article: LiveArticle, now: number): void {
    if (article.isInPool) return;
    article.isInPool = true;
    this.articles.push(article);
    if (this.isFresh(article.appearedAt, now)) this.newest.push(article);
  }

  /** Adds an article whose clicks came before it was known to be one, if it was clicked lately. */
  admit(article: LiveArticle, now: number): void {
    if (this.has(article) || !this.isLatelyClicked(article, now)) return;
    this.join(article, now);
    this.arrivals.push(article);
  }

  isLatelyClicked({ lastClickAt }: LiveArticle, now: number): boolean {
    return now - lastClickAt <= this.settings.clickedHours * HOUR;
  }

  /** Has the article join when its publication time comes. */
  expect(article: LiveArticle, now: number): void {
    if (article.publishedAt !== Infinity && this.isFresh(article.publishedAt, now)) this.upcoming.push(article);
    // Even if not, it may be waiting already, under a date that it no longer has.
    this.sorted = false;
  }

  /** Adds the articles published by `present`, and says how many there were. */
  publish(now: number, present: number): number {
    if (!this.sorted) {
      const dated = [...new Set(this.upcoming)].filter(({ publishedAt }) => publishedAt !== Infinity);
      this.upcoming = dated.sort((a, b) => b.publishedAt - a.publishedAt || b.key - a.key);
      this.sorted = true;
    }
    const size = this.articles.length;
    while ((this.upcoming.at(-1)?.publishedAt ?? Infinity) <= present) {
      const article = this.upcoming.pop()!;
      if (this.isFresh(article.publishedAt, now)) this.join(article, now);
    }
    return this.articles.length - size;
  }

  startHour(now: number, present: number, recent: Window): void {
    this.keep(
      (article) =>
        this.isLatelyClicked(article, now) ||
        (article.publishedAt <= present && this.isFresh(article.publishedAt, now)) ||
        recent.countOf(article) > 0,
    );
    this.newest = this.newest.filter(({ appearedAt }) => this.isFresh(appearedAt, now));
  }

  drop(retired: ReadonlySet<LiveArticle>): void {
    this.keep((article) => !retired.has(article));
    this.upcoming = this.upcoming.filter((article) => !retired.has(article));
  }

  private keep(stays: (article: LiveArticle) => boolean): void {
    for (const article of this.articles) article.isInPool = stays(article);
    this.articles = this.articles.filter((article) => this.has(article));
    this.newest = this.newest.filter((article) => this.has(article));
    this.arrivals = this.arrivals.filter((article) => this.has(article));
  }

  private isFresh(time: number, now: number): boolean {
    return now - time <= this.settings.publishedHours * HOUR;
  }

  save(number: Numbering): SavedPool {
    const { articles, newest, upcoming, arrivals } = this;
    return {
      articles: number(articles),
      newest: number(newest),
      upcoming: number(upcoming),
      arrivals: number(arrivals),
    };
  }

  load(saved: SavedPool, articles: readonly LiveArticle[]): void {
    this.articles = numbered(articles, saved.articles);
    this.newest = numbered(articles, saved.newest);
    this.upcoming = numbered(articles, saved.upcoming);
    this.arrivals = numbered(articles, saved.arrivals ?? new Int32Array(0));
    for (const article of this.articles) article.isInPool = true;
    this.sorted = false;
  }
}
