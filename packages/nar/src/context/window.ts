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
  /** The distinct articles, and beside each its clicks. */
  articles: LiveArticle[] = [];
  counts: number[] = [];
  private places = new Map<LiveArticle, number>();

  constructor(private readonly journal: Journal) {}

  get clicks(): number {
    return this.journal.end - this.start;
  }

  placeOf(article: LiveArticle): number | undefined {
    return this.places.get(article);
  }

  countOf(article: LiveArticle): number {
    const place = this.places.get(article);
    return place === undefined ? 0 : this.counts[place]!;
  }

  /** Counts the click just added to the journal. */
  enter(article: LiveArticle): void {
    const place = this.places.get(article);
    if (place !== undefined) this.counts[place]!++;
    else {
      this.places.set(article, this.articles.push(article) - 1);
      this.counts.push(1);
    }
  }

  /** Lets the oldest clicks go for as long as `isOld` says so. */
  slide(isOld: (place: number) => boolean): void {
    for (; this.start < this.journal.end && isOld(this.start); this.start++) {
      const article = this.journal.articleAt(this.start);
      if (article && --this.counts[this.places.get(article)!]! === 0) this.remove(article);
    }
  }

  remove(article: LiveArticle): void {
    const place = this.places.get(article);
    if (place === undefined) return;
    const [last, count] = [this.articles.pop()!, this.counts.pop()!];
    this.places.delete(article);
    if (last === article) return;
    this.articles[place] = last;
    this.counts[place] = count;
    this.places.set(last, place);
  }

  save(number: Numbering): SavedWindow {
    return { start: this.start, articles: number(this.articles), counts: Int32Array.from(this.counts) };
  }

  load(saved: SavedWindow, articles: readonly LiveArticle[]): void {
    this.start = saved.start;
    this.articles = numbered(articles, saved.articles);
    this.counts = Array.from(saved.counts);
    this.places = new Map(this.articles.map((article, place) => [article, place]));
  }
}
