import { HOUR, keyOf } from '@nextread/shared';
import { type Admits, caselessKey, type LiveArticle } from '../context/articles.ts';
import type { Query } from '../context/query.ts';
import type { RerankOptions } from './rerank.ts';

export interface Boost {
  /** A factor of 2 doubles the article's odds, and 1 leaves it alone. It must be above 0. */
  factorOf(article: LiveArticle): number;
  /** The greatest factor of any one rule, and at least 1. */
  readonly greatest: number;
  /** Ranked along with the retrieved articles, where they pass the filters. */
  readonly candidates?: readonly LiveArticle[] | undefined;
}

/** With none but `count`, the list is the `live` protocol's own. */
export interface Controls extends RerankOptions {
  /** An article matches by any of its categories, in any letter case. */
  readonly categories?: readonly string[] | undefined;
  readonly excludeCategories?: readonly string[] | undefined;
  readonly maxAgeHours?: number | undefined;
  readonly exclude?: readonly string[] | undefined;
  /** Leaves out the earlier reads in `Query.history`. The session's own articles are always left out. */
  readonly excludeRead?: boolean | undefined;
  /** Ranks these in place of the pool. One that may not be listed is still left out. */
  readonly candidates?: readonly string[] | undefined;
  /** A `share` of all slots goes to articles younger than `hours` that have fewer than `clicks` clicks. */
  readonly fresh?: { readonly share: number; readonly hours: number; readonly clicks: number } | undefined;
  /** Only articles that pass it are listed. */
  readonly filter?: Admits | undefined;
  readonly boost?: Boost | undefined;
  readonly explain?: boolean | undefined;
}

/** Admits the articles that pass the filters among `controls`. */
export function filterOf({ context, history }: Query, controls: Partial<Controls>): Admits {
  const { categories, excludeCategories, maxAgeHours, exclude = [], excludeRead, filter } = controls;
  const wanted = categories && new Set(categories.map(caselessKey));
  const unwanted = excludeCategories && new Set(excludeCategories.map(caselessKey));
  const banned = new Set(exclude.map(keyOf));
  if (excludeRead) for (const { key } of history.articles) banned.add(key);
  return (article) =>
    (!wanted || article.categories.some((key) => wanted.has(key))) &&
    !(unwanted && article.categories.some((key) => unwanted.has(key))) &&
    (banned.size === 0 || !banned.has(article.key)) &&
    (maxAgeHours === undefined || article.publishedFor(context.present) <= maxAgeHours * HOUR) &&
    (!filter || filter(article));
}
