/** The public types of users' own rankers and signals. docs/extending.md has an example of each. */
import type { Article } from '@nextread/shared';

/** The catalogue's columns, in camel case, where it has them. The body is left out, and so is what changes later. */
export type RankedArticle = Omit<Article, 'body' | 'updatedAt' | 'withdrawn' | 'withdrawnAt' | 'absent'>;

/** A reader at one moment. Use it only during the call that it is given to. */
export interface ReaderQuery {
  /** The time of the site's newest click, in milliseconds since the Unix epoch. Use it in place of `Date.now()`. */
  readonly now: number;
  /** The articles read so far in this session, the current one last. */
  readonly session: readonly RankedArticle[];
  /** Up to 100 articles that the reader read before this session, the latest first. */
  readonly history: readonly RankedArticle[];
  /** The article's clicks from all readers in the 60 minutes up to `now`. */
  clicksInLastHour(article: RankedArticle): number;
  /** The cosine of two articles' embeddings, or 0 where either has none. */
  similarity(a: RankedArticle, b: RankedArticle): number;
}

interface Extension {
  /** Up to 64 letters, digits and . _ + - */
  readonly name: string;
  /** Set it to be asked about readers with no session too. By default `query.session` is never empty. */
  readonly handlesEmptySession?: boolean;
}

/** A user's ranker. Reports and answers carry its `name`. */
export interface CustomRanker extends Extension {
  /** A finite number for each candidate, in order. The highest is listed first. */
  score(query: ReaderQuery, candidates: readonly RankedArticle[]): ArrayLike<number>;
}

/** A further input of `dainn`, which learns how far to trust it. Its weights are saved under its `name`. */
export interface CustomSignal extends Extension {
  /** A finite number for each candidate, in order. The network reads its `Math.asinh`, so it needs no scaling. */
  values(query: ReaderQuery, candidates: readonly RankedArticle[]): ArrayLike<number>;
}
