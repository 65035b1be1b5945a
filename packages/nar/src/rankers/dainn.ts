/**
 * DAINN: the dynamic attention-integrated neural network of Zhang, Liu and Gulla, on frozen article
 * embeddings and with live signals. Equation numbers are the paper's.
 */

import { DAY } from '@nextread/shared';
import { dense, floats, gather, glorotWeight, project, tanh, tf, zeroWeight } from '@nextread/shared/tensor';
import { articleVectors, articleWeights, signalScores, signalWeights } from '../neural/blocks.ts';
import { gru, gruWeights } from '../neural/gru.ts';
import { clickTraits, earlierReads, prefixes, publicShares } from '../neural/inputs.ts';
import { add, attend, concat, match, normalize, sumBags, zeros } from '../neural/layers.ts';
import { defineNetwork, type Network } from '../neural/network.ts';
import { NeuralRanker } from '../neural/neural-ranker.ts';
import { chooseSignals } from '../signals/index.ts';
import { textParts, textWeights, topicAlignment, wordOutput } from './dainn-text.ts';
import type { Ranker, RankerSetup } from './ranker.ts';

const ATTENTION_UNITS = 32;

export const dainn = (setup: RankerSetup): Ranker => new NeuralRanker(dainnNetwork(setup), setup);

export function dainnNetwork(setup: RankerSetup): Network {
  const { content } = setup;
  const options = setup.settings.rankers.dainn;
  const { size, units } = options;
  const signals = chooseSignals(options.signals);
  const text = textParts(setup);
  const parts = 1 + [options.publicBehaviour, options.longTermInterest, options.currentClick].filter(Boolean).length;

  return defineNetwork({
    options,
    signals,
    reach: 'retrieved',

    initialWeights: (random) => ({
      ...articleWeights(random, content, size),
      contextBias: zeroWeight(size),
      attention: glorotWeight(random, size, ATTENTION_UNITS),
      attentionBias: zeroWeight(ATTENTION_UNITS),
      impact: glorotWeight(random, ATTENTION_UNITS, 1),
      ...gruWeights('gru', random, parts * size, units),
      predict: glorotWeight(random, units, text.words?.dimension ?? size),
      predictBias: zeroWeight(text.words?.dimension ?? size),
      ...signalWeights(random, signals, units, options.hidden),
      ...textWeights(random, text, size),
    }),

    forward(batch, training) {
      const { packing } = batch;
      const traits = clickTraits(batch);
      const soFar = prefixes(packing);
      const history = options.longTermInterest && earlierReads(batch, options.interestDays * DAY);
      const crowd = options.publicBehaviour && publicShares(batch);
      const liveScores = signals.perCandidate > 0 && signalScores(batch, signals);
      const articlesOf = articleVectors(batch, content);

      return (w) => {
        const articles = articlesOf(w); // [articles, size]
        const linear = sumBags(w.traitVectors, traits); // eq. 16
        const context = options.contextTransform === 'linear' ? linear : tf.sigmoid(tf.add(linear, w.contextBias)); // eq. 17
        const clicks = add(gather(articles, batch.clickArticles), context); // [clicks, size]

        const impact = options.attention && dense(tanh(dense(clicks, w.attention, w.attentionBias)), w.impact);
        const purpose = attend(clicks, impact || zeros(batch.clicks.length, 1), soFar); // eq. 18 and 19, or 14
        const behaviour = crowd && project(floats(crowd.shares, ...crowd.shape), gather(articles, crowd.articles)); // eq. 4
        const interest = history && sumBags(articles, history); // [sessions, size], eq. 12

        const inputs = [
          behaviour,
          purpose,
          interest && gather(interest, packing.sequences),
          options.currentClick && clicks,
        ];
        const states = gru('gru', w, concat(inputs.filter((input) => input !== false)), packing.steps); // eq. 5 to 8
        const state = gather(states, batch.current); // [predictions, units]
        const predicted = dense(state, w.predict, w.predictBias);

        const { scores, loss } = text.words
          ? wordOutput(predicted, text.words, batch, training) // eq. 9, 10 and 22
          : { scores: match(normalize(predicted, options.gamma), normalize(articles), batch), loss: undefined };
        const aligns = training && history && interest && text.topics;
        return {
          scores: liveScores ? add(scores, liveScores(w, state)) : scores,
          loss,
          penalty: aligns ? topicAlignment(w, interest, history, aligns, batch, options.topicAlignment) : undefined, // eq. 21
        };
      };
    },
  });
}
