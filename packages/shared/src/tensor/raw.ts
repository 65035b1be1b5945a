/** Kernels by plainer names. They have no gradients, and throw where one would be lost. Use them on data, or inside `withGradient`. */
import { constant, floats, integers, kernel, kernelOutputs, type Tensor, tidy } from './runtime.ts';

export const real = (value: number): Tensor => floats(Float32Array.of(value));
export const whole = (value: number): Tensor => integers(Int32Array.of(value));
export const wholes = (values: ArrayLike<number>): Tensor =>
  integers(values instanceof Int32Array ? values : new Int32Array(values), values.length);
export const zeros = (rows: number, width: number): Tensor => floats(new Float32Array(rows * width), rows, width);

const AXES = [constant(() => whole(0)), constant(() => whole(1))] as const;

export const raw = {
  add: (a: Tensor, b: Tensor) => kernel('AddV2', [a, b]),
  subtract: (a: Tensor, b: Tensor) => kernel('Sub', [a, b]),
  multiply: (a: Tensor, b: Tensor) => kernel('Mul', [a, b]),
  /** a · b, a · bᵀ and aᵀ · b. */
  product: (a: Tensor, b: Tensor) => kernel('MatMul', [a, b]),
  productOfRows: (a: Tensor, b: Tensor) => kernel('MatMul', [a, b], { transpose_b: true }),
  productOfColumns: (a: Tensor, b: Tensor) => kernel('MatMul', [a, b], { transpose_a: true }),
  reshape: (x: Tensor, shape: readonly number[]) => kernel('Reshape', [x, wholes(shape)]),
  gather: (table: Tensor, rows: Tensor) => kernel('Gather', [table, rows]),
  sumEachRow: (x: Tensor) => kernel('Sum', [x, AXES[1]()], { keep_dims: true }),
  dotRows: (a: Tensor, b: Tensor): Tensor => tidy(() => raw.sumEachRow(raw.multiply(a, b))),
  sumEachColumn: (x: Tensor) => kernel('BiasAddGrad', [x]),
  concat: (parts: readonly Tensor[], axis: 0 | 1) =>
    parts.length === 1
      ? kernel('Identity', parts)
      : kernel('ConcatV2', [...parts, AXES[axis]()], { N: parts.length, T: 'float32' }),
  split: (x: Tensor, sizes: readonly number[], axis: 0 | 1) =>
    kernelOutputs('SplitV', [x, wholes(sizes), AXES[axis]()], sizes.length, { num_split: sizes.length }),
  /** The first `rows` rows, with rows of zeros after them where there are too few. */
  withRows(x: Tensor, rows: number): Tensor {
    const [present, width] = x.shape as [number, number];
    if (rows === present) return x;
    return rows < present
      ? raw.split(x, [rows, present - rows], 0)[0]!
      : raw.concat([x, zeros(rows - present, width)], 0);
  },
};
