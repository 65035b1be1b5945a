import { type ArticleFacts, keyOf } from '@nextread/shared';
import { KeyIndex } from '../collections/key-index.ts';

const NO_CATEGORIES: readonly number[] = [];

/** An article as the live context knows it. A time that has not come, or is not known, is infinite. */
export class LiveArticle {
  readonly key: number;
  /** The key's low 32 bits, from which draws and tie-breaks come. */
  readonly hash: number;
  /** The category's key (see `categoryKey`), or 0 for none. */
  category = 0;
  /** The keys of all its categories, in lower case. Filters and caps read these, and models read `category`. */
  categories: readonly number[] = NO_CATEGORIES;
  /** A hash of its title, or 0 for none. */
  titleHash = 0;
  /** Articles are numbered from 1 as they get their first click. It is 0 until then. */
  serial = 0;
  publishedAt = Infinity;
  /** When it expires or is withdrawn. */
  goneAt = Infinity;
  isWithdrawn = false;
  /** When the catalogue last described it. It is -Infinity for an id that the catalogue lacks. */
  describedAt = -Infinity;
  firstClickAt = Infinity;
  lastClickAt = -Infinity;
  /** Its index in each `Window`, or -1. */
  recentIndex = -1;
  lastHourIndex = -1;
  /** Set by the `Pool`. */
  isInPool = false;
  /** Its row in the `EmbeddingStore` that last looked it up, and that store's version then. */
  vectorRow = -1;
  vectorsVersion = 0;

  constructor(readonly id: string) {
    this.key = keyOf(id);
    this.hash = this.key | 0;
  }

  describe(facts: ArticleFacts, now: number): void {
    const { title, category, categories, publishedAt, expiresAt, withdrawn, withdrawnAt, absent } = facts;
    this.titleHash = title ? keyOf(title.trim().toLowerCase()) >> 1 : 0;
    this.categories =
      categories?.map(caselessKey) ?? (category === undefined ? NO_CATEGORIES : [caselessKey(category)]);
    this.category = category === undefined ? 0 : categoryKey(category);
    this.publishedAt = publishedAt ?? Infinity;
    this.goneAt = Math.min(expiresAt ?? Infinity, withdrawn ? (withdrawnAt ?? -Infinity) : Infinity);
    this.isWithdrawn = withdrawn === true;
    this.describedAt = absent ? -Infinity : now;
  }

  /** An article that no live context holds. */
  static of(facts: ArticleFacts): LiveArticle {
    const article = new LiveArticle(facts.id);
    article.describe(facts, 0);
    return article;
  }

  get isInCatalogue(): boolean {
    return this.describedAt > -Infinity;
  }

  /** Its publication, or its first click where that came earlier. */
  get appearedAt(): number {
    return Math.min(this.publishedAt, this.firstClickAt);
  }

  ageAt(now: number): number {
    return Math.max(0, now - this.appearedAt);
  }

  /** Its age as a reader would tell it: since its publication, which an earlier preview does not move. */
  publishedFor(present: number): number {
    const since = this.publishedAt === Infinity ? this.firstClickAt : this.publishedAt;
    return since === Infinity ? Infinity : Math.max(0, present - since);
  }
}

/** Stands for the current article of a reader who has yet to open one. Visits' first clicks are its transitions. */
export const VISIT_START = new LiveArticle('');

/** Says whether an article may be a candidate. */
export type Admits = (article: LiveArticle) => boolean;

/** A 30-bit hash, moved past every serial so that one counter can count both articles and categories. */
const categoryKey = (category: string): number => (keyOf(`category=${category}`) >>> 2) | (1 << 30);

export const caselessKey = (category: string): number => categoryKey(category.toLowerCase());

const TIMES = ['publishedAt', 'goneAt', 'describedAt', 'firstClickAt', 'lastClickAt'] as const;

export interface SavedArticles {
  readonly ids: readonly string[];
  readonly categories: Int32Array;
  /** For each article in turn: its number of `categories`, and then those. Version 0.1.0 did not save them. */
  readonly categoryLists?: Int32Array;
  /** Version 0.1.0 did not save them. */
  readonly titleHashes?: Int32Array;
  readonly serials: Int32Array;
  readonly times: Float64Array;
}

export function saveArticles(articles: readonly LiveArticle[]): SavedArticles {
  const times = new Float64Array(articles.length * TIMES.length);
  let at = 0;
  for (const article of articles) for (const name of TIMES) times[at++] = article[name];
  return {
    ids: articles.map(({ id }) => id),
    categories: new Int32Array(articles.map(({ category }) => category)),
    categoryLists: new Int32Array(articles.flatMap(({ categories }) => [categories.length, ...categories])),
    titleHashes: new Int32Array(articles.map(({ titleHash }) => titleHash)),
    serials: new Int32Array(articles.map(({ serial }) => serial)),
    times,
  };
}

export function loadArticles(saved: SavedArticles): LiveArticle[] {
  const { ids, categories, categoryLists, titleHashes, serials, times } = saved;
  let end = 0;
  return ids.map((id, index) => {
    const article = new LiveArticle(id);
    article.category = categories[index]!;
    if (categoryLists) {
      const start = end + 1;
      end = start + categoryLists[end]!;
      article.categories = [...categoryLists.subarray(start, end)];
    } else if (article.category !== 0) article.categories = [article.category];
    article.titleHash = titleHashes?.[index] ?? 0;
    article.serial = serials[index]!;
    for (const [field, name] of TIMES.entries()) article[name] = times[index * TIMES.length + field]!;
    return article;
  });
}

/** Saved state names an article by its index in the saved list. */
export type Numbering = (articles: readonly LiveArticle[]) => Int32Array;

export function numbering(all: readonly LiveArticle[]): Numbering {
  const indices = new KeyIndex(new Float64Array(all.map(({ key }) => key)));
  return (articles) => {
    const numbers = new Int32Array(articles.length);
    for (let i = 0; i < articles.length; i++) numbers[i] = indices.find(articles[i]!.key);
    return numbers;
  };
}

/** The reverse of a `Numbering`. */
export function numbered<Item>(all: readonly Item[], numbers: Int32Array): Item[] {
  const items = new Array<Item>(numbers.length);
  for (let i = 0; i < numbers.length; i++) items[i] = all[numbers[i]!]!;
  return items;
}
