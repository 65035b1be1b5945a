/** BPR-MF (Rendle et al., 2009). As in DAINN's experiments, the mean of a session's articles stands in for the reader. */
import type { Settings } from '@nextread/shared';
import { gather, zeros } from '@nextread/shared/tensor';
import { prefixes } from '../training/inputs.ts';
import { attend } from '../training/layers.ts';
import { bpr } from '../training/losses.ts';
import type { Network } from '../training/network.ts';
import { sessionEncoder } from '../training/session-encoder.ts';

export const bprMf = (settings: Settings): Network =>
  sessionEncoder({
    options: settings.rankers['bpr-mf'],
    initialWeights: () => ({}),
    read: (batch) => prefixes(batch.packing),
    encode: (_, articles, { clickArticles, current }, soFar) =>
      gather(attend(gather(articles, clickArticles), zeros(soFar.count, 1), soFar), current),
    loss: bpr,
  });
