import type { Random } from '../random.ts';
import { floats, scoped, type Tensor } from './runtime.ts';
import { backpropagate } from './tape.ts';

/** An array with a shape, in row-major order: something learned, or an input. */
export interface Weight {
  readonly shape: readonly number[];
  readonly values: Float32Array;
}

export type Weights<Name extends string = string> = Record<Name, Weight>;
export type Tensors<Name extends string = string> = Record<Name, Tensor>;

export const zeroWeight = (...shape: number[]): Weight => ({
  shape,
  values: new Float32Array(shape.reduce((size, length) => size * length, 1)),
});

export function normalWeight(random: Random, deviation: number, ...shape: number[]): Weight {
  return { shape, values: zeroWeight(...shape).values.map(() => deviation * random.normal()) };
}

/** A matrix that keeps the scale of what passes through it (Glorot and Bengio, 2010). */
export const glorotWeight = (random: Random, inputs: number, outputs: number): Weight =>
  normalWeight(random, Math.sqrt(2 / (inputs + outputs)), inputs, outputs);

/** A copy of some rows of a table. */
export function gatherRows({ shape, values }: Weight, rows: ArrayLike<number>): Weight {
  const width = shape[1]!;
  const gathered = new Float32Array(rows.length * width);
  for (let i = 0; i < rows.length; i++)
    gathered.set(values.subarray(rows[i]! * width, (rows[i]! + 1) * width), i * width);
  return { shape: [rows.length, width], values: gathered };
}

export function mapWeights<Name extends string, From, To>(
  weights: Record<Name, From>,
  change: (weight: From, name: Name) => To,
): Record<Name, To> {
  const changed = {} as Record<Name, To>;
  for (const name in weights) changed[name] = change(weights[name], name);
  return changed;
}

export const tensorOf = ({ values, shape }: Weight): Tensor => floats(values, ...shape);

const upload = <Name extends string>(weights: Weights<Name>): Tensors<Name> => mapWeights(weights, tensorOf);

/** Runs `forward` on `weights` and returns its values. */
export function infer<Name extends string>(
  weights: Weights<Name>,
  forward: (weights: Tensors<Name>) => Tensor,
): Float32Array {
  return scoped(() => forward(upload(weights)).read());
}

/** The value of `loss`, and its gradient for each of `weights`. Only those named in `unused` may have none. */
export function differentiate<Name extends string>(
  weights: Weights<Name>,
  loss: (weights: Tensors<Name>) => Tensor,
  unused: readonly string[] = [],
): { loss: number; gradients: Partial<Record<Name, Float32Array>> } {
  const [value, gradients] = scoped(() => {
    const tensors = upload(weights);
    return backpropagate(Object.values(tensors), () => loss(tensors));
  });
  const named = Object.keys(weights).map((name, i) => {
    if (!gradients[i] && !unused.includes(name))
      throw new Error(
        `The weight "${name}" got no gradient, so it would never be learned. Use it, or declare it unused.`,
      );
    return [name, gradients[i]];
  });
  return { loss: value, gradients: Object.fromEntries(named) };
}
