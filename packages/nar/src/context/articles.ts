import { type ArticleFacts, keyOf } from '@nextread/shared';

/** An article as the live context knows it. A time that has not come, or is not known, is infinite. */
export class LiveArticle {
  readonly key: number;
  /** The key's low 32 bits, from which draws and tie-breaks come. */
  readonly hash: number;
  /** The category's key, or 0 for none. */
  category = 0;
  publishedAt = Infinity;
  /** When it expires or is withdrawn. */
  goneAt = Infinity;
  describedAt = -Infinity;
  firstClickAt = Infinity;
  lastClickAt = -Infinity;

  constructor(readonly id: string) {
    this.key = keyOf(id);
    this.hash = this.key | 0;
  }

  describe({ category, publishedAt, expiresAt, withdrawn, updatedAt }: ArticleFacts, now: number): void {
    this.category = category === undefined ? 0 : categoryKey(category);
    this.publishedAt = publishedAt ?? Infinity;
    this.goneAt = Math.min(expiresAt ?? Infinity, withdrawn ? (updatedAt ?? -Infinity) : Infinity);
    this.describedAt = now;
  }

  /** Its publication, or its first click where that came earlier. */
  get appearedAt(): number {
    return Math.min(this.publishedAt, this.firstClickAt);
  }

  ageAt(now: number): number {
    return Math.max(0, now - this.appearedAt);
  }

  isAvailableAt(now: number): boolean {
    return this.appearedAt <= now && now < this.goneAt;
  }
}

export const categoryKey = (category: string): number => keyOf(`category=${category}`);

const NUMBERS = ['category', 'publishedAt', 'goneAt', 'describedAt', 'firstClickAt', 'lastClickAt'] as const;

export interface SavedArticles {
  readonly ids: readonly string[];
  readonly numbers: Float64Array;
}

export function saveArticles(articles: readonly LiveArticle[]): SavedArticles {
  const numbers = new Float64Array(articles.length * NUMBERS.length);
  let at = 0;
  for (const article of articles) for (const name of NUMBERS) numbers[at++] = article[name];
  return { ids: articles.map(({ id }) => id), numbers };
}

export function loadArticles({ ids, numbers }: SavedArticles): LiveArticle[] {
  const articles = ids.map((id) => new LiveArticle(id));
  let at = 0;
  for (const article of articles) for (const name of NUMBERS) article[name] = numbers[at++]!;
  return articles;
}

/** Saved state names an article by its place in the saved list. One that is no longer there is -1. */
export type Numbering = (articles: readonly (LiveArticle | undefined)[]) => Int32Array;

export function numbering(all: readonly LiveArticle[]): Numbering {
  const places = new Map<LiveArticle | undefined, number>(all.map((article, place) => [article, place]));
  return (articles) => {
    const numbers = new Int32Array(articles.length);
    for (let i = 0; i < articles.length; i++) numbers[i] = places.get(articles[i]) ?? -1;
    return numbers;
  };
}

export const numbered = (all: readonly LiveArticle[], numbers: Int32Array): LiveArticle[] =>
  Array.from(numbers, (number) => all[number]!);
