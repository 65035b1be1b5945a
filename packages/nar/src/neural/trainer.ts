import { Adam, type AdamState, differentiate, mapWeights, tf, type Weights } from '@nextread/shared/tensor';
import { Batch } from './batch.ts';
import type { Example } from './examples.ts';
import { sampledSoftmax } from './losses.ts';
import type { Draw } from './negatives.ts';
import {
  copyWeights,
  loadModel,
  type Model,
  type Network,
  type SavedModel,
  saveModel,
  TABLES,
  weightsFor,
} from './network.ts';

export type Lesson = Example & Draw;

export interface SavedTrainer {
  readonly model: SavedModel;
  readonly average: Weights;
  readonly adam: AdamState;
}

/** The training state: weights that move with each step, their running average, and the optimiser. */
export class Trainer {
  private readonly model: Model;
  private readonly average: Weights;
  private readonly adam: Adam;

  constructor(
    private readonly network: Network,
    { model, average = model.weights, adam }: Pick<SavedTrainer, 'model'> & Partial<SavedTrainer>,
  ) {
    this.model = loadModel(model);
    this.average = copyWeights(average);
    this.adam = new Adam(
      adam && { steps: adam.steps, moments: mapWeights(adam.moments, (moments) => moments.slice()) },
    );
  }

  get steps(): number {
    return this.adam.state.steps;
  }

  /** One step of gradient descent. Returns the mean loss before it. */
  step(lessons: readonly Lesson[]): number {
    const batch = new Batch(lessons);
    const logChances = new Float32Array(batch.candidates.length);
    for (const [i, lesson] of lessons.entries()) logChances.set(lesson.logChances, i * lesson.logChances.length);
    return this.descend(batch, this.network.forward(batch, true), logChances);
  }

  /** The part of a step that is the network's: its forward pass, its backward pass and the update. */
  descend(batch: Batch, forward: ReturnType<Network['forward']>, logChances: Float32Array): number {
    const { model, adam } = this;
    const { learningRate, vectorRate, averaging, weightDecay } = this.network.options;
    const { loss, gradients } = differentiate(weightsFor(batch, model), (weights) => {
      const { scores, loss = sampledSoftmax(scores, logChances, batch.examples.length), penalty } = forward(weights);
      return penalty ? tf.add(loss, penalty) : loss;
    });

    adam.nextStep();
    // Early on there is little to average, so the average follows closely.
    const kept = Math.min(averaging, 1 - 2 / (1 + this.steps));
    for (const [name, weight] of Object.entries(model.weights)) {
      const [gradient, mean, { values }] = [gradients[name], this.average[name]!.values, weight];
      if (!gradient) continue;
      if (weightDecay > 0) for (let i = 0; i < values.length; i++) gradient[i]! += 2 * weightDecay * values[i]!;
      adam.update(name, weight, gradient, learningRate);
      for (let i = 0; i < mean.length; i++) mean[i] = values[i]! + kept * (mean[i]! - values[i]!);
    }
    for (const name of TABLES) {
      if (!gradients[name]) continue;
      const rows = model[name].claim(name === 'articleVectors' ? batch.articleKeys : batch.traitKeys, this.steps);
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
    for (const name of TABLES) {
      const rows = this.model[name].prune(this.network.options.maxVectors);
      if (rows) this.adam.keepRows(name, this.model[name].width, rows);
    }
    return loadModel({ ...saveModel(this.model), weights: this.average });
  }

  save(): SavedTrainer {
    return { model: saveModel(this.model), average: this.average, adam: this.adam.state };
  }
}
