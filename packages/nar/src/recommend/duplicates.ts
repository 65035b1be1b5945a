/** Near-duplicates, such as a wire copy or a re-post under a new id, told by their embeddings. */
import type { LiveArticle } from '../context/articles.ts';
import type { EmbeddingStore } from '../context/embedding-store.ts';
import { NEIGHBOURS, neighboursOf } from '../context/neighbours.ts';
import type { Query } from '../context/query.ts';

/**
 * A vector space may put a whole story or section close together, so a high cosine is not enough. A duplicate's cosine
 * distance must also be under `share` of that to the original's `rank`-th nearest. The first is for near copies, and
 * needs `dimension` numbers, since short vectors come that close by chance. The second is for any number of exact ones,
 * which have one title.
 */
const MARGINS = [
  { rank: 6, share: 0.1, dimension: 32, mayBeRetitled: true },
  { rank: NEIGHBOURS, share: 0.001, dimension: 1, mayBeRetitled: false },
];

/** Vectors within this cosine distance are the same but for rounding. */
const IDENTICAL = 1e-6;

const haveOtherTitles = (a: LiveArticle, b: LiveArticle): boolean =>
  a.titleHash !== 0 && b.titleHash !== 0 && a.titleHash !== b.titleHash;

/** Whether `article` is a near-duplicate of the current article, or of one in `list`. */
export type IsDuplicate = (article: LiveArticle, list: readonly LiveArticle[]) => boolean;

export function duplicateTest({ context, clicks }: Query, content: EmbeddingStore | undefined): IsDuplicate {
  const { duplicateCosine } = context.settings.retrieval;
  if (!content?.dimension || duplicateCosine === 1) return () => false;
  const current = clicks.at(-1)?.article;
  const repeats = (article: LiveArticle, original: LiveArticle): boolean => {
    const cosine = content.cosine(original, article);
    if (cosine <= duplicateCosine) return false;
    const isRetitled = haveOtherTitles(article, original);
    // An encoder that gives two texts one vector cannot read them, as when it knows none of their words.
    if (1 - cosine < IDENTICAL && isRetitled) return false;
    const neighbours = neighboursOf(original, content, context);
    return MARGINS.some(({ rank, share, dimension, mayBeRetitled }) => {
      if (content.dimension < dimension || (isRetitled && !mayBeRetitled)) return false;
      const other = neighbours[rank - 1];
      return Math.max(IDENTICAL, 1 - cosine) < share * (other ? 1 - content.cosine(original, other) : 1);
    });
  };
  return (article, list) =>
    (current !== undefined && repeats(article, current)) || list.some((other) => repeats(article, other));
}
