/** Functions of each element. They use the compiled kernels where those are right for every input. */
import { checkShapes, compute, filled, HeapArray, shapeAddress, wasm } from './heap.ts';
import type { BinaryName, UnaryName } from './module.ts';

/** The compiled kernels' code for the element type. */
export const FLOAT32 = 0;

const unary = (name: UnaryName) => (x: HeapArray) => {
  const output = new HeapArray(x.shape);
  if (output.size > 0) wasm.asm[name](x.id, FLOAT32, output.id);
  return output;
};

/** Shapes are aligned at their last axis, and a length of 1 stretches to the other's. */
function broadcast(a: HeapArray, b: HeapArray): number[] {
  const [longer, shorter] = a.shape.length < b.shape.length ? [b.shape, a.shape] : [a.shape, b.shape];
  return longer.map((length, axis) => {
    const other = shorter[axis - longer.length + shorter.length] ?? 1;
    checkShapes(length === other || length === 1 || other === 1, a, b);
    return length === 1 ? other : length;
  });
}

const binary = (name: BinaryName) => (a: HeapArray, b: HeapArray) => {
  const output = new HeapArray(broadcast(a, b));
  const [first, second] = [shapeAddress(0, a.shape), shapeAddress(1, b.shape)];
  if (output.size > 0) wasm.asm[name](a.id, first, a.shape.length, b.id, second, b.shape.length, FLOAT32, output.id);
  return output;
};

export const add = binary('Add');
export const subtract = binary('Sub');
export const multiply = binary('Multiply');
export const divide = binary('RealDiv');
export const exp = unary('Exp');
export const log = unary('Log');
export const reciprocal = unary('Reciprocal');
export const relu = unary('Relu');
export const rsqrt = unary('Rsqrt');
export const square = unary('Square');
export const tanh = unary('Tanh');

export const scalar = (value: number): HeapArray => filled([], value);

export function sigmoid(x: HeapArray): HeapArray {
  const output = new HeapArray(x.shape);
  if (output.size > 0) wasm.asm.Sigmoid(x.id, output.id);
  return output;
}

/** log(1 + eˣ), in a form that does not overflow. */
export const softplus = (x: HeapArray): HeapArray =>
  compute(x.shape, (output) => {
    const input = x.floats;
    for (let i = 0; i < output.length; i++)
      output[i] = Math.max(input[i]!, 0) + Math.log1p(Math.exp(-Math.abs(input[i]!)));
  });

/** `a ÷ b`, and zero wherever `b` is. */
export function divideOrZero(a: HeapArray, b: HeapArray): HeapArray {
  const quotient = divide(a, b);
  const divisors = (b.size === quotient.size ? b : multiply(b, filled(quotient.shape, 1))).floats;
  // The mask is applied to the bits, since a branch on each element is mispredicted half of the time.
  const bits = quotient.integers;
  for (let i = 0; i < bits.length; i++) bits[i]! &= -Number(divisors[i] !== 0) | 0;
  return quotient;
}

/** Each takes the function's value and that value's gradient, and gives the gradient of its input. */
export const sigmoidGradient = (value: HeapArray, gradient: HeapArray): HeapArray =>
  multiply(multiply(gradient, value), subtract(scalar(1), value));

export const tanhGradient = (value: HeapArray, gradient: HeapArray): HeapArray =>
  multiply(gradient, subtract(scalar(1), multiply(value, value)));

export const reciprocalGradient = (value: HeapArray, gradient: HeapArray): HeapArray =>
  multiply(multiply(gradient, scalar(-1)), multiply(value, value));
