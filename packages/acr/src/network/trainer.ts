import { type Random, scaleRows } from '@nextread/shared';
import { Adam, differentiate, type Weight } from '@nextread/shared/tensor';
import type { Example } from '../examples.ts';
import type { AcrModel } from '../model.ts';
import { batchOf } from './batch.ts';
import { trainingLoss, unusedWeights } from './network.ts';

/** The keyword table's learning rate, as a multiple of the rest's. Most of its rows are in few batches. */
const KEYWORD_RATE_FACTOR = 10;

/** Updates a model's weights, in place. */
export class Trainer {
  private readonly adam = new Adam();

  constructor(
    private readonly model: AcrModel,
    private readonly random: Random,
  ) {}

  step(examples: readonly Example[]): void {
    const { model, adam, random } = this;
    const { settings } = model;
    const batch = batchOf(model, examples);
    const { gradients } = differentiate(
      batch.weights,
      (weights) => trainingLoss(weights, batch, examples, settings, random),
      unusedWeights(examples, settings),
    );
    adam.nextStep();
    for (const [name, gradient] of Object.entries(gradients)) {
      if (!gradient) continue;
      const [weight, rows] = [model.weights[name]!, batch.rows[name]];
      if (name === 'keywords')
        normalizedGradientStep(weight, gradient, KEYWORD_RATE_FACTOR * settings.learningRate, rows!);
      else adam.update(name, weight, gradient, settings.learningRate, rows);
    }
  }
}

/**
 * A step along the gradient whose root mean square is `size`. Adam would move every word equally
 * far, however little it weighs in its article, and so learn the training split by heart.
 */
function normalizedGradientStep(
  { shape, values }: Weight,
  gradient: Float32Array,
  size: number,
  rows: Int32Array,
): void {
  const width = shape[1]!;
  const step = scaleRows(gradient, gradient.length, size * Math.sqrt(gradient.length));
  for (let row = 0; row < rows.length; row++) {
    const [to, from] = [rows[row]! * width, row * width];
    for (let at = 0; at < width; at++) values[(to + at) | 0]! -= step[(from + at) | 0]!;
  }
}
