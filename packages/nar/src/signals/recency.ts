import { DAY } from '@nextread/shared';
import { currentClick } from '../context/query.ts';
import { logDuration, type SignalFamily } from './sheet.ts';

/** Stands for the time since a click that has not happened. */
const LONG_AGO = 30 * DAY;

/** How old a candidate is, how long since anyone clicked it, and how the session has been paced. */
export const recency: SignalFamily = {
  perCandidate: 2,
  perQuery: 3,
  write(sheet, query) {
    const { candidates, values, stride } = sheet;
    const { now, clicks } = query;
    const current = currentClick(query);
    for (let i = 0, at = sheet.columns(2); i < candidates.length; i++, at += stride) {
      const candidate = candidates[i]!;
      values[at] = logDuration(candidate.ageAt(now));
      values[at + 1] = logDuration(10 * Math.min(now - candidate.lastClickAt, LONG_AGO));
    }
    sheet.note(logDuration(current.article.ageAt(now)));
    sheet.note(logDuration(10 * (current.time - (clicks.at(-2) ?? current).time)));
    sheet.note(logDuration(10 * (current.time - clicks[0]!.time)));
  },
};
