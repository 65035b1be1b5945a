import type { Controls, Recommendation } from '@nextread/nar';
import { InputError } from '@nextread/shared';

export const DEFAULT_COUNT = 5;
export const MAX_COUNT = 1000;

/** The controls that a caller may set. */
export type ListOptions = Omit<Controls, 'filter' | 'boost'>;

export interface ListedArticle {
  readonly article_id: string;
  readonly score: number;
  readonly title?: string | undefined;
  readonly url?: string | undefined;
}

export interface Answer {
  readonly items: readonly (ListedArticle & Pick<Recommendation['items'][number], 'fresh' | 'reasons'>)[];
  /** The ranker that serves and the end of the last hour that it was trained on. Null where there is none yet. */
  readonly model: string | null;
  readonly source: Recommendation['source'];
}

export function checkCount(count: number): void {
  if (!Number.isInteger(count) || count < 1 || count > MAX_COUNT)
    throw new InputError(`The count must be a whole number from 1 to ${MAX_COUNT}, and it is ${count}.`);
}
