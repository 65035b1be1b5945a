/** Whether an article may be shown to a reader. Every list goes through `whyUnlisted`. */
import { NO_VALUE } from '@nextread/shared';
import type { LiveArticle } from './articles.ts';

export type UnlistedReason = 'unknown' | 'withdrawn' | 'expired' | 'embargoed';

export interface ListingState {
  /** The wall clock, or in a replay, event time. */
  readonly present: number;
  /** Without a catalogue, whatever is clicked is taken for an article. */
  readonly hasCatalogue: boolean;
}

const PLACEHOLDERS = new Set(['/', ...NO_VALUE]);

/** Whether an id stands for the front page or for no page, which is clear even without a catalogue. */
export const isPlaceholder = (id: string): boolean => PLACEHOLDERS.has(id);

export const isArticle = (article: LiveArticle, { hasCatalogue }: Pick<ListingState, 'hasCatalogue'>): boolean =>
  article.isInCatalogue || !(hasCatalogue || isPlaceholder(article.id));

/** Undefined for an article that may be listed. */
export function whyUnlisted(article: LiveArticle, state: ListingState): UnlistedReason | undefined {
  if (!isArticle(article, state)) return 'unknown';
  if (state.present >= article.goneAt) return article.isWithdrawn ? 'withdrawn' : 'expired';
  if (state.present < article.publishedAt && article.publishedAt < Infinity) return 'embargoed';
  return undefined;
}
