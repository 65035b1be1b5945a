import { type Weight, zeroWeight } from '@nextread/shared/tensor';
import { KeyIndex } from '../collections/key-index.ts';
import type { LiveArticle } from '../context/articles.ts';
import { prefixKeyOf, type Query, SESSION_CLICKS } from '../context/query.ts';
import type { SessionClick } from '../context/session-table.ts';
import type { Signals } from '../signals/family.ts';
import type { Example } from './examples.ts';
import { type Packing, pack } from './packing.ts';

/** How a batch's clicks and candidates lie, as arrays of row numbers. Clicks are in packed order. */
export interface Layout {
  /** How many sessions reach each step. */
  readonly steps: readonly number[];
  /** For each click: its session, and its article's row. */
  readonly sessions: Int32Array;
  readonly clickArticles: Int32Array;
  /** For each prediction: its current click. */
  readonly current: Int32Array;
  /** For each candidate of each prediction in turn: its article's row, and its prediction. */
  readonly candidates: Int32Array;
  readonly owners: Int32Array;
}

/** Gives an array for a large input, which the caller must fill. */
export type Allocate = (length: number) => Float32Array;

/** The signals of every candidate, and of every query: a row each. */
export type SignalRows = Readonly<Record<'ofCandidates' | 'ofQueries', Weight>>;

/**
 * Examples, to be read by a network. It reads two tables, of the batch's distinct articles and of its
 * distinct categorical features, so each is looked up and projected once however often it occurs.
 * Predictions from one session share that session's clicks.
 */
export class Batch {
  readonly articles: LiveArticle[] = [];
  readonly articleKeys: KeyIndex;
  readonly featureKeys: KeyIndex;
  /** Each session's query that has come furthest, and the clicks of it that a model reads. */
  readonly sessions: { query: Query; clicks: readonly SessionClick[] }[] = [];
  readonly packing: Packing;
  /** The clicks, in packed order. */
  readonly clicks: readonly SessionClick[];
  readonly layout: Layout;

  constructor(
    readonly examples: readonly Example[],
    readonly allocate: Allocate,
  ) {
    const { sessions } = this;
    this.articleKeys = KeyIndex.withCapacity(Math.min(1000, 100 * examples.length));
    this.featureKeys = KeyIndex.withCapacity(Math.min(250, 50 * examples.length));
    const numbers = new Map<unknown, number>();
    const positions = examples.map(({ query }) => {
      const clicks = query.steps.slice(-SESSION_CLICKS);
      const prefixKey = prefixKeyOf(query, clicks[0]!);
      const session = numbers.get(prefixKey) ?? sessions.length;
      numbers.set(prefixKey, session);
      if (clicks.length > (sessions[session]?.clicks.length ?? 0)) sessions[session] = { query, clicks };
      return { session, step: clicks.length - 1 };
    });
    const packing = pack(sessions.map(({ clicks }) => clicks.length));
    this.packing = packing;
    this.clicks = Array.from(packing.sequences, (session, row) => sessions[session]!.clicks[packing.positions[row]!]!);
    const clickArticles = new Int32Array(this.clicks.map(({ article }) => this.articleRow(article)));
    const current = new Int32Array(positions.map(({ session, step }) => packing.rowOf(session, step)));

    const count = examples.reduce((sum, example) => sum + example.candidates.length, 0);
    const [candidates, owners] = [new Int32Array(count), new Int32Array(count)];
    for (let prediction = 0, at = 0; prediction < examples.length; prediction++) {
      for (const candidate of examples[prediction]!.candidates) {
        owners[at] = prediction;
        candidates[at++] = this.articleRow(candidate);
      }
    }
    this.layout = { steps: packing.steps, sessions: packing.sequences, clickArticles, current, candidates, owners };
  }

  /** The article's row in the batch's table, which grows to hold it. */
  articleRow(article: LiveArticle): number {
    const row = this.articleKeys.add(article.key);
    if (row === this.articles.length) this.articles.push(article);
    return row;
  }

  featureRow(key: number): number {
    return this.featureKeys.add(key);
  }

  signals({ perCandidate, perQuery }: Signals): SignalRows {
    const rows = this.layout.candidates.length;
    const ofCandidates = { shape: [rows, perCandidate], values: this.allocate(rows * perCandidate) };
    const ofQueries = zeroWeight(this.examples.length, perQuery);
    let at = 0;
    this.examples.forEach(({ candidates, signals }, prediction) => {
      const length = candidates.length * perCandidate;
      ofCandidates.values.set(signals.subarray(0, length), at);
      ofQueries.values.set(signals.subarray(length), prediction * perQuery);
      at += length;
    });
    return { ofCandidates, ofQueries };
  }
}
