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

  /** Each article holds its index here in `field`, which is quicker to read than a map. */
  constructor(
    private readonly journal: Journal,
    private readonly field: 'recentIndex' | 'lastHourIndex',
  ) {}

  get clicks(): number {
    return this.journal.end - this.start;
  }

  /** -1 where it has no click here. */
  indexOf(article: LiveArticle): number {
    return this.field === 'recentIndex' ? article.recentIndex : article.lastHourIndex;
  }

  countOf(article: LiveArticle): number {
    const index = this.indexOf(article);
    return index < 0 ? 0 : this.counts[index]!;
  }

  /** Counts the click just added to the journal. */
  enter(article: LiveArticle): void {
    const index = this.indexOf(article);
    if (index >= 0) this.counts[index]!++;
    else this.put(this.articles.length, article, 1);
  }

  /** Lets the oldest clicks go for as long as `isOld` says so. */
  slide(isOld: (sequence: number) => boolean): void {
    for (; this.start < this.journal.end && isOld(this.start); this.start++) {
      const article = this.journal.articleAt(this.start);
      if (article && --this.counts[this.indexOf(article)]! === 0) this.remove(article);
    }
  }

  remove(article: LiveArticle): void {
    const index = this.indexOf(article);
    if (index < 0) return;
    const [last, count] = [this.articles.pop()!, this.counts.pop()!];
    this.hashes.pop();
    article[this.field] = -1;
    if (last !== article) this.put(index, last, count);
  }

  save(number: Numbering): SavedWindow {
    return { start: this.start, articles: number(this.articles), counts: Int32Array.from(this.counts) };
  }

  load(saved: SavedWindow, articles: readonly LiveArticle[]): void {
    this.start = saved.start;
    for (const [index, article] of numbered(articles, saved.articles).entries())
      this.put(index, article, saved.counts[index]!);
  }

  private put(index: number, article: LiveArticle, count: number): void {
    this.articles[index] = article;
    this.counts[index] = count;
    this.hashes[index] = article.hash;
    article[this.field] = index;
  }
}
