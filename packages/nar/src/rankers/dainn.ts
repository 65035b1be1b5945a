/**
 * DAINN: the dynamic attention-integrated neural network of Zhang, Liu and Gulla (2019), on frozen
 * article embeddings and with live signals. Equation numbers are the paper's.
 */
import { dense, floats, glorotWeight, project, tanh, tf, zeroWeight } from '@nextread/shared/tensor';
import { articleVectors, articleWeights, signalScores, signalWeights } from '../neural/blocks.ts';
import { gru, gruWeights } from '../neural/gru.ts';
import { clickTraits, earlierReads, prefixes, publicShares } from '../neural/inputs.ts';
import { add, attend, concat, gather, match, normalize, sumBags } from '../neural/layers.ts';
import { defineNetwork } from '../neural/network.ts';
import { NeuralRanker } from '../neural/neural-ranker.ts';
import { combineSignals } from '../signals/index.ts';
import type { Ranker, RankerSetup } from './ranker.ts';

const ATTENTION_UNITS = 32;

export const dainn = (setup: RankerSetup): Ranker => new NeuralRanker(dainnNetwork(setup), setup);

export function dainnNetwork({ settings, content }: RankerSetup) {
  const options = settings.rankers.dainn;
  const { size, units } = options;
  const signals = combineSignals(options.signals);
  const parts = 1 + [options.publicBehaviour, options.longTermInterest, options.currentClick].filter(Boolean).length;

  return defineNetwork({
    options,
    signals,
    reach: 'retrieved',

    initialWeights: (random) => ({
      ...articleWeights(random, content, size),
      attention: glorotWeight(random, size, ATTENTION_UNITS),
      attentionBias: zeroWeight(ATTENTION_UNITS),
      impact: glorotWeight(random, ATTENTION_UNITS, 1),
      ...gruWeights('gru', random, parts * size, units),
      predict: glorotWeight(random, units, size),
      predictBias: zeroWeight(size),
      ...signalWeights(random, signals, units, options.hidden),
    }),

    forward(batch) {
      const { packing } = batch;
      const traits = clickTraits(batch);
      const soFar = prefixes(packing);
      const history = options.longTermInterest && earlierReads(batch);
      const crowd = options.publicBehaviour && publicShares(batch);
      const liveScores = signals.perCandidate > 0 && signalScores(batch, signals);
      const articlesOf = articleVectors(batch, content);

      return (w) => {
        const articles = articlesOf(w); // [articles, size]
        const clicks = add(gather(articles, batch.clickArticles), sumBags(w.traitVectors, traits)); // [clicks, size], eq. 16
        const impact = options.attention
          ? dense(tanh(dense(clicks, w.attention, w.attentionBias)), w.impact)
          : tf.zeros([clicks.shape[0]!, 1]);

        const inputs = [attend(clicks, impact, soFar)]; // eq. 18 and 19, or 14
        if (crowd)
          inputs.push(
            project(floats(crowd.shares, clicks.shape[0]!, crowd.articles.length), gather(articles, crowd.articles)),
          ); // eq. 4
        if (history) inputs.push(gather(sumBags(articles, history), packing.sequences)); // eq. 12
        if (options.currentClick) inputs.push(clicks);
        const state = gather(gru('gru', w, concat(inputs), packing.steps), batch.current); // [predictions, units], eq. 5 to 8

        const predicted = normalize(dense(state, w.predict, w.predictBias), options.gamma);
        const cosines = match(predicted, normalize(articles), batch); // [candidates, 1], times γ
        return liveScores ? add(cosines, liveScores(w, state)) : cosines;
      };
    },
  });
}
