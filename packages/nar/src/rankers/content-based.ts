import { lastRead } from '../context/query.ts';
import { immediate } from '../recommend/ranker.ts';
import type { RankerSetup } from '../training/setup.ts';

/** The cosine of the candidate's embedding and the current article's. Without one, whether the category is the same. */
export const contentBased = ({ content }: RankerSetup) =>
  immediate((query, candidates, scores) => {
    const article = lastRead(query);
    if (content.has(article)) content.cosines(content.rowOfArticle(article), content.rowsOf(candidates), scores);
    else if (article.category !== 0) {
      for (let i = 0; i < scores.length; i++) scores[i] = Number(candidates[i]!.category === article.category);
    }
  });
