import type { LiveArticle } from '../context/articles.ts';
import type { Query } from '../context/query.ts';
import type { Contender } from '../rankers/ranker.ts';
import type { Ranking } from '../ranking.ts';

/**
 * Sets one prediction's question, the same for every ranker. It is `unscored` where too few negatives
 * can be had, and `skipped` where the protocol scores only a sample.
 */
export type Protocol = (
  query: Query,
  target: LiveArticle,
) => ((contender: Contender) => () => Ranking) | 'unscored' | 'skipped';
