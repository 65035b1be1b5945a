import { isArticle, type ListingState } from './listing.ts';
import type { SessionClick } from './session-table.ts';

/**
 * A session's path through the articles: its clicks in order of time, without other pages and without
 * reloads. A return to an earlier article stays, so the last click is the article that the reader is on.
 */
export function pathOf(clicks: readonly SessionClick[], state: ListingState): readonly SessionClick[] {
  const isStep = (click: SessionClick, before: SessionClick | undefined) =>
    !before || (click.time >= before.time && click.article.key !== before.article.key);
  if (clicks.every((click, at) => isArticle(click.article, state) && isStep(click, clicks[at - 1]))) return clicks;
  return clicks
    .filter(({ article }) => isArticle(article, state))
    .sort((a, b) => a.time - b.time)
    .filter((click, at, sorted) => isStep(click, sorted[at - 1]));
}

/** The clicks of `path` up to `time`, with each article only at its last visit. */
export const distinctUntil = (path: readonly SessionClick[], time: number): SessionClick[] =>
  path
    .filter((click) => click.time <= time)
    .filter((click, _, earlier) => earlier.findLast(({ article }) => article === click.article) === click);
