/** NARM (Li et al., 2017), and DAINN's NARM+E, whose attention also sees each click's day, hour and location. */

import type { Settings } from '@nextread/shared';
import { add, concat, dense, gather, glorotWeight, sigmoid, weigh, zeroWeight } from '@nextread/shared/tensor';
import { gru, gruWeights } from '../training/gru.ts';
import { clickFeatures, prefixes } from '../training/inputs.ts';
import { repeat, sumBags } from '../training/layers.ts';
import type { Network } from '../training/network.ts';
import { sessionEncoder } from '../training/session-encoder.ts';

export const narm = ({ rankers }: Settings): Network => attentiveEncoder(rankers.narm, false);
export const narmE = ({ rankers }: Settings): Network => attentiveEncoder(rankers['narm-e'], true);

function attentiveEncoder(options: Settings['rankers']['narm'], enriched: boolean): Network {
  const { size, units } = options;

  return sessionEncoder({
    options,
    initialWeights: (random) => ({
      ...gruWeights('gru', random, size, units),
      query: glorotWeight(random, units, units),
      key: glorotWeight(random, enriched ? units + size : units, units),
      impact: glorotWeight(random, units, 1),
      bilinear: glorotWeight(random, 2 * units, size),
      bilinearBias: zeroWeight(size),
    }),
    read: (batch) => ({ features: enriched ? clickFeatures(batch) : undefined, soFar: prefixes(batch.packing) }),
    encode(w, articles, layout, { features, soFar }) {
      // Each click is paired with every click of its session so far.
      const side = (which: number) => soFar.indices.filter((_, at) => at % 2 === which);
      const [later, earlier] = [side(0), side(1)];
      const pairs = { ...soFar, indices: soFar.indices.map((index, at) => (at % 2 === 0 ? index : at >> 1)) };

      const states = gru('gru', w, gather(articles, layout.clickArticles), layout.steps); // [clicks, units]
      const keys = dense(features ? concat([states, sumBags(w.featureVectors, features)]) : states, w.key);
      const alphas = dense(sigmoid(add(repeat(dense(states, w.query), later), gather(keys, earlier))), w.impact); // [pairs, 1]
      const purposes = sumBags(weigh(gather(states, earlier), alphas), pairs); // [clicks, units]
      return dense(gather(concat([states, purposes]), layout.current), w.bilinear, w.bilinearBias);
    },
  });
}
