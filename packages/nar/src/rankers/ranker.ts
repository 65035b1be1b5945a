import type { Settings } from '@nextread/shared';
import type { Content } from '../content.ts';
import type { LiveArticle } from '../context/articles.ts';
import type { Query } from '../context/query.ts';
import type { Sum, Verdict } from '../metrics/record.ts';

export interface Ranker {
  /** What it ranks for a reader: the whole live pool, or only what retrieval finds there. */
  readonly reach: 'pool' | 'retrieved';
  /**
   * Reads what it needs from the live context, now, for a query with at least one click. The function
   * that it returns gives a score for each candidate, and may be called after the context has moved on.
   * A network scores everything asked so far in one batch, so ask for many before calling any.
   */
  score(query: Query, candidates: readonly LiveArticle[]): () => ArrayLike<number>;
  /** For each candidate: how far each group of inputs moves its score from that of an average candidate. */
  explain?(query: Query, candidates: readonly LiveArticle[]): Record<string, number>[];
  /** Absent from a ranker whose whole state is the live context. */
  readonly learner?: Learner;
}

/** Nothing that a learner studies changes its ranker's scores until the hour ends. */
export interface Learner {
  study(query: Query, next: LiveArticle): void;
  /** Trains on what was studied, and has the new weights serve if they pass the gate. Undefined if there was nothing. */
  finishHour(): Training | undefined;
  /** Call it between hours. Both parts are data for `encodeSnapshot`. */
  save(): Required<SavedRanker>;
}

export interface Training {
  readonly loss: Sum;
  readonly verdict: Verdict;
  /** How the weights that now serve did on each prediction kept out of training. See `logRanks`. */
  readonly trial: readonly number[];
}

export interface SavedRanker {
  readonly serving: object;
  /** Without it, training starts from the serving weights. */
  readonly training?: object;
}

export interface RankerSetup {
  readonly settings: Settings;
  readonly content: Content;
  /** Each article's mix of topics and its distribution over words, for a ranker that `readsText`. */
  readonly text?: Readonly<Record<'topics' | 'words', Content>> | undefined;
  readonly saved?: SavedRanker;
}

/** A ranker under the name that reports give it, with the embeddings that it reads. */
export interface Contender {
  readonly name: string;
  readonly baseline: boolean;
  readonly ranker: Ranker;
  readonly content: Content;
}

/** A ranker of the whole pool that scores at once, from the live context alone. */
export function immediate(scoresOf: (query: Query, candidates: readonly LiveArticle[]) => Float64Array): Ranker {
  return {
    reach: 'pool',
    score(query, candidates) {
      const scores = scoresOf(query, candidates);
      return () => scores;
    },
  };
}
