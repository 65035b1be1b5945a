import { NextreadError } from '@nextread/shared';
import type { LiveArticle } from '../context/articles.ts';
import type { Query } from '../context/query.ts';
import type { Scores, Vectors } from '../recommend/ranker.ts';
import type { EngineHandle } from './engine.ts';
import { type Example, ExampleStore } from './examples.ts';
import { encodeBatch, type Network } from './network.ts';

/** A batch is scored once it has this many signals or queries, which keeps its tensors near the cache. */
const BATCH_SIGNALS = 2 ** 19;
const BATCH_QUERIES = 256;

/** Cuts the scores of a batch into those of each of its examples. */
export function scoresByExample(examples: readonly Example[], scores: Float32Array): Float32Array[] {
  let end = 0;
  return examples.map(({ candidates }) => {
    end += candidates.length;
    return scores.subarray(end - candidates.length, end);
  });
}

/** Queries that are scored together. `scores` is set once they have gone to the engine. */
interface Group {
  readonly examples: Example[];
  candidates: number;
  scores?: () => Float32Array;
}

/** Gathers the queries that are asked about, and scores them together once there are enough or an answer is wanted. */
export class Scorer {
  private readonly store: ExampleStore;
  private waiting: Group = { examples: [], candidates: 0 };

  constructor(
    private readonly network: Network,
    private readonly vectors: Vectors,
    private readonly engine: EngineHandle,
    /** Waits until the weights that serve are decided. */
    private readonly waitForGate: () => unknown,
  ) {
    this.store = new ExampleStore(network.signals, vectors.content);
  }

  score(query: Query, candidates: readonly LiveArticle[]): () => Scores {
    if (candidates.length === 0) return () => [];
    const group = this.waiting;
    const start = group.candidates;
    group.examples.push(this.store.capture(query, candidates));
    group.candidates += candidates.length;
    const signals = group.candidates * Math.max(1, this.network.signals.perCandidate);
    if (signals >= BATCH_SIGNALS || group.examples.length >= BATCH_QUERIES) this.flush();
    return () => {
      if (group === this.waiting) this.flush();
      if (!group.scores) throw new NextreadError('The batch that held this query could not be scored.');
      const scores = group.scores().subarray(start, start + candidates.length);
      if (scores.includes(Number.NaN)) throw new NextreadError('The model gave a score that is not a number.');
      return scores;
    };
  }

  /** A family's part is what the score loses when its signals are set to the candidates' mean. The rest is the session's. */
  explain(query: Query, candidates: readonly LiveArticle[]): Record<string, number>[] {
    if (candidates.length === 0) return [];
    const { candidateColumns, perCandidate } = this.network.signals;
    const names = [...new Set(candidateColumns.map(({ family }) => family))];
    const example = this.store.capture(query, candidates);
    const ablated = names.map((name) =>
      withMeanSignals(example, perCandidate, (column) => candidateColumns[column]!.family === name),
    );
    const [scores, ...without] = scoresByExample([example, ...ablated], this.send([example, ...ablated])());
    if (this.waiting.examples.length === 0) this.store.reset();
    const mean = scores!.reduce((sum, score) => sum + score) / candidates.length;
    return Array.from(scores!, (score, index) => {
      const parts = without.map((ablatedScores) => score - ablatedScores[index]!);
      const session = parts.reduce((rest, part) => rest - part, score - mean);
      return { session, ...Object.fromEntries(names.map((name, family) => [name, parts[family]!])) };
    });
  }

  flush(): void {
    const group = this.waiting;
    if (group.examples.length === 0) return;
    this.waiting = { examples: [], candidates: 0 };
    group.scores = this.send(group.examples.splice(0));
    this.store.reset();
  }

  private send(examples: readonly Example[]): () => Float32Array {
    this.waitForGate();
    return this.engine.call(
      'score',
      encodeBatch(this.network, examples, this.vectors, false, this.engine.allocate),
      'serving',
    );
  }
}

/** A copy of `example` in which the chosen columns are the same for all candidates. */
function withMeanSignals(example: Example, stride: number, isChosen: (column: number) => boolean): Example {
  const signals = example.signals.slice();
  const { length } = example.candidates;
  for (let column = 0; column < stride; column++) {
    if (!isChosen(column)) continue;
    let sum = 0;
    for (let row = 0; row < length; row++) sum += signals[row * stride + column]!;
    for (let row = 0; row < length; row++) signals[row * stride + column] = sum / length;
  }
  return { ...example, signals };
}
