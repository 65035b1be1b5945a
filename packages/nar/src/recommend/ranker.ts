import { slabAllocator } from '../collections/slab.ts';
import type { LiveArticle } from '../context/articles.ts';
import type { EmbeddingStore } from '../context/embedding-store.ts';
import type { Query } from '../context/query.ts';

export type Scores = Float32Array | Float64Array | readonly number[];

export interface Ranker {
  /** What it ranks for a reader: what retrieval finds, or the whole live pool and what retrieval finds in the archive. */
  readonly reach: 'pool' | 'retrieved';
  /**
   * Reads what it needs from the live context, now, for a query with a click or a history. The function
   * that it returns gives a score for each candidate, and may be called after the context has moved on.
   * A network scores everything asked so far in one batch, so ask for many before calling any.
   */
  score(query: Query, candidates: readonly LiveArticle[]): () => Scores;
  /** Starts on the scores asked for so far, without waiting for more. */
  flush?(): void;
  /** The work done for it so far that a clock on this thread does not see. */
  secondsElsewhere?(): number;
  /** For each candidate: how far each group of inputs moves its score from that of an average candidate. */
  explain?(query: Query, candidates: readonly LiveArticle[]): Record<string, number>[];
  /** Absent from a ranker whose whole state is the live context. */
  readonly learner?: Learner;
}

/** A learner's examples change none of its ranker's scores until the hour ends. */
export interface Learner {
  addExample(query: Query, next: LiveArticle): void;
  /**
   * Ends the hour's training. The function that it returns waits for that, and has the new weights serve if they
   * pass the gate. It gives undefined if there was nothing to train on. The next hour may begin before it is called.
   */
  finishHour(): () => Training | undefined;
  /** Call it between hours. Both parts are data for `encodeSnapshot`. */
  save(): Record<'serving' | 'training', object>;
}

/** A mean in two parts, so that it adds up. It has no value where `count` is 0. */
export interface Sum {
  total: number;
  count: number;
}

/**
 * What became of the weights that a ranker trained in the hour. `refused-worse` also covers a return to the last good
 * weights, and the hours after a refusal in which new weights have yet to be shown sound.
 */
export type Verdict = 'accepted' | 'refused-not-finite' | 'refused-worse';

export interface Training {
  readonly loss: Sum;
  readonly verdict: Verdict;
  /** How the weights that served in the hour did on the predictions that the gate tested. See `logRank`. */
  readonly logRanks: readonly number[];
}

/** What rankers know of the articles' content. */
export interface Vectors {
  readonly content: EmbeddingStore;
  /** Each article's mix of topics and its distribution over words, for a ranker that `readsText`. */
  readonly text?: Readonly<Record<'topics' | 'words', EmbeddingStore>> | undefined;
}

/** A ranker under the name that reports give it, with the embeddings that it reads. */
export interface NamedRanker {
  readonly name: string;
  readonly baseline: boolean;
  readonly ranker: Ranker;
  readonly content: EmbeddingStore;
}

const newScores = slabAllocator(Float32Array);

/** A ranker of the whole pool that scores at once, from the live context alone. `write` is given `scores` of zero. */
export function immediate(
  write: (query: Query, candidates: readonly LiveArticle[], scores: Float32Array) => void,
): Ranker {
  return {
    reach: 'pool',
    score(query, candidates) {
      const scores = newScores(candidates.length);
      write(query, candidates, scores);
      return () => scores;
    },
  };
}
