import { InputError } from '@nextread/shared';

export const DEFAULT_COUNT = 5;
export const MAX_COUNT = 1000;

export interface ListedArticle {
  readonly article_id: string;
  readonly score: number;
  readonly title?: string | undefined;
  readonly url?: string | undefined;
}

export function checkCount(count: number): void {
  if (!Number.isInteger(count) || count < 1 || count > MAX_COUNT)
    throw new InputError(`The count must be a whole number from 1 to ${MAX_COUNT}, and it is ${count}.`);
}
