/** The changes to articles that a server takes. */
import type { Article } from '@nextread/shared';

export interface PostedVector {
  readonly space: string;
  readonly values: readonly number[];
}

/** `at` is the wall clock when the change was posted. */
export type ArticleEvent =
  | { readonly type: 'put'; readonly at: number; readonly article: Article; readonly vectors: readonly PostedVector[] }
  | { readonly type: 'withdraw'; readonly at: number; readonly article: Pick<Article, 'id'> };

/** The row that `event` adds to the stored versions of its article, unless it is older than `current`. */
export function rowOf(current: Article | undefined, event: ArticleEvent): Article | undefined {
  const { id, updatedAt: given, ...fields }: Article = event.article;
  const { withdrawn = event.type === 'withdraw' || undefined, ...content } = fields;
  const now = Math.max(event.at, current?.updatedAt ?? -Infinity, current?.withdrawnAt ?? -Infinity);
  const updatedAt = given ?? now;
  if (withdrawn !== undefined && Object.values(content).every((value) => value === undefined))
    return { id, updatedAt, withdrawn };
  const described = current?.absent ? undefined : current;
  if (updatedAt < (described?.updatedAt ?? -Infinity)) return undefined;
  return { id, ...fields, updatedAt, publishedAt: content.publishedAt ?? described?.publishedAt ?? event.at };
}

/** The article once `row` is among its versions, as `currentArticles` would give it. */
export function withRow(current: Article | undefined, row: Article): Article {
  const setsWithdrawn = row.withdrawn !== undefined && row.updatedAt! >= (current?.withdrawnAt ?? -Infinity);
  const { withdrawn, withdrawnAt } = setsWithdrawn
    ? { withdrawn: row.withdrawn, withdrawnAt: row.updatedAt }
    : { ...current };
  // Only a row that holds nothing but the flag has no date of publication.
  const version = row.publishedAt === undefined ? (current ?? { id: row.id, absent: true }) : row;
  return { ...version, withdrawn, withdrawnAt };
}
