import type { NetworkSettings, Random } from '@nextread/shared';
import type { Tensor, Tensors, Weights } from '@nextread/shared/tensor';
import { NO_SIGNALS } from '../signals/family.ts';
import { articleVectors, articleWeights, readArticles } from './article-vectors.ts';
import type { Batch, Layout } from './batch.ts';
import { match } from './layers.ts';
import type { TableName } from './model.ts';
import { defineNetwork, type Network } from './network.ts';

/** A network that turns a session into one vector, and scores an article by their dot product. */
export interface SessionEncoder<Name extends string, Inputs> {
  readonly options: NetworkSettings;
  initialWeights(random: Random): Weights<Name>;
  /** As in `Network`. */
  unusedWeights?(inputs: Inputs): readonly string[];
  read(batch: Batch): Inputs;
  /** From the batch's articles, [articles, size], it gives [predictions, size]. */
  encode(weights: Tensors<Name | TableName>, articles: Tensor, layout: Layout, inputs: Inputs): Tensor;
  loss?(scores: Tensor, predictions: number): Tensor;
}

/** Its articles have the same vectors as the model's, so it too can rank one that it has never seen. */
export function sessionEncoder<Name extends string, Inputs>(encoder: SessionEncoder<Name, Inputs>): Network {
  const { options } = encoder;
  return defineNetwork({
    options,
    signals: NO_SIGNALS,
    reach: 'pool',
    initialWeights: (random, { content }): Weights<Name | 'content' | 'anyArticle'> => ({
      ...articleWeights(random, content, options.size),
      ...encoder.initialWeights(random),
    }),
    unusedWeights: (inputs: { own: Inputs; articles: ReturnType<typeof readArticles> }) =>
      encoder.unusedWeights?.(inputs.own) ?? [],
    read: (batch, { content }) => ({ own: encoder.read(batch), articles: readArticles(batch, content) }),
    forward(weights, inputs, layout, training) {
      const articles = articleVectors(weights, inputs.articles);
      const scores = match(encoder.encode(weights, articles, layout, inputs.own), articles, layout);
      return { scores, loss: training ? encoder.loss?.(scores, layout.current.length) : undefined };
    },
  });
}
