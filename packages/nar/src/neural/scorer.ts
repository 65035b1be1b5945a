import { NextreadError } from '@nextread/shared';
import { infer } from '@nextread/shared/tensor';
import type { Content } from '../content.ts';
import type { LiveArticle } from '../context/articles.ts';
import type { Query } from '../context/query.ts';
import { Batch } from './batch.ts';
import { type Example, ExampleStore } from './examples.ts';
import { type Model, type Network, weightsFor } from './network.ts';

/** A batch is scored once it has this many signals or queries, which keeps its tensors near the cache. */
const BATCH_SIGNALS = 2 ** 19;
const BATCH_QUERIES = 256;

/** Each example's scores. */
export function scoreExamples(network: Network, model: Model, examples: readonly Example[]): Float32Array[] {
  const batch = new Batch(examples);
  const forward = network.forward(batch, false);
  const scores = infer(weightsFor(batch, model), (weights) => forward(weights).scores);
  let end = 0;
  return examples.map(({ candidates }) => {
    end += candidates.length;
    return scores.subarray(end - candidates.length, end);
  });
}

/** Gathers the queries that are asked about, and scores them together when the first answer is wanted. */
export class Scorer {
  private readonly store: ExampleStore;
  private waiting = { examples: [] as Example[], signals: 0, scores: [] as Float32Array[] };

  constructor(
    private readonly network: Network,
    content: Content,
    private readonly model: () => Model,
  ) {
    this.store = new ExampleStore(network.signals, content);
  }

  score(query: Query, candidates: readonly LiveArticle[]): () => ArrayLike<number> {
    if (candidates.length === 0) return () => [];
    const group = this.waiting;
    const place = group.examples.push(this.store.capture(query, candidates)) - 1;
    group.signals += candidates.length * Math.max(1, this.network.signals.perCandidate);
    if (group.signals >= BATCH_SIGNALS || group.examples.length >= BATCH_QUERIES) this.flush();
    return () => {
      if (group === this.waiting) this.flush();
      const scores = group.scores[place];
      if (!scores || scores.includes(Number.NaN))
        throw new NextreadError('The model gave a score that is not a number.');
      return scores;
    };
  }

  /** A family's part is what the score loses when its signals are set to the candidates' mean. The rest is the session's. */
  explain(query: Query, candidates: readonly LiveArticle[]): Record<string, number>[] {
    if (candidates.length === 0) return [];
    const { families, perCandidate } = this.network.signals;
    const names = Object.keys(families);
    const example = this.store.capture(query, candidates);
    let end = 0;
    const blurred = names.map((name) => {
      const start = end;
      end += families[name]!.perCandidate;
      return withMeanSignals(example, perCandidate, start, end);
    });
    const [scores, ...without] = scoreExamples(this.network, this.model(), [example, ...blurred]);
    if (this.waiting.examples.length === 0) this.store.reset();
    const mean = scores!.reduce((sum, score) => sum + score) / candidates.length;
    return Array.from(scores!, (score, place) => {
      const parts = without.map((blurredScores) => score - blurredScores[place]!);
      const session = parts.reduce((rest, part) => rest - part, score - mean);
      return { session, ...Object.fromEntries(names.map((name, family) => [name, parts[family]!])) };
    });
  }

  flush(): void {
    const group = this.waiting;
    if (group.examples.length === 0) return;
    this.waiting = { examples: [], signals: 0, scores: [] };
    group.scores = scoreExamples(this.network, this.model(), group.examples);
    this.store.reset();
  }
}

/** A copy of `example` in which the columns from `start` up to `end` are the same for all candidates. */
function withMeanSignals(example: Example, stride: number, start: number, end: number): Example {
  const signals = example.signals.slice();
  const { length } = example.candidates;
  for (let column = start; column < end; column++) {
    let sum = 0;
    for (let row = 0; row < length; row++) sum += signals[row * stride + column]!;
    for (let row = 0; row < length; row++) signals[row * stride + column] = sum / length;
  }
  return { ...example, signals };
}
