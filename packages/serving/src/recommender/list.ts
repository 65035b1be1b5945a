import type { Controls, Recommendation } from '@nextread/nar';
import { type Article, InputError } from '@nextread/shared';

export const DEFAULT_COUNT = 5;
const MAX_COUNT = 1000;

/** The controls that a caller may set. */
export type ListOptions = {
  readonly [Name in Exclude<keyof Controls, 'filter' | 'boost'>]?: Controls[Name] | undefined;
} & {
  /** The box, whose stored options and rules apply. */
  readonly placement?: string | undefined;
};

export interface ListedArticle {
  readonly article_id: string;
  readonly score: number;
  readonly title?: string | undefined;
  readonly url?: string | undefined;
  readonly category?: string | undefined;
  /** ISO 8601. */
  readonly published_at?: string | undefined;
  readonly image?: string | undefined;
  readonly teaser?: string | undefined;
}

/** What a list shows of an article. */
export function listedItem(
  { id, title, url, category, publishedAt, image, teaser }: Article,
  score: number,
): ListedArticle {
  const published_at = publishedAt === undefined ? undefined : new Date(publishedAt).toISOString();
  return { article_id: id, score, title, url, category, published_at, image, teaser };
}

export interface Answer {
  readonly items: readonly (ListedArticle &
    Pick<Recommendation['items'][number], 'fresh' | 'reasons'> & { readonly pinned?: true })[];
  /** The ranker that serves and the end of the last hour that it was trained on. Null where there is none yet. */
  readonly model: string | null;
  readonly source: Recommendation['source'];
}

export function checkCount(count: number): void {
  if (!Number.isInteger(count) || count < 1 || count > MAX_COUNT)
    throw new InputError(`The count must be a whole number from 1 to ${MAX_COUNT}, and it is ${count}.`);
}
