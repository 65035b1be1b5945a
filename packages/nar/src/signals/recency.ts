import { DAY } from '@nextread/shared';
import { currentClick } from '../context/query.ts';
import type { SignalFamily } from './family.ts';
import { logDuration } from './scales.ts';

/** Stands for the time since a click that has not happened. */
const LONG_AGO = 30 * DAY;

/** For the time between clicks, which is far shorter than an article's age. */
const logGap = (milliseconds: number): number => logDuration(10 * milliseconds);

/** How old a candidate is, how long since anyone clicked it, and how the session has been paced. */
export const recency: SignalFamily = (declare) => {
  const age = declare.candidate('age', 'The time since its publication or first click.');
  const sinceClick = declare.candidate('sinceClick', 'The time since anyone clicked it.');
  const isUnclicked = declare.candidate('isUnclicked', 'Whether nobody has clicked it yet.');
  const currentAge = declare.query('currentAge', "The current article's age.");
  const sincePrevious = declare.query(
    'sincePrevious',
    "The time from the session's previous click to the current one.",
  );
  const sinceFirst = declare.query('sinceFirst', "The time from the session's first click to the current one.");

  return (writer, query) => {
    const { candidates } = writer;
    const { now, steps } = query;
    const current = currentClick(query);
    for (let row = 0; row < candidates.length; row++) {
      const candidate = candidates[row]!;
      writer.candidateSignal(row, age, logDuration(candidate.ageAt(now)));
      writer.candidateSignal(row, sinceClick, logGap(Math.min(now - candidate.lastClickAt, LONG_AGO)));
      writer.candidateSignal(row, isUnclicked, Number(candidate.serial === 0));
    }
    writer.querySignal(currentAge, logDuration(current.article.ageAt(now)));
    writer.querySignal(sincePrevious, logGap(current.time - (steps.at(-2) ?? current).time));
    writer.querySignal(sinceFirst, logGap(current.time - steps[0]!.time));
  };
};
