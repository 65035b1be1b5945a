/** The two parts of DAINN as published that read an article's topics and words, and not its embedding. */
import { InputError, type Random, type Settings } from '@nextread/shared';
import {
  dense,
  dotRows,
  glorotWeight,
  kernel,
  logSoftmax,
  mean,
  project,
  raw,
  scale,
  softmax,
  subtract,
  type Tensor,
  type Tensors,
  tensorOf,
  type Weight,
  type Weights,
  wholes,
} from '@nextread/shared/tensor';
import type { Content } from '../content.ts';
import type { Batch, Layout } from '../neural/batch.ts';
import { type Bags, match, sumBags } from '../neural/layers.ts';
import type { Output } from '../neural/network.ts';
import type { Vectors } from './ranker.ts';

type TextParts = Partial<Record<'topics' | 'words', Content | undefined>>;

/** The parts that are switched on and have text to work with. Without any, the model goes on as if they were off. */
export function textParts(
  { output, topicAlignment, signals }: Settings['rankers']['dainn'],
  { text }: Vectors,
): TextParts {
  if (output === 'embedding' && topicAlignment === 0) return {};
  if (!text)
    throw new InputError(
      `dainn's topicAlignment and output=words, which its paper preset has, run only in "evaluate".`,
    );
  if (output === 'words' && signals.length > 0) {
    throw new InputError(
      `dainn's output=words is not trained to rank, so live signals cannot be added to it. Set its signals to [].`,
    );
  }
  const present = (content: Content) => (content.dimension > 0 ? content : undefined);
  return {
    topics: topicAlignment > 0 ? present(text.topics) : undefined,
    words: output === 'words' ? present(text.words) : undefined,
  };
}

export const textWeights = (random: Random, { topics }: TextParts, size: number): Weights =>
  topics
    ? { fromTopics: glorotWeight(random, topics.dimension, size), fromInterest: glorotWeight(random, size, size) }
    : {};

/** The topics and the words of the batch's articles, a row each. Only training needs topics. */
export const readText = ({ articles }: Batch, { topics, words }: TextParts, training: boolean) => ({
  topics: training ? topics?.matrix(articles) : undefined,
  words: words?.matrix(articles),
});

/** Each row, scaled to sum to 1. */
function distributions(rows: Weight): Tensor {
  const vectors = tensorOf(rows);
  return kernel('DivNoNan', [vectors, raw.sumEachRow(vectors)]);
}

/** The mean squared distance between a reader's topics (eq. 11) and interest, in a common space (eq. 13). */
export function topicAlignment(w: Tensors, interest: Tensor, history: Bags, topics: Weight): Tensor {
  const readerTopics = sumBags(distributions(topics), history);
  const gap = subtract(project(readerTopics, w.fromTopics!), dense(interest, w.fromInterest!));
  return mean(dotRows(gap, gap));
}

/** Predicts the next article's words (eq. 10), is trained on their likelihood (eq. 9), and ranks by a dot product (eq. 22). */
export function wordOutput(logits: Tensor, words: Weight, layout: Layout, training: boolean): Output {
  const articles = distributions(words);
  const scores = match(softmax(logits), articles, layout);
  if (!training) return { scores };
  const { candidates, owners } = layout;
  const targets = raw.gather(articles, wholes(candidates.filter((_, at) => owners[at] !== owners[at - 1])));
  return { scores, loss: scale(mean(dotRows(targets, logSoftmax(logits))), -1) };
}
