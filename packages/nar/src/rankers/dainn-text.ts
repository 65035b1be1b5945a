/** The two parts of DAINN as published that read an article's topics and words, and not its embedding. */
import { InputError, type Random } from '@nextread/shared';
import {
  dense,
  floats,
  glorotWeight,
  project,
  type Tensor,
  type Tensors,
  tf,
  type Weights,
} from '@nextread/shared/tensor';
import type { Content } from '../content.ts';
import type { LiveArticle } from '../context/articles.ts';
import type { Batch } from '../neural/batch.ts';
import { type Bags, match, sumBags } from '../neural/layers.ts';
import type { Output } from '../neural/network.ts';
import type { RankerSetup } from './ranker.ts';

type TextParts = Partial<Record<'topics' | 'words', Content | undefined>>;

/** The parts that are switched on and have text to work with. Without any, the model goes on as if they were off. */
export function textParts({ settings, text }: RankerSetup): TextParts {
  const { output, topicAlignment, signals } = settings.rankers.dainn;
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

/** The articles' vectors as distributions: [articles, dimension]. */
function distributions(content: Content, articles: readonly LiveArticle[]): Tensor {
  const vectors = floats(content.matrix(articles), articles.length, content.dimension);
  return tf.div(vectors, tf.add(tf.sum(vectors, 1, true), 1e-12));
}

/** `weight` times the mean squared distance between a reader's topics (eq. 11) and interest, in a common space (eq. 13). */
export function topicAlignment(
  w: Tensors,
  interest: Tensor,
  history: Bags,
  topics: Content,
  batch: Batch,
  weight: number,
): Tensor {
  const readerTopics = sumBags(distributions(topics, batch.articles), history);
  const gap = tf.sub(project(readerTopics, w.fromTopics!), dense(interest, w.fromInterest!));
  return tf.mul(tf.sum(tf.square(gap)), weight / batch.sessions.length);
}

/** Predicts the next article's words (eq. 10), is trained on their likelihood (eq. 9), and ranks by a dot product (eq. 22). */
export function wordOutput(logits: Tensor, words: Content, batch: Batch, training: boolean): Output {
  const scores = match(tf.softmax(logits), distributions(words, batch.articles), batch);
  if (!training) return { scores };
  const targets = distributions(
    words,
    batch.examples.map(({ candidates }) => candidates[0]!),
  );
  return { scores, loss: tf.div(tf.sum(tf.mul(targets, tf.logSoftmax(logits))), -batch.examples.length) };
}
