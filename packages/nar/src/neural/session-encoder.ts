import type { NetworkSettings, Random } from '@nextread/shared';
import type { Tensor, Tensors, Weights } from '@nextread/shared/tensor';
import type { Ranker, RankerSetup } from '../rankers/ranker.ts';
import { NO_SIGNALS } from '../signals/index.ts';
import type { Batch } from './batch.ts';
import { articleVectors, articleWeights } from './blocks.ts';
import { match } from './layers.ts';
import { defineNetwork, type TableName } from './network.ts';
import { NeuralRanker } from './neural-ranker.ts';

/** A network that turns a session into one vector, and scores an article by their dot product. */
export interface SessionEncoder<Name extends string> {
  readonly options: NetworkSettings;
  initialWeights(random: Random): Weights<Name>;
  /** As `Network.forward`. From the batch's articles, [articles, size], it gives [predictions, size]. */
  encode(batch: Batch): (weights: Tensors<Name | TableName>, articles: Tensor) => Tensor;
  loss?(scores: Tensor, predictions: number): Tensor;
}

/** Its articles have the same vectors as the model's, so it too can rank one that it has never seen. */
export function sessionEncoder<Name extends string>(setup: RankerSetup, encoder: SessionEncoder<Name>): Ranker {
  const { options } = encoder;
  const network = defineNetwork<Name | 'content' | 'anyArticle'>({
    options,
    signals: NO_SIGNALS,
    reach: 'pool',
    initialWeights: (random) => ({
      ...articleWeights(random, setup.content, options.size),
      ...encoder.initialWeights(random),
    }),
    forward(batch, training) {
      const encode = encoder.encode(batch);
      const articlesOf = articleVectors(batch, setup.content);
      return (weights) => {
        const articles = articlesOf(weights);
        const scores = match(encode(weights, articles), articles, batch);
        return { scores, loss: training ? encoder.loss?.(scores, batch.examples.length) : undefined };
      };
    },
  });
  return new NeuralRanker(network, setup);
}
