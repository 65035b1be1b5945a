import { currentClick, SESSION_CLICKS } from '../context/query.ts';
import type { SignalFamily } from './sheet.ts';

/** How like the session a candidate is, by category and by embedding. */
export const content: SignalFamily = {
  perCandidate: 3,
  perQuery: 0,
  write(sheet, query, vectors) {
    const { candidates, values, stride } = sheet;
    const { article } = currentClick(query);
    const session = query.clicks.slice(-SESSION_CLICKS).map((click) => click.article.category);
    const hasVector = vectors.has(article);
    for (let i = 0, at = sheet.columns(3); i < candidates.length; i++, at += stride) {
      const candidate = candidates[i]!;
      const { category } = candidate;
      let alike = 0;
      for (const read of session) if (read === category) alike++;
      values[at] = category !== 0 && category === article.category ? 1 : 0;
      values[at + 1] = category === 0 ? 0 : alike / session.length;
      values[at + 2] = hasVector ? 4 * vectors.cosine(article, candidate) : 0;
    }
  },
};
