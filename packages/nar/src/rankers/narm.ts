/** NARM (Li et al., 2017), and DAINN's NARM+E, whose attention also sees each click's day, hour and location. */
import { dense, gather, glorotWeight, tf, zeroWeight } from '@nextread/shared/tensor';
import { gru, gruWeights } from '../neural/gru.ts';
import { clickTraits, prefixes } from '../neural/inputs.ts';
import { add, concat, sumBags } from '../neural/layers.ts';
import { sessionEncoder } from '../neural/session-encoder.ts';
import type { Ranker, RankerSetup } from './ranker.ts';

export function narm(setup: RankerSetup, name: 'narm' | 'narm-e'): Ranker {
  const options = setup.settings.rankers[name];
  const { size, units } = options;
  const enriched = name === 'narm-e';

  return sessionEncoder(setup, {
    options,
    initialWeights: (random) => ({
      ...gruWeights('gru', random, size, units),
      query: glorotWeight(random, units, units),
      key: glorotWeight(random, enriched ? units + size : units, units),
      impact: glorotWeight(random, units, 1),
      bilinear: glorotWeight(random, 2 * units, size),
      bilinearBias: zeroWeight(size),
    }),
    encode(batch) {
      const traits = enriched && clickTraits(batch);
      // Each click is paired with every click of its session so far.
      const { count, rows: earlier, bags: later } = prefixes(batch.packing);
      const pairs = { count, rows: earlier.map((_, pair) => pair), bags: later };

      return (w, articles) => {
        const states = gru('gru', w, gather(articles, batch.clickArticles), batch.packing.steps); // [clicks, units]
        const keys = dense(traits ? concat([states, sumBags(w.traitVectors, traits)]) : states, w.key);
        const alphas = dense(tf.sigmoid(add(gather(dense(states, w.query), later), gather(keys, earlier))), w.impact); // [pairs, 1]
        const purposes = sumBags(tf.mul(gather(states, earlier), alphas), pairs); // [clicks, units]
        return dense(gather(concat([states, purposes]), batch.current), w.bilinear, w.bilinearBias);
      };
    },
  });
}
