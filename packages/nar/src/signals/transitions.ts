import { PAIRS, TRANSITIONS } from '../context/counters.ts';
import { currentClick } from '../context/query.ts';
import { logCount, logScale, type SignalFamily } from './sheet.ts';

/** How many of the session's clicks before the current one are looked at. */
const EARLIER = 2;

/** What other readers went on to from the current article, and what they read along with this session's articles. */
export const transitions: SignalFamily = {
  perCandidate: 4 + 2 + 3 + 3 + 2,
  perQuery: 4 + 2,
  write(sheet, query) {
    const { now, clicks } = query;
    const { counters } = query.context;
    const { article } = currentClick(query);

    const next = counters.transitions.from(article.key, now);
    const places = sheet.shares(next);
    for (const column of Object.values(TRANSITIONS)) sheet.note(logCount(next.total(column)) / 2);
    // A share says little about how sure it is, so the counts go beside it.
    for (const column of [TRANSITIONS.minutes90, TRANSITIONS.ever]) sheet.logColumn(next, places, column, 4);

    sheet.shares(counters.pairs.from(article.key, now));
    const earlier = clicks.slice(-1 - EARLIER, -1).map((click) => counters.pairs.from(click.article.key, now));
    sheet.meanShare(earlier.slice(-1), PAIRS.hours12);
    sheet.meanShare(earlier.slice(0, -1), PAIRS.hours12);
    sheet.meanShare(
      clicks.slice(-2).map((click) => counters.follows.from(click.article.key, now)),
      0,
    );

    sheet.shares(counters.categories.from(article.category, now));
    const categories = counters.categories.from(article.key, now);
    sheet.logColumn(categories, categories.placesOf(sheet.ids.categories), 0, 64 / (categories.total(0) + 1));
    sheet.note(logScale(query.position));
    sheet.note(Number(query.position === 1));
  },
};
