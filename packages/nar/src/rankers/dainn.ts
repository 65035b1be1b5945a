/** Our DAINN: the paper's session encoder, scored by a cosine with the candidate's vector and by its live signals. */
import type { Settings } from '@nextread/shared';
import { add } from '@nextread/shared/tensor';
import type { SignalFamily } from '../signals/family.ts';
import { chooseSignals } from '../signals/index.ts';
import { defineNetwork, type Network } from '../training/network.ts';
import { SIGNAL_AXES, signalScores, signalWeights } from '../training/signal-scores.ts';
import {
  cosineScores,
  type DainnOptions,
  encoderWeights,
  encodeSessions,
  readSessions,
  unusedEncoderWeights,
} from './dainn-encoder.ts';
import { wordDainn } from './dainn-paper.ts';
import { topicAlignment } from './dainn-topics.ts';

export const dainn = ({ rankers: { dainn: options } }: Settings, custom?: SignalFamily): Network =>
  options.output === 'words' ? wordDainn(options) : embeddingDainn(options, custom);

function embeddingDainn(options: DainnOptions, custom?: SignalFamily): Network {
  const signals = chooseSignals(options.signals, custom);
  const alignment = topicAlignment(options);

  return defineNetwork({
    options,
    signals,
    signalAxes: SIGNAL_AXES,
    reach: 'retrieved',

    initialWeights: (random, vectors) => ({
      ...encoderWeights(random, options, vectors.content, options.size),
      ...signalWeights(random, signals, options.units, options.hidden),
      ...alignment.initialWeights(random, vectors),
    }),
    unusedWeights: () => [...unusedEncoderWeights(options), ...alignment.unusedWeights],

    read: (batch, vectors, training) => ({
      sessions: readSessions(batch, options, vectors.content),
      live: signals.perCandidate > 0 ? batch.signals(signals) : undefined,
      topics: alignment.read(batch, vectors, training),
    }),

    forward(w, { sessions, live, topics }, layout) {
      const encoded = encodeSessions(w, sessions, layout, options);
      const similarity = cosineScores(encoded, options.gamma); // [candidates, 1]
      const scores = live ? add(similarity, signalScores(w, live, encoded.state, layout)) : similarity;
      return { scores, penalty: alignment.penalty(w, encoded, topics) };
    },
  });
}
