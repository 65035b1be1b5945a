/** Moves saved weights from the signal columns that they were trained on to those of the network that is to read them. */
import { mapWeights, type Weight, type Weights, zeroWeight } from '@nextread/shared/tensor';
import type { SignalNames } from '../signals/family.ts';
import type { SavedEngine } from './engine.ts';
import type { SavedModel } from './model.ts';

/** For each matrix that reads signals: the kind of signal that its last rows, or its last columns, stand for. */
export type SignalAxes = Readonly<Record<string, Partial<Record<'rows' | 'columns', keyof SignalNames>>>>;

/** Signals are matched by name. A new one gets weights of zero, so it changes no score until it is learned. */
export function alignSignals(saved: SavedEngine, axes: SignalAxes, from: SignalNames, to: SignalNames): SavedEngine {
  /** For each index along an axis: its index in the saved matrix, or -1 for a new signal. */
  function sourcesOf(length: number, kind: keyof SignalNames | undefined): number[] {
    const [before, after] = kind ? [from[kind], to[kind]] : [[], []];
    const others = length - before.length;
    const signals = after.map((name) => (before.includes(name) ? others + before.indexOf(name) : -1));
    return [...Array(others).keys(), ...signals];
  }

  /** `depth` is how many numbers each element has. */
  function align({ shape, values }: Weight, name: string, depth = 1): Weight {
    if (!axes[name]) return { shape, values };
    const [rows, columns] = [sourcesOf(shape[0]!, axes[name].rows), sourcesOf(shape[1]!, axes[name].columns)];
    const aligned = zeroWeight(rows.length, columns.length, depth).values;
    for (const [i, row] of rows.entries()) {
      for (const [j, column] of columns.entries()) {
        const start = (row * shape[1]! + column) * depth;
        if (row >= 0 && column >= 0)
          aligned.set(values.subarray(start, start + depth), (i * columns.length + j) * depth);
      }
    }
    return { shape: [rows.length, columns.length], values: aligned };
  }

  const alignWeights = (weights: Weights) => mapWeights(weights, (weight, name) => align(weight, name));
  const alignModel = (model: SavedModel): SavedModel => ({ ...model, weights: alignWeights(model.weights) });
  const alignMoments = (values: Float32Array, name: string) =>
    axes[name] ? align({ shape: saved.serving.weights[name]!.shape, values }, name, 2).values : values;

  const { serving, training } = saved;
  return {
    serving: alignModel(serving),
    training: training && {
      ...training,
      model: alignModel(training.model),
      average: training.average && alignWeights(training.average),
      adam: training.adam && { ...training.adam, moments: mapWeights(training.adam.moments, alignMoments) },
      reserves: training.reserves?.map(({ slots, model }) => ({ slots, model: alignModel(model) })),
    },
  };
}
