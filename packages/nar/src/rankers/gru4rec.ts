/** GRU4Rec, version 2 (Hidasi and Karatzoglou, 2018): one table of article vectors for input and output, and BPR-max. */
import { dense, gather, glorotWeight, zeroWeight } from '@nextread/shared/tensor';
import { gru, gruWeights } from '../neural/gru.ts';
import { bprMax } from '../neural/losses.ts';
import { sessionEncoder } from '../neural/session-encoder.ts';
import type { Ranker, RankerSetup } from './ranker.ts';

export function gru4rec(setup: RankerSetup): Ranker {
  const options = setup.settings.rankers.gru4rec;
  const { size, units } = options;
  return sessionEncoder(setup, {
    options,
    initialWeights: (random) => ({
      ...gruWeights('gru', random, size, units),
      predict: glorotWeight(random, units, size),
      predictBias: zeroWeight(size),
    }),
    encode: (batch) => (w, articles) => {
      const states = gru('gru', w, gather(articles, batch.clickArticles), batch.packing.steps);
      return dense(gather(states, batch.current), w.predict, w.predictBias);
    },
    loss: (scores, predictions) => bprMax(scores, predictions, options.scoreDecay),
  });
}
