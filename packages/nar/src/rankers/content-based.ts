import { currentClick } from '../context/query.ts';
import { pointwise, type RankerSetup } from './ranker.ts';

/** The cosine of the candidate's embedding and the current article's. Without one, whether the category is the same. */
export const contentBased = ({ content }: RankerSetup) =>
  pointwise((query) => {
    const { article } = currentClick(query);
    if (content.has(article)) return (candidate) => content.cosine(article, candidate);
    return ({ category }) => Number(category !== 0 && category === article.category);
  });
