import { setImmediate } from 'node:timers/promises';
import { NextreadError, type Progress, type Random } from '@nextread/shared';
import { infer, mapWeights, scale, type Tensor, type Tensors, type Weights } from '@nextread/shared/tensor';
import { chunks } from './algebra/rows.ts';
import { type Example, HEADS } from './examples.ts';
import type { AcrModel } from './model.ts';
import { batchOf } from './network/batch.ts';
import { embed, labelLoss } from './network/network.ts';
import { Trainer } from './network/trainer.ts';

/** Early stopping: the validation loss must fall by this much to count as an improvement. */
const MIN_IMPROVEMENT = 0.002;
const EVALUATION_BATCH_SIZE = 1024;

const isLabelled = (example: Example): boolean => HEADS.some((head) => example[head].length > 0);

/**
 * Trains `model` with early stopping. Validation uses a moving average of the weights over epochs, which is less noisy
 * than the latest weights. Returns the best such average.
 */
export async function fit(
  model: AcrModel,
  { train, validation }: { train: Example[]; validation: readonly Example[] },
  random: Random,
  progress?: Progress,
): Promise<{ model: AcrModel; epochs: number }> {
  const { epochs, patience, batchSize } = model.settings;
  const trainer = new Trainer(model, random);
  const labelledValidation = validation.filter(isLabelled);
  let best = { model, epochs: 0, loss: Number.POSITIVE_INFINITY };
  let weights = model.weights;
  if (!train.some(isLabelled)) return best;

  for (let epoch = 1; epoch <= epochs && epoch <= best.epochs + patience; epoch++) {
    let done = 0;
    for (const examples of chunks(random.shuffle(train), batchSize)) {
      if (model.topicBasis || examples.some(isLabelled)) trainer.step(examples);
      done += examples.length;
      progress?.({ task: `Training ACR, epoch ${epoch}`, done, total: train.length, unit: 'articles' });
      // Yield to the event loop, so that signal handlers and timers can run.
      await setImmediate();
    }
    weights = midpoint(weights, model.weights);
    const averaged = { ...model, weights };
    const loss = meanLoss(averaged, labelledValidation);
    if (Number.isNaN(loss)) throw new NextreadError('ACR training diverged. Lower acr.learningRate.');
    if (labelledValidation.length === 0 || loss < best.loss - MIN_IMPROVEMENT)
      best = { model: averaged, epochs: epoch, loss };
  }
  return best;
}

const midpoint = (from: Weights, to: Weights): Weights =>
  mapWeights(from, ({ shape, values }, name) => {
    const middle = to[name]!.values.slice();
    for (let i = 0; i < middle.length; i++) middle[i] = (middle[i]! + values[i]!) / 2;
    return { shape, values: middle };
  });

const meanLoss = (model: AcrModel, examples: readonly Example[]): number =>
  inferInBatches(model, examples, (weights, embeddings, chunk) =>
    scale(labelLoss(weights, embeddings, chunk), chunk.length / examples.length),
  ).reduce((sum, part) => sum + part, 0);

/** Embeds `examples` in batches, applies `read` to each batch, and concatenates the results. */
export function inferInBatches(
  model: AcrModel,
  examples: readonly Example[],
  read: (weights: Tensors, embeddings: Tensor, examples: readonly Example[]) => Tensor,
): number[] {
  return [...chunks(examples, EVALUATION_BATCH_SIZE)].flatMap((chunk) => {
    const batch = batchOf(model, chunk);
    return [...infer(batch.weights, (weights) => read(weights, embed(weights, batch, model.settings), chunk))];
  });
}
