import { keysOf } from '../context/candidate-keys.ts';
import { currentClick } from '../context/query.ts';
import { immediate, type RankerSetup } from './ranker.ts';

/** The cosine of the candidate's embedding and the current article's. Without one, whether the category is the same. */
export const contentBased = ({ content }: RankerSetup) =>
  immediate((query, candidates) => {
    const { article } = currentClick(query);
    const scores = new Float64Array(candidates.length);
    if (content.has(article))
      for (let i = 0; i < scores.length; i++) scores[i] = content.cosine(article, candidates[i]!);
    else if (article.category !== 0) {
      const { keys } = keysOf(candidates).categories;
      for (let i = 0; i < scores.length; i++) scores[i] = Number(keys[i] === article.category);
    }
    return scores;
  });
