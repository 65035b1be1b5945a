/**
 * DAINN: the dynamic attention-integrated neural network of Zhang, Liu and Gulla, on frozen article
 * embeddings and with live signals. Equation numbers are the paper's.
 */

import { DAY, type Settings } from '@nextread/shared';
import {
  add,
  addBias,
  concat,
  dense,
  gather,
  glorotWeight,
  normalize,
  project,
  scale,
  sigmoid,
  tanh,
  tensorOf,
  zeros,
  zeroWeight,
} from '@nextread/shared/tensor';
import { articleVectors, articleWeights, readArticles } from '../neural/article-vectors.ts';
import { gru, gruWeights } from '../neural/gru.ts';
import { clickTraits, earlierReads, prefixes, publicShares } from '../neural/inputs.ts';
import { attend, match, sumBags } from '../neural/layers.ts';
import { defineNetwork, type Network } from '../neural/network.ts';
import { SIGNAL_AXES, signalScores, signalWeights } from '../neural/signal-scores.ts';
import { chooseSignals } from '../signals/index.ts';
import { readText, textParts, textWeights, topicAlignment, wordOutput } from './dainn-text.ts';

const ATTENTION_UNITS = 32;

export function dainn(settings: Settings): Network {
  const options = settings.rankers.dainn;
  const { size, units } = options;
  const signals = chooseSignals(options.signals);
  const parts = 1 + [options.publicBehaviour, options.longTermInterest, options.currentClick].filter(Boolean).length;

  return defineNetwork({
    options,
    signals,
    signalAxes: SIGNAL_AXES,
    reach: 'retrieved',

    initialWeights(random, vectors) {
      const text = textParts(options, vectors);
      return {
        ...articleWeights(random, vectors.content, size),
        contextBias: zeroWeight(size),
        attention: glorotWeight(random, size, ATTENTION_UNITS),
        attentionBias: zeroWeight(ATTENTION_UNITS),
        impact: glorotWeight(random, ATTENTION_UNITS, 1),
        ...gruWeights('gru', random, parts * size, units),
        predict: glorotWeight(random, units, text.words?.dimension ?? size),
        predictBias: zeroWeight(text.words?.dimension ?? size),
        ...signalWeights(random, signals, units, options.hidden),
        ...textWeights(random, text, size),
      };
    },

    read: (batch, vectors, training) => ({
      traits: clickTraits(batch),
      soFar: prefixes(batch.packing),
      history: options.longTermInterest && earlierReads(batch, options.interestDays * DAY),
      crowd: options.publicBehaviour && publicShares(batch),
      live: signals.perCandidate > 0 && batch.signals(signals),
      articles: readArticles(batch, vectors.content),
      ...readText(batch, textParts(options, vectors), training),
    }),

    forward(w, { traits, soFar, history, crowd, live, topics, words, ...inputs }, layout, training) {
      const articles = articleVectors(w, inputs.articles); // [articles, size]
      const linear = sumBags(w.traitVectors, traits); // eq. 16
      const context = options.contextTransform === 'linear' ? linear : sigmoid(addBias(linear, w.contextBias)); // eq. 17
      const clicks = add(gather(articles, layout.clickArticles), context); // [clicks, size]

      const impact = options.attention && dense(tanh(dense(clicks, w.attention, w.attentionBias)), w.impact);
      const purpose = attend(clicks, impact || zeros(soFar.count, 1), soFar); // eq. 18 and 19, or 14
      const behaviour = crowd && project(tensorOf(crowd.shares), gather(articles, crowd.articles)); // eq. 4
      const interest = history && sumBags(articles, history); // [sessions, size], eq. 12

      const read = [behaviour, purpose, interest && gather(interest, layout.sessions), options.currentClick && clicks];
      const states = gru('gru', w, concat(read.filter((input) => input !== false)), layout.steps); // eq. 5 to 8
      const state = gather(states, layout.current); // [predictions, units]
      const predicted = dense(state, w.predict, w.predictBias);

      const { scores, loss } = words
        ? wordOutput(predicted, words, layout, training) // eq. 9, 10 and 22
        : { scores: match(scale(normalize(predicted), options.gamma), normalize(articles), layout), loss: undefined };
      const misalignment = history && interest && topics && topicAlignment(w, interest, history, topics); // eq. 13
      return {
        scores: live ? add(scores, signalScores(w, live, state, layout)) : scores,
        loss,
        penalty: misalignment ? scale(misalignment, options.topicAlignment) : undefined, // eq. 21
      };
    },
  });
}
