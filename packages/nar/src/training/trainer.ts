import {
  Adam,
  type AdamState,
  add,
  differentiate,
  mapWeights,
  type Tensors,
  type Weights,
} from '@nextread/shared/tensor';
import { sampledSoftmax } from './losses.ts';
import {
  copyWeights,
  loadModel,
  type Model,
  type SavedModel,
  saveModel,
  TABLES,
  type TableName,
  weightsFor,
} from './model.ts';
import type { EncodedBatch, Network } from './network.ts';
import { SMALL_BATCH } from './training-examples.ts';

/** The most categories and context values that hold a learned vector. Only a column of free text comes near it. */
const MAX_FEATURE_VECTORS = 20_000;

export interface SavedTrainer {
  readonly model: SavedModel;
  /** Absent before the first step. */
  readonly average?: Weights | undefined;
  readonly adam?: AdamState | undefined;
}

/** The training state: weights that move with each step, their running average, and the optimiser. */
export class Trainer {
  private readonly model: Model;
  private readonly average: Weights;
  private readonly adam: Adam;

  constructor(
    private readonly network: Network,
    { model, average = model.weights, adam }: SavedTrainer,
  ) {
    this.model = loadModel(model);
    this.average = copyWeights(average);
    this.adam = new Adam(
      adam && { steps: adam.steps, moments: mapWeights(adam.moments, (moments) => moments.slice()) },
    );
  }

  private get steps(): number {
    return this.adam.state.steps;
  }

  /** One step of gradient descent. Returns the mean loss before it. */
  step(batch: EncodedBatch, logQ: Float32Array): number {
    const { model, adam } = this;
    const { learningRate, vectorRate, averaging, weightDecay } = this.network.options;
    const { inputs, layout, keys } = batch;
    const lossOf = (weights: Tensors) => {
      const output = this.network.forward(weights as Tensors<TableName>, inputs, layout, true);
      const { scores, loss = sampledSoftmax(scores, logQ, layout.current.length), penalty } = output;
      return penalty ? add(loss, penalty) : loss;
    };
    const unused = [
      ...(this.network.unusedWeights?.(inputs) ?? []),
      ...TABLES.filter((name) => keys[name].length === 0),
    ];
    const { loss, gradients } = differentiate(weightsFor(batch, model), lossOf, unused);

    adam.nextStep();
    // A step on a handful of predictions is noisy, so it moves the average less. Early on the average follows closely.
    const fullness = Math.min(1, layout.current.length / SMALL_BATCH);
    const kept = Math.min(averaging ** (fullness ** 2), 1 - 2 / (1 + this.steps));
    for (const [name, weight] of Object.entries(model.weights)) {
      const [gradient, mean, { values }] = [gradients[name], this.average[name]!.values, weight];
      if (!gradient) continue;
      if (weightDecay > 0) for (let i = 0; i < values.length; i++) gradient[i]! += 2 * weightDecay * values[i]!;
      adam.update(name, weight, gradient, learningRate);
      if (kept === 0) mean.set(values);
      else for (let i = 0; i < mean.length; i++) mean[i] = values[i]! + kept * (mean[i]! - values[i]!);
    }
    for (const name of TABLES) {
      if (!gradients[name]) continue;
      const rows = model[name].claim(keys[name]);
      adam.update(
        name,
        model[name].weight,
        gradients[name],
        name === 'articleVectors' ? vectorRate : learningRate,
        rows,
      );
    }
    return loss;
  }

  /** Bounds the tables, and returns a copy of the weights to serve. */
  publish(): Model {
    const { maxVectors } = this.network.options;
    for (const name of TABLES) {
      const rows = this.model[name].prune(name === 'articleVectors' ? maxVectors : MAX_FEATURE_VECTORS);
      if (rows) this.adam.keepRows(name, this.model[name].width, rows);
    }
    return loadModel({ ...saveModel(this.model), weights: this.average });
  }

  save(): SavedTrainer {
    return { model: saveModel(this.model), average: this.average, adam: this.adam.state };
  }
}
