/** Each kernel by TensorFlow's name, as far as nextread uses it: on floats, and for reductions, on matrices. */
import type { Attributes, KernelName } from '../backend.ts';
import { gruCell, gruCellGradient, lstmCell, lstmCellGradient } from './cells.ts';
import * as each from './elementwise.ts';
import { checkShapes, filled, type HeapArray } from './heap.ts';
import { product, productOfRows, qr, sparseProduct, symmetricEigen, transpose } from './linear-algebra.ts';
import { concat, gather, reshape, split } from './rearrange.ts';
import * as reduce from './reductions.ts';

/** A kernel reads only as many inputs as it has. */
export type Inputs = readonly [HeapArray, HeapArray, HeapArray, HeapArray];

/** Its outputs are new arrays, and never its inputs. */
type Kernel = (inputs: Inputs, attributes: Attributes) => HeapArray | HeapArray[];

const integerOf = (scalar: HeapArray): number => scalar.integers[0]!;
const identity = (x: HeapArray): HeapArray => reshape(x, x.shape);

/** `x`, which must be a matrix that is to be reduced along its rows. */
function alongRows(x: HeapArray, axis: HeapArray): HeapArray {
  if (x.shape.length !== 2 || integerOf(axis) !== 1) throw new Error('Only the rows of a matrix can be reduced.');
  return x;
}

export const KERNELS: Record<KernelName, Kernel> = {
  AddV2: ([a, b]) => each.add(a, b),
  AddN: (terms) => (terms.length > 1 ? terms.reduce(each.add) : identity(terms[0])),
  Sub: ([a, b]) => each.subtract(a, b),
  Mul: ([a, b]) => each.multiply(a, b),
  RealDiv: ([a, b]) => each.divide(a, b),
  DivNoNan: ([a, b]) => each.divideOrZero(a, b),
  BiasAdd: ([rows, bias]) => each.add(rows, bias),
  BiasAddGrad: ([gradient]) => reduce.sumEachColumn(gradient),

  Exp: ([x]) => each.exp(x),
  Log: ([x]) => each.log(x),
  Relu: ([x]) => each.relu(x),
  Rsqrt: ([x]) => each.rsqrt(x),
  Square: ([x]) => each.square(x),
  Reciprocal: ([x]) => each.reciprocal(x),
  Sigmoid: ([x]) => each.sigmoid(x),
  Softplus: ([x]) => each.softplus(x),
  Tanh: ([x]) => each.tanh(x),
  ReciprocalGrad: ([value, gradient]) => each.reciprocalGradient(value, gradient),
  SigmoidGrad: ([value, gradient]) => each.sigmoidGradient(value, gradient),
  SoftplusGrad: ([gradient, x]) => each.multiply(gradient, each.sigmoid(x)),
  TanhGrad: ([value, gradient]) => each.tanhGradient(value, gradient),

  Identity: ([x]) => identity(x),
  Reshape: ([x, shape]) => reshape(x, [...shape.integers]),
  Fill: ([shape, value]) => filled([...shape.integers], value.floats[0]!),
  Gather: ([table, indexes]) => gather(table, indexes),
  ConcatV2: (inputs) => concat(inputs.slice(0, -1), integerOf(inputs.at(-1)!)),
  SplitV: ([x, lengths, axis]) => split(x, [...lengths.integers], integerOf(axis)),

  Sum([x, axis], { keep_dims }) {
    const sums = reduce.sumEachRow(alongRows(x, axis));
    return keep_dims ? sums : reshape(sums, [-1]);
  },
  Mean([x, axes]) {
    checkShapes(axes.size === x.shape.length, x, axes);
    return reduce.mean(x);
  },
  ArgMax: ([x, axis]) => reduce.argMaxOfEachRow(alongRows(x, axis)),
  SegmentSum: ([x, ids]) => reduce.sumSegments(x, ids, reduce.countSegments(ids)),
  SegmentMax: ([x, ids]) => reduce.maxOfSegments(x, ids),
  UnsortedSegmentSum: ([x, ids, count]) => reduce.sumSegments(x, ids, integerOf(count)),
  Softmax: ([x]) => each.exp(reduce.logSoftmax(x)),
  LogSoftmax: ([x]) => reduce.logSoftmax(x),
  SparseSoftmaxCrossEntropyWithLogits: ([logits, labels]) => reduce.crossEntropy(logits, labels),

  MatMul: ([a, b], { transpose_a, transpose_b }) =>
    (transpose_b ? productOfRows : product)(transpose_a ? transpose(a) : a, b),
  SparseTensorDenseMatMul: (inputs, { adjoint_a }) => sparseProduct(inputs, adjoint_a === true),
  Qr: ([x]) => qr(x),
  SelfAdjointEigV2: ([x]) => symmetricEigen(x),

  GRUBlockCell: gruCell,
  GRUBlockCellGrad: gruCellGradient,
  LSTMBlockCell: lstmCell,
  LSTMBlockCellGrad: lstmCellGradient,
};
