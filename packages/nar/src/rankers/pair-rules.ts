/** The baselines that read the pairs which the current article is in (Ludewig and Jannach, 2018). None decays. */
import { EVERYONE, PAIRS, POPULARITY } from '../context/counters.ts';
import { currentClick, type Query } from '../context/query.ts';
import { pointwise } from './ranker.ts';

/** Keeps two rarely read articles from looking alike by chance (Hidasi et al., 2016). */
const SHRINKAGE = 20;

const pairsOf = (query: Query) => query.context.counters.pairs.from(currentClick(query).article.key, query.now);

const pairCount = (column: number) =>
  pointwise((query) => {
    const pairs = pairsOf(query);
    return ({ key }) => pairs.of(key, column);
  });

/** How often the candidate was read near the current article in one session, before or after it. */
export const coOccurrence = () => pairCount(PAIRS.ever);

/** The sum of 1 / distance over the times that the candidate was read after the current article. */
export const sequentialRules = () => pairCount(PAIRS.rule);

/** The cosine of the two articles' sessions: their co-occurrence over √(clicks × clicks), shrunk. */
export const itemKnn = () =>
  pointwise((query) => {
    const pairs = pairsOf(query);
    const clicks = query.context.counters.popularity.from(EVERYONE, query.now);
    const own = clicks.of(currentClick(query).article.key, POPULARITY.ever);
    return ({ key }) => pairs.of(key, PAIRS.ever) / (Math.sqrt(own * clicks.of(key, POPULARITY.ever)) + SHRINKAGE);
  });
