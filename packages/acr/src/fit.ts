import { setImmediate } from 'node:timers/promises';
import { NextreadError, type Progress, type Random } from '@nextread/shared';
import { infer, mapWeights, scale, type Tensor, type Tensors, type Weights } from '@nextread/shared/tensor';
import { runsOf } from './algebra/rows.ts';
import { type Example, HEADS } from './examples.ts';
import type { AcrModel } from './model.ts';
import { batchOf } from './network/batch.ts';
import { embed, labelLoss } from './network/network.ts';
import { Trainer } from './network/trainer.ts';

/** A smaller fall in the validation loss is no progress. */
const LEAST_GAIN = 0.002;
const MEASURED_AT_ONCE = 1024;

const isLabelled = (example: Example): boolean => HEADS.some((head) => example[head].length > 0);

/**
 * Trains `model` until the validation loss stops falling. What is judged, and returned as it was at
 * its best, is a running average of the weights over epochs, which is steadier than the last.
 */
export async function fit(
  model: AcrModel,
  { train, validation }: { train: Example[]; validation: readonly Example[] },
  random: Random,
  progress?: Progress,
): Promise<{ model: AcrModel; epochs: number }> {
  const { epochs, patience, batchSize } = model.settings;
  const trainer = new Trainer(model, random);
  const judged = validation.filter(isLabelled);
  let best = { model, epochs: 0, loss: Number.POSITIVE_INFINITY };
  let weights = model.weights;
  if (!train.some(isLabelled)) return best;

  for (let epoch = 1; epoch <= epochs && epoch <= best.epochs + patience; epoch++) {
    let done = 0;
    for (const examples of runsOf(random.shuffle(train), batchSize)) {
      if (model.topicBasis || examples.some(isLabelled)) trainer.step(examples);
      done += examples.length;
      progress?.({ task: `Training ACR, epoch ${epoch}`, done, total: train.length, unit: 'articles' });
      // Lets signals and timers through.
      await setImmediate();
    }
    weights = midpoint(weights, model.weights);
    const averaged = { ...model, weights };
    const loss = meanLoss(averaged, judged);
    if (Number.isNaN(loss)) throw new NextreadError('ACR training diverged. Lower acr.learningRate.');
    if (judged.length === 0 || loss < best.loss - LEAST_GAIN) best = { model: averaged, epochs: epoch, loss };
  }
  return best;
}

const midpoint = (from: Weights, to: Weights): Weights =>
  mapWeights(from, ({ shape, values }, name) => {
    const middle = to[name]!.values.slice();
    for (let at = 0; at < middle.length; at++) middle[at] = (middle[at]! + values[at]!) / 2;
    return { shape, values: middle };
  });

const meanLoss = (model: AcrModel, examples: readonly Example[]): number =>
  measure(model, examples, (weights, embeddings, run) =>
    scale(labelLoss(weights, embeddings, run), run.length / examples.length),
  ).reduce((sum, part) => sum + part, 0);

/** Embeds `examples` a batch at a time, and joins what `read` makes of each batch. */
export function measure(
  model: AcrModel,
  examples: readonly Example[],
  read: (weights: Tensors, embeddings: Tensor, examples: readonly Example[]) => Tensor,
): number[] {
  return [...runsOf(examples, MEASURED_AT_ONCE)].flatMap((run) => {
    const batch = batchOf(model, run);
    return [...infer(batch.weights, (weights) => read(weights, embed(weights, batch, model.settings), run))];
  });
}
