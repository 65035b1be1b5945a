/** GRU4Rec, version 2 (Hidasi and Karatzoglou, 2018): one table of article vectors for input and output, and BPR-max. */
import type { Settings } from '@nextread/shared';
import { dense, gather, glorotWeight, zeroWeight } from '@nextread/shared/tensor';
import { gru, gruWeights } from '../training/gru.ts';
import { bprMax } from '../training/losses.ts';
import type { Network } from '../training/network.ts';
import { sessionEncoder } from '../training/session-encoder.ts';

export function gru4rec(settings: Settings): Network {
  const options = settings.rankers.gru4rec;
  const { size, units } = options;
  return sessionEncoder({
    options,
    initialWeights: (random) => ({
      ...gruWeights('gru', random, size, units),
      predict: glorotWeight(random, units, size),
      predictBias: zeroWeight(size),
    }),
    read: () => undefined,
    encode(w, articles, { clickArticles, steps, current }) {
      const states = gru('gru', w, gather(articles, clickArticles), steps);
      return dense(gather(states, current), w.predict, w.predictBias);
    },
    loss: (scores, predictions) => bprMax(scores, predictions, options.scoreDecay),
  });
}
