import { KeyIndex } from '../collections/key-index.ts';
import type { LiveArticle } from '../context/articles.ts';
import { type Query, SESSION_CLICKS } from '../context/query.ts';
import type { SessionClick } from '../context/sessions.ts';
import type { SignalFamily } from '../signals/sheet.ts';
import type { Example } from './examples.ts';
import { type Packing, pack } from './packing.ts';

/**
 * Examples as arrays of row numbers. A network reads two tables, of the batch's distinct articles and
 * of its distinct traits, so each is looked up and projected once however often it occurs.
 * Predictions from one session share that session's clicks.
 */
export class Batch {
  readonly articles: LiveArticle[] = [];
  readonly articleKeys = new KeyIndex();
  readonly traitKeys = new KeyIndex();
  /** Each session's query that has come furthest, and the clicks of it that a model reads. */
  readonly sessions: { query: Query; clicks: readonly SessionClick[] }[] = [];
  readonly packing: Packing;
  /** The clicks, in packed order, and the row of each one's article. */
  readonly clicks: readonly SessionClick[];
  readonly clickArticles: Int32Array;
  /** For each prediction: its current click. */
  readonly current: Int32Array;
  /** For each candidate of each prediction in turn: its article's row, and its prediction. */
  readonly candidates: Int32Array;
  readonly owners: Int32Array;

  constructor(readonly examples: readonly Example[]) {
    const { sessions } = this;
    const numbers = new Map<SessionClick, number>();
    const spots = examples.map(({ query }) => {
      const clicks = query.clicks.slice(-SESSION_CLICKS);
      const session = numbers.get(clicks[0]!) ?? sessions.length;
      numbers.set(clicks[0]!, session);
      if (clicks.length > (sessions[session]?.clicks.length ?? 0)) sessions[session] = { query, clicks };
      return { session, step: clicks.length - 1 };
    });
    const packing = pack(sessions.map(({ clicks }) => clicks.length));
    this.packing = packing;
    this.clicks = Array.from(packing.sequences, (session, row) => sessions[session]!.clicks[packing.positions[row]!]!);
    this.clickArticles = Int32Array.from(this.clicks, ({ article }) => this.articleRow(article));
    this.current = Int32Array.from(spots, ({ session, step }) => packing.rowOf(session, step));

    const count = examples.reduce((sum, { candidates }) => sum + candidates.length, 0);
    this.candidates = new Int32Array(count);
    this.owners = new Int32Array(count);
    let at = 0;
    examples.forEach(({ candidates }, prediction) => {
      this.owners.fill(prediction, at, at + candidates.length);
      for (const candidate of candidates) this.candidates[at++] = this.articleRow(candidate);
    });
  }

  /** The article's row in the batch's table, which grows to hold it. */
  articleRow(article: LiveArticle): number {
    const row = this.articleKeys.add(article.key);
    if (row === this.articles.length) this.articles.push(article);
    return row;
  }

  traitRow(key: number): number {
    return this.traitKeys.add(key);
  }

  /** The signals of every candidate, and of every query. */
  signals({ perCandidate, perQuery }: SignalFamily): { ofCandidates: Float32Array; ofQueries: Float32Array } {
    const ofCandidates = new Float32Array(this.candidates.length * perCandidate);
    const ofQueries = new Float32Array(this.examples.length * perQuery);
    let at = 0;
    this.examples.forEach(({ candidates, signals }, prediction) => {
      const length = candidates.length * perCandidate;
      ofCandidates.set(signals.subarray(0, length), at);
      ofQueries.set(signals.subarray(length), prediction * perQuery);
      at += length;
    });
    return { ofCandidates, ofQueries };
  }
}
