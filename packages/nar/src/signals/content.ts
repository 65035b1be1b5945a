import { currentClick, SESSION_CLICKS } from '../context/query.ts';
import type { SignalFamily } from './family.ts';

/** How like the session a candidate is, by category and by embedding. */
export const content: SignalFamily = (declare) => {
  const sameCategory = declare.candidate('sameCategory', "Whether its category is the current article's.");
  const categoryShare = declare.candidate('categoryShare', "Its category's share of the session's clicks.");
  const cosine = declare.candidate('cosine', "Its embedding's cosine with the current article's.");

  return (writer, query, vectors) => {
    const { candidates } = writer;
    const { article } = currentClick(query);
    const session = query.clicks.slice(-SESSION_CLICKS).map((click) => click.article.category);
    const hasVector = vectors.has(article);
    for (let row = 0; row < candidates.length; row++) {
      const candidate = candidates[row]!;
      const { category } = candidate;
      let alike = 0;
      for (const read of session) if (read === category) alike++;
      writer.candidateSignal(row, sameCategory, category !== 0 && category === article.category ? 1 : 0);
      writer.candidateSignal(row, categoryShare, category === 0 ? 0 : alike / session.length);
      writer.candidateSignal(row, cosine, hasVector ? 4 * vectors.cosine(article, candidate) : 0);
    }
  };
};
