import type { NetworkSettings, Random, Settings } from '@nextread/shared';
import type { Tensor, Tensors, Weights } from '@nextread/shared/tensor';
import type { Ranker, Vectors } from '../recommend/ranker.ts';
import type { SignalFamily, Signals } from '../signals/family.ts';
import type { SignalAxes } from './align-signals.ts';
import { type Allocate, Batch, type Layout } from './batch.ts';
import type { Example } from './examples.ts';
import type { TableName } from './model.ts';

/** What is particular to one neural ranker. Sampling, batching, training and saving are shared. */
export interface Network<Name extends string = string, Inputs = unknown> {
  readonly options: NetworkSettings;
  readonly reach: Ranker['reach'];
  readonly signals: Signals;
  /** Where its weights read signals, so that saved ones can follow their signals by name. */
  readonly signalAxes?: SignalAxes;
  initialWeights(random: Random, vectors: Vectors): Weights<Name>;
  /** The weights that a training pass on `inputs` may leave out. It is an error for any other to get no gradient. */
  unusedWeights?(inputs: Inputs): readonly string[];
  /** What the forward pass needs of `batch`, as plain data. It may add to the batch's articles and features. */
  read(batch: Batch, vectors: Vectors, training: boolean): Inputs;
  forward(weights: Tensors<Name | TableName>, inputs: Inputs, layout: Layout, training: boolean): Output;
}

/** `custom` holds the user's own signals. An engine's thread leaves it out, since it is sent their values. */
export type DefineNetwork = (settings: Settings, custom?: SignalFamily) => Network;

export interface Output {
  /** [candidates, 1]. In training, every prediction has as many candidates, and its target is the first. */
  readonly scores: Tensor;
  /** What training minimises, where that is not the corrected sampled softmax of `scores`. */
  readonly loss?: Tensor | undefined;
  /** Added to the loss. */
  readonly penalty?: Tensor | undefined;
}

/** Lets the forward pass know the weights' names and the inputs' types. */
export const defineNetwork = <Name extends string, Inputs>(network: Network<Name, Inputs>): Network =>
  network as Network;

/** Some examples, as all that an engine needs to run a network on them. */
export interface EncodedBatch {
  readonly layout: Layout;
  readonly inputs: unknown;
  /** The rows that it reads of each table. */
  readonly keys: Readonly<Record<TableName, Float64Array>>;
}

export function encodeBatch(
  network: Network,
  examples: readonly Example[],
  vectors: Vectors,
  training: boolean,
  allocate: Allocate,
): EncodedBatch {
  const batch = new Batch(examples, allocate);
  const inputs = network.read(batch, vectors, training);
  return {
    layout: batch.layout,
    inputs,
    keys: {
      articleVectors: network.options.maxVectors > 0 ? batch.articleKeys.save() : new Float64Array(0),
      featureVectors: batch.featureKeys.save(),
    },
  };
}
