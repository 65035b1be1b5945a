import { CATEGORIES, COUNTERS, FOLLOWS, PAIRS, TRANSITIONS } from '../context/counters.ts';
import { currentClick } from '../context/query.ts';
import type { SignalFamily } from './family.ts';
import { logCount, logScale } from './scales.ts';
import { declareShares } from './writer.ts';

/** What other readers went on to from the current article, and what they read along with this session's articles. */
export const transitions: SignalFamily = (declare) => {
  const next = declareShares(declare, 'next', COUNTERS.transitions, 'Its share of the clicks that came next.');
  const outflows = Object.keys(TRANSITIONS).map((name) =>
    declare.query(`outflow.${name}`, 'How many clicks came next after the current article.'),
  );
  // A share says little about how sure it is, so the counts go beside it.
  const recentCount = declare.candidate('nextCount.minutes90', 'How often it came next, lately.');
  const totalCount = declare.candidate('nextCount.ever', 'How often it has ever come next.');
  const pairs = declareShares(declare, 'pairs', COUNTERS.pairs, 'Its share of what is read with the current article.');
  const oneBack = declare.candidate('pairsOneBack', 'Its share of what is read with the previous article.');
  const twoBack = declare.candidate('pairsTwoBack', 'Its share of what is read with the article before that.');
  const follows = declare.candidate('follows', 'Its share of what follows the last two articles, in any session.');
  const afterCategory = declareShares(
    declare,
    'afterCategory',
    COUNTERS.categories,
    "Its share of the clicks that came next after the current article's category.",
  );
  const nextCategory = declare.candidate('nextCategory', "Its category's share of the clicks that came next.");
  const position = declare.query('position', "The session's length.");
  const isFirst = declare.query('isFirst', "Whether the current click is the session's first.");
  const isVisitStart = declare.query('isVisitStart', 'Whether the reader has yet to open an article.');

  return (writer, query) => {
    const { now, clicks } = query;
    const { counters } = query.context;
    const { article } = currentClick(query);

    const successors = counters.transitions.from(article.key, now);
    const offsets = writer.shares(next, successors);
    for (let count = 0; count < outflows.length; count++)
      writer.querySignal(outflows[count]!, logCount(successors.total(count)) / 2);
    writer.logCounts(recentCount, successors, offsets, TRANSITIONS.minutes90, 4);
    writer.logCounts(totalCount, successors, offsets, TRANSITIONS.ever, 4);

    writer.shares(pairs, counters.pairs.from(article.key, now));
    const earlier = clicks.slice(-3, -1).map((click) => counters.pairs.from(click.article.key, now));
    writer.meanShare(oneBack, earlier.slice(-1), PAIRS.hours12);
    writer.meanShare(twoBack, earlier.slice(0, -1), PAIRS.hours12);
    const followers = clicks.slice(-2).map((click) => counters.follows.from(click.article.key, now));
    writer.meanShare(follows, followers, FOLLOWS.hours12);

    writer.shares(afterCategory, counters.categories.from(article.category, now));
    const categories = counters.categories.from(article.key, now);
    const scale = 64 / (categories.total(CATEGORIES.hours2) + 1);
    writer.logCounts(nextCategory, categories, categories.offsetsOf(writer.ids.categories), CATEGORIES.hours2, scale);

    writer.querySignal(position, logScale(Math.max(1, query.position)));
    writer.querySignal(isFirst, Number(query.position === 1));
    writer.querySignal(isVisitStart, Number(query.position === 0));
  };
};
