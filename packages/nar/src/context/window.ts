import { type LiveArticle, type Numbering, numbered } from './articles.ts';
import type { Journal } from './journal.ts';

export interface SavedWindow {
  readonly start: number;
  readonly articles: Int32Array;
  readonly counts: Int32Array;
}

/** The journal's clicks from `start` onwards, counted by article. */
export class Window {
  start = 0;
  /** The distinct articles, and beside each its clicks and its hash. */
  articles: LiveArticle[] = [];
  counts: number[] = [];
  hashes: number[] = [];

  /** Each article holds its place here in `field`, which is quicker to read than a map. */
  constructor(
    private readonly journal: Journal,
    private readonly field: 'recentPlace' | 'lastHourPlace',
  ) {}

  get clicks(): number {
    return this.journal.end - this.start;
  }

  /** -1 where it has no click here. */
  placeOf(article: LiveArticle): number {
    return this.field === 'recentPlace' ? article.recentPlace : article.lastHourPlace;
  }

  countOf(article: LiveArticle): number {
    const place = this.placeOf(article);
    return place < 0 ? 0 : this.counts[place]!;
  }

  /** Counts the click just added to the journal. */
  enter(article: LiveArticle): void {
    const place = this.placeOf(article);
    if (place >= 0) this.counts[place]!++;
    else this.put(this.articles.length, article, 1);
  }

  /** Lets the oldest clicks go for as long as `isOld` says so. */
  slide(isOld: (place: number) => boolean): void {
    for (; this.start < this.journal.end && isOld(this.start); this.start++) {
      const article = this.journal.articleAt(this.start);
      if (article && --this.counts[this.placeOf(article)]! === 0) this.remove(article);
    }
  }

  remove(article: LiveArticle): void {
    const place = this.placeOf(article);
    if (place < 0) return;
    const [last, count] = [this.articles.pop()!, this.counts.pop()!];
    this.hashes.pop();
    article[this.field] = -1;
    if (last !== article) this.put(place, last, count);
  }

  save(number: Numbering): SavedWindow {
    return { start: this.start, articles: number(this.articles), counts: Int32Array.from(this.counts) };
  }

  load(saved: SavedWindow, articles: readonly LiveArticle[]): void {
    this.start = saved.start;
    for (const [place, article] of numbered(articles, saved.articles).entries())
      this.put(place, article, saved.counts[place]!);
  }

  private put(place: number, article: LiveArticle, count: number): void {
    this.articles[place] = article;
    this.counts[place] = count;
    this.hashes[place] = article.hash;
    article[this.field] = place;
  }
}
