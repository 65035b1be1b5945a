/** Decayed popularity, at the half-life that would have done best on the site's own latest clicks. */
import { MINUTE } from '@nextread/shared';
import { idsOf } from '../context/candidate-ids.ts';
import { COUNTERS, EVERYONE, POPULARITY } from '../context/counters.ts';
import type { Journal } from '../context/journal.ts';
import { immediate, type Ranker } from '../recommend/ranker.ts';
import type { RankerSetup } from '../training/setup.ts';
import { backtest, type ClickKind } from './most-read-backtest.ts';

const COLUMNS = ['minutes2', 'minutes10', 'hour', 'hours6', 'days3'] as const;
type Column = (typeof COLUMNS)[number];
const halfLifeOf = (column: Column): number => COUNTERS.popularity[column].halfLife;

/** It serves until there are this many clicks to choose by. */
const FIRST_CHOICE: Column = 'hour';
const FEWEST_TESTED = 100;
/** A choice looks back on this many clicks, and stands for at most this many more. */
const BACKTEST_CLICKS = 50_000;
const LONGEST_STEP = 8192;

/** For each journal: its latest choice, and the range of sequence numbers that it was made on. */
const choices = new WeakMap<Journal, { from: number; to: number; columns: Record<ClickKind, Column> }>();

export function mostRead({ settings }: RankerSetup): Ranker {
  const { halfLifeMinutes } = settings.rankers['most-read'];
  const fixed = COLUMNS.find((column) => halfLifeOf(column) / MINUTE === halfLifeMinutes);

  return immediate((query, candidates, scores) => {
    const { counters, journal } = query.context;
    const column = fixed ?? chosenColumns(journal)[query.clicks.length > 0 ? 'onward' : 'first'];
    counters.popularity.from(EVERYONE, query.now).ofAll(idsOf(query, candidates).articles, POPULARITY[column], scores);
  });
}

/**
 * The choice is a function of the journal up to a round sequence number, and not of when it was asked for. So it needs
 * no saving, and the study, each hourly run and the server agree. The steps are short while the journal is.
 */
function chosenColumns(journal: Journal): Record<ClickKind, Column> {
  const step = Math.min(LONGEST_STEP, 2 ** Math.floor(Math.log2(1 + journal.end / 4)));
  const to = Math.max(journal.start, journal.end - (journal.end % step));
  const from = Math.max(journal.start, to - BACKTEST_CLICKS);
  const last = choices.get(journal);
  if (last?.from === from && last.to === to) return last.columns;

  // Counts that start from nothing say little about a half-life much longer than the clicks span.
  const span = to > from ? journal.timeAt(to - 1) - journal.timeAt(from) : 0;
  const tried = COLUMNS.filter((column, index) => index === 0 || halfLifeOf(column) <= span / 2);
  const results = backtest(journal, from, to, tried.map(halfLifeOf));
  const best = (kind: ClickKind) => {
    const { tested, reciprocalRanks } = results[kind];
    return tested < FEWEST_TESTED ? FIRST_CHOICE : tried[reciprocalRanks.lastIndexOf(Math.max(...reciprocalRanks))]!;
  };
  const columns = { onward: best('onward'), first: best('first') };
  choices.set(journal, { from, to, columns });
  return columns;
}
