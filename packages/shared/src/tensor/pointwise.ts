/** Functions of each element, and of each row. Tests check every gradient against tfjs's own. */
import type { KernelName } from '../backend/index.ts';
import { raw, real } from './raw.ts';
import { kernel, type Tensor } from './runtime.ts';
import { withGradient } from './tape.ts';

/** The kernel `name` as a layer. */
const layer =
  (name: KernelName, backward: (gradient: Tensor, value: Tensor, input: Tensor) => Tensor) =>
  (input: Tensor): Tensor =>
    withGradient([input], () => {
      const value = kernel(name, [input]);
      return { value, backward: (gradient) => [backward(gradient, value, input)] };
    });

// value ÷ value is the mask. The ReluGrad and Sign kernels branch on each element, and take five times as long.
export const relu = layer('Relu', (gradient, value) => raw.multiply(gradient, kernel('DivNoNan', [value, value])));
export const tanh = layer('Tanh', (gradient, value) => kernel('TanhGrad', [value, gradient]));
export const sigmoid = layer('Sigmoid', (gradient, value) => kernel('SigmoidGrad', [value, gradient]));
export const softplus = layer('Softplus', (gradient, _, input) => kernel('SoftplusGrad', [gradient, input]));
export const square = layer('Square', (gradient, _, input) => raw.multiply(gradient, raw.add(input, input)));
export const exp = layer('Exp', raw.multiply);
export const log = layer('Log', (gradient, _, input) => kernel('RealDiv', [gradient, input]));
export const reciprocal = layer('Reciprocal', (gradient, value) => kernel('ReciprocalGrad', [value, gradient]));
export const softmax = layer('Softmax', (gradient, value) =>
  raw.multiply(value, raw.subtract(gradient, raw.sumEachRow(raw.multiply(gradient, value)))),
);
export const logSoftmax = layer('LogSoftmax', (gradient, value) =>
  raw.subtract(gradient, raw.multiply(kernel('Exp', [value]), raw.sumEachRow(gradient))),
);

/** `factor · x + offset`. */
export function scale(x: Tensor, factor: number, offset = 0): Tensor {
  const times = (values: Tensor) => raw.multiply(values, real(factor));
  return withGradient([x], () => ({
    value: offset === 0 ? times(x) : raw.add(times(x), real(offset)),
    backward: (gradient) => [times(gradient)],
  }));
}

/** The sum of tensors of one shape. */
export function add(...terms: Tensor[]): Tensor {
  return withGradient(terms, () => ({
    value: kernel('AddN', terms, { N: terms.length, T: 'float32' }),
    backward: (gradient) => terms.map(() => gradient),
  }));
}

export const subtract = (a: Tensor, b: Tensor): Tensor => add(a, scale(b, -1));

/** Each row of `x` times its number in `weights`, which is [rows, 1]. */
export function weigh(x: Tensor, weights: Tensor): Tensor {
  return withGradient([x, weights], () => ({
    value: raw.multiply(x, weights),
    backward: (gradient) => [raw.multiply(gradient, weights), raw.dotRows(gradient, x)],
  }));
}

/** The dot product of each row of `a` with the same row of `b`: [rows, 1]. */
export function dotRows(a: Tensor, b: Tensor): Tensor {
  return withGradient([a, b], () => ({
    value: raw.dotRows(a, b),
    backward: (gradient) => [raw.multiply(b, gradient), raw.multiply(a, gradient)],
  }));
}

/** Scales each row to a length of 1. A row of zeros stays zero. */
export function normalize(x: Tensor): Tensor {
  return withGradient([x], () => {
    const inverse = kernel('Rsqrt', [raw.add(raw.dotRows(x, x), real(1e-6))]);
    const value = raw.multiply(x, inverse);
    const across = (gradient: Tensor) => raw.subtract(gradient, raw.multiply(value, raw.dotRows(gradient, value)));
    return { value, backward: (gradient) => [raw.multiply(across(gradient), inverse)] };
  });
}
