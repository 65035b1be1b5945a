import { EVERYONE, POPULARITY, regionOf, SEGMENTS, segmentsOf } from '../context/counters.ts';
import { currentClick } from '../context/query.ts';
import { logCount, logScale, type SignalFamily } from './sheet.ts';

/** A candidate's share of all clicks, of onward clicks, and of the clicks from readers like this one. */
export const popularity: SignalFamily = {
  perCandidate: 9 + 2 * SEGMENTS + 4 + 1,
  perQuery: 1 + SEGMENTS + 1,
  write(sheet, query) {
    const { now, context } = query;
    const { counters } = context;
    const { traits } = currentClick(query);
    const all = counters.popularity.from(EVERYONE, now);
    sheet.shares(all);
    sheet.note(logCount(all.total(POPULARITY.minutes10)) - 2);
    const audiences = [
      ...segmentsOf(traits).map((key) => counters.segments.from(key, now)),
      counters.regions.from(regionOf(traits), now),
    ];
    for (const counts of audiences) {
      sheet.shares(counts);
      sheet.note(logCount(counts.total(0)) / 2);
    }

    // How much more this region reads of the candidate's category than everyone does. It marks local news before its first click.
    const [here, anywhere] = [
      counters.localCategories.from(regionOf(traits), now),
      counters.localCategories.from(EVERYONE, now),
    ];
    const share = here.total(0) / (anywhere.total(0) + 1);
    const { candidates, values, stride } = sheet;
    const start = sheet.columns(1);
    const general = anywhere.placesOf(sheet.ids.categories);
    for (let i = 0; i < candidates.length; i++) values[start + i * stride] = share * anywhere.at(general[i]!, 0) + 1;
    const local = here.placesOf(sheet.ids.categories);
    for (let i = 0, at = start; i < candidates.length; i++, at += stride)
      values[at] = logScale((here.at(local[i]!, 0) + 1) / values[at]!);
  },
};
