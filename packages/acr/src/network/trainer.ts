import type { Random } from '@nextread/shared';
import { Adam, differentiate } from '@nextread/shared/tensor';
import type { Example } from '../examples.ts';
import type { AcrModel } from '../model.ts';
import { batchOf } from './batch.ts';
import { trainingLoss } from './network.ts';

/** Moves a model's weights, in place. */
export class Trainer {
  private readonly adam = new Adam();

  constructor(
    private readonly model: AcrModel,
    private readonly noise: Random,
  ) {}

  step(examples: readonly Example[]): void {
    const { model, adam, noise } = this;
    const { settings } = model;
    const batch = batchOf(model, examples);
    const { gradients } = differentiate(batch.weights, (weights) =>
      trainingLoss(weights, batch, examples, settings, noise),
    );
    adam.nextStep();
    for (const [name, gradient] of Object.entries(gradients)) {
      if (gradient)
        adam.update(
          name,
          model.weights[name]!,
          gradient,
          settings.learningRate * (name === 'keywords' ? 10 : 1),
          batch.rows[name],
        );
    }
  }
}
