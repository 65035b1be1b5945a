/** BPR-MF (Rendle et al., 2009). As in DAINN's experiments, the mean of a session's articles stands in for the reader. */
import { gather } from '@nextread/shared/tensor';
import { prefixes } from '../neural/inputs.ts';
import { attend, zeros } from '../neural/layers.ts';
import { bpr } from '../neural/losses.ts';
import { sessionEncoder } from '../neural/session-encoder.ts';
import type { Ranker, RankerSetup } from './ranker.ts';

export const bprMf = (setup: RankerSetup): Ranker =>
  sessionEncoder(setup, {
    options: setup.settings.rankers['bpr-mf'],
    initialWeights: () => ({}),
    encode: (batch) => (_, articles) => {
      const alike = zeros(batch.clicks.length, 1);
      return gather(attend(gather(articles, batch.clickArticles), alike, prefixes(batch.packing)), batch.current);
    },
    loss: bpr,
  });
