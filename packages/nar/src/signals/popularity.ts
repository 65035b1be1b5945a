import { EVERYONE, POPULARITY, SEGMENTS, segmentsOf } from '../context/counters.ts';
import { currentClick } from '../context/query.ts';
import { logCount, type SignalFamily } from './sheet.ts';

/** A candidate's share of all clicks, of onward clicks, and of the clicks from readers like this one. */
export const popularity: SignalFamily = {
  perCandidate: 6 + 3 + 2 * SEGMENTS,
  perQuery: 1 + SEGMENTS,
  write(sheet, query) {
    const { counters } = query.context;
    const all = counters.popularity.from(EVERYONE, query.now);
    sheet.shares(all);
    sheet.note(logCount(all.total(POPULARITY.minutes10)) - 2);
    sheet.shares(counters.onward.from(EVERYONE, query.now));
    for (const segment of segmentsOf(currentClick(query).traits)) {
      const counts = counters.segments.from(segment, query.now);
      sheet.shares(counts);
      sheet.note(logCount(counts.total(0)) / 2);
    }
  },
};
