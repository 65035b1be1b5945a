import type { LiveArticle } from '../../context/articles.ts';
import type { Query } from '../../context/query.ts';
import type { NamedRanker } from '../../recommend/ranker.ts';
import type { Ranking } from '../../recommend/ranking.ts';

/**
 * Chooses one prediction's candidates, in the same way for every ranker. It is `unscored` where too few negatives
 * can be had, and `skipped` where the protocol scores only a sample.
 */
export type Protocol = (
  query: Query,
  target: LiveArticle,
) => ((ranker: NamedRanker) => () => Ranking) | 'unscored' | 'skipped';
