/** DAINN as Zhang, Liu and Gulla published it: the state predicts the next article's words. Equation numbers are theirs. */
import { InputError } from '@nextread/shared';
import { dotRows, gather, logSoftmax, mean, scale, softmax, type Tensor } from '@nextread/shared/tensor';
import { NO_SIGNALS } from '../signals/family.ts';
import type { Layout } from '../training/batch.ts';
import { match } from '../training/layers.ts';
import { defineNetwork, type Network } from '../training/network.ts';
import {
  cosineScores,
  type DainnOptions,
  encoderWeights,
  encodeSessions,
  readSessions,
  unusedEncoderWeights,
} from './dainn-encoder.ts';
import { distributions, textVectors, topicAlignment } from './dainn-topics.ts';

export function wordDainn(options: DainnOptions): Network {
  if (options.signals.length + options.customSignals.length > 0) {
    throw new InputError(
      `dainn's output=words is not trained to rank, so live signals cannot be added to it. Set its signals to [], and give it no customSignals.`,
    );
  }
  const alignment = topicAlignment(options);

  return defineNetwork({
    options,
    signals: NO_SIGNALS,
    reach: 'retrieved',

    initialWeights: (random, vectors) => ({
      ...encoderWeights(random, options, vectors.content, textVectors(vectors, 'words')?.dimension ?? options.size),
      ...alignment.initialWeights(random, vectors),
    }),
    unusedWeights: () => [...unusedEncoderWeights(options), ...alignment.unusedWeights],

    read: (batch, vectors, training) => ({
      sessions: readSessions(batch, options, vectors.content),
      topics: alignment.read(batch, vectors, training),
      words: textVectors(vectors, 'words')?.matrix(batch.articles),
    }),

    forward(w, { sessions, topics, words }, layout, training) {
      const encoded = encodeSessions(w, sessions, layout, options);
      const penalty = alignment.penalty(w, encoded, topics);
      // Articles with no text have no words to predict.
      if (!words) return { scores: cosineScores(encoded, options.gamma), penalty };

      const articleWords = distributions(words); // [articles, words]
      const scores = match(softmax(encoded.predicted), articleWords, layout); // eq. 10 and 22
      return { scores, loss: training ? wordLoss(encoded.predicted, articleWords, layout) : undefined, penalty };
    },
  });
}

/** The negative log likelihood of the target's words (eq. 9). A prediction's first candidate is its target. */
function wordLoss(logits: Tensor, articleWords: Tensor, { candidates, owners }: Layout): Tensor {
  const targets = candidates.filter((_, at) => owners[at] !== owners[at - 1]);
  return scale(mean(dotRows(gather(articleWords, targets), logSoftmax(logits))), -1);
}
