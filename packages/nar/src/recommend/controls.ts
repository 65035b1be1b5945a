import { HOUR, keyOf } from '@nextread/shared';
import { type Admits, categoryKey } from '../context/articles.ts';
import type { Query } from '../context/query.ts';
import type { RerankOptions } from './rerank.ts';

/** With none but `count`, the list is the `live` protocol's own. */
export interface Controls extends RerankOptions {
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
  readonly explain?: boolean | undefined;
}

/** Admits the articles that pass the filters among `controls`. */
export function filterOf({ context, history }: Query, controls: Controls): Admits {
  const { categories, excludeCategories, maxAgeHours, exclude = [], excludeRead } = controls;
  const wanted = categories && new Set(categories.map(categoryKey));
  const unwanted = excludeCategories && new Set(excludeCategories.map(categoryKey));
  const banned = new Set(exclude.map(keyOf));
  if (excludeRead) for (const { key } of history.articles) banned.add(key);
  return (article) =>
    (!wanted || wanted.has(article.category)) &&
    !unwanted?.has(article.category) &&
    (banned.size === 0 || !banned.has(article.key)) &&
    (maxAgeHours === undefined || article.publishedFor(context.present) <= maxAgeHours * HOUR);
}
