import { slabAllocator } from '../collections/slab.ts';
import type { LiveArticle } from '../context/articles.ts';
import { successorsOf } from '../context/co-reads.ts';
import { PAIRS, TRANSITIONS } from '../context/counters.ts';
import type { EmbeddingStore } from '../context/embedding-store.ts';
import { clickedNeighboursOf } from '../context/neighbours.ts';
import { currentClick, lastRead, SESSION_CLICKS } from '../context/query.ts';
import type { SignalDeclarations, SignalFamily } from './family.ts';
import type { SignalWriter } from './writer.ts';

/** How many articles of each kind a candidate is compared with. */
const COMPARED = { session: 5, history: 20, successors: 5 };
const COSINE_SCALE = 4;

const newFloats = slabAllocator(Float32Array);

/** How like the session and the reader's history a candidate is, by category and by embedding. */
export const content: SignalFamily = (declare) => {
  const sameCategory = declare.candidate('sameCategory', "Whether its category is the current article's.");
  const categoryShare = declare.candidate('categoryShare', "Its category's share of the session's clicks.");
  const cosine = declare.candidate('cosine', "Its embedding's cosine with the current article's.");
  const likeSession = declareCosines(declare, 'session', "the session's earlier clicks");
  const likeHistory = declareCosines(declare, 'history', "the reader's latest earlier reads");
  const likeSuccessors = declareCosines(declare, 'successors', 'what most often follows the last read');
  const nearNext = declare.candidate('neighbours.next', "Its share of what follows the last read's nearest.");
  const nearPairs = declare.candidate('neighbours.pairs', "Its share of what is read with the last read's nearest.");
  const nearRecent = declare.candidate('neighbours.recentPairs', 'The same, lately.');

  return (writer, query, vectors) => {
    const { candidates } = writer;
    const { context, clicks, history, now } = query;
    const { article } = currentClick(query);
    const session = clicks.slice(-SESSION_CLICKS).map((click) => click.article);
    for (let row = 0; row < candidates.length; row++) {
      const { category } = candidates[row]!;
      let alike = 0;
      for (const read of session) if (read.category === category) alike++;
      writer.candidateSignal(row, sameCategory, category !== 0 && category === article.category ? 1 : 0);
      writer.candidateSignal(row, categoryShare, category === 0 || alike === 0 ? 0 : alike / session.length);
    }
    if (vectors.size === 0) return;

    const rows = vectors.rowsOf(candidates);
    const cosines = newFloats(rows.length);
    vectors.cosines(vectors.rowOfArticle(article), rows, cosines);
    for (let row = 0; row < rows.length; row++) writer.candidateSignal(row, cosine, COSINE_SCALE * cosines[row]!);
    const source = lastRead(query);
    likeSession(writer, vectors, rows, session.slice(-1 - COMPARED.session, -1));
    likeHistory(writer, vectors, rows, history.articles.slice(0, COMPARED.history));
    likeSuccessors(writer, vectors, rows, successorsOf(source, query, COMPARED.successors));

    const { transitions, pairs } = context.counters;
    const neighbours = clickedNeighboursOf(source, vectors, context);
    const readWith = neighbours.map(({ key }) => pairs.from(key, now));
    writer.meanShare(
      nearNext,
      neighbours.map(({ key }) => transitions.from(key, now)),
      TRANSITIONS.ever,
    );
    writer.meanShares([nearPairs, nearRecent], readWith, [PAIRS.ever, PAIRS.hours12]);
  };
};

/** Declares a candidate's mean and greatest cosine with some articles, itself left out, and returns their writer. */
function declareCosines(declare: SignalDeclarations, name: string, what: string) {
  const mean = declare.candidate(`${name}.meanCosine`, `Its mean cosine with ${what}.`);
  const greatest = declare.candidate(`${name}.maxCosine`, `Its greatest cosine with ${what}.`);

  /** `rows` are the candidates' in `vectors`. */
  return (writer: SignalWriter, vectors: EmbeddingStore, rows: Int32Array, articles: readonly LiveArticle[]): void => {
    const others = articles.map((article) => vectors.rowOfArticle(article)).filter((other) => other >= 0);
    if (others.length === 0) return;
    const cosines = newFloats(rows.length);
    const sums = newFloats(rows.length);
    const highest = newFloats(rows.length);
    const counts = newFloats(rows.length);
    for (const other of others) {
      vectors.cosines(other, rows, cosines);
      for (let row = 0; row < rows.length; row++) {
        if (rows[row] === other) continue;
        sums[row]! += cosines[row]!;
        if (cosines[row]! > highest[row]!) highest[row] = cosines[row]!;
        counts[row]!++;
      }
    }
    for (let row = 0; row < rows.length; row++) {
      writer.candidateSignal(row, mean, counts[row]! > 0 ? (COSINE_SCALE * sums[row]!) / counts[row]! : 0);
      writer.candidateSignal(row, greatest, COSINE_SCALE * highest[row]!);
    }
  };
}
