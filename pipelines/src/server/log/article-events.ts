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

/** The article as `event` leaves it. As in a file, the latest `updatedAt` wins, and silence lifts no withdrawal. */
export function nextVersion(current: Article | undefined, event: ArticleEvent): Article {
  const now = Math.max(event.at, current?.updatedAt ?? -Infinity);
  if (event.type === 'withdraw') return { ...current, ...event.article, updatedAt: now, withdrawn: true };
  const {
    updatedAt = now,
    publishedAt = current?.publishedAt ?? event.at,
    withdrawn = current?.withdrawn,
  } = event.article;
  if (current && updatedAt < (current.updatedAt ?? -Infinity)) return current;
  return { ...event.article, updatedAt, publishedAt, withdrawn };
}
