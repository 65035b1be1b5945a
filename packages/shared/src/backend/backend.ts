/**
 * What a backend must do: hold arrays, and run kernels on them. Scopes, layers and gradients are written once, above it.
 * Kernels and attributes have TensorFlow's names and meanings (see `tf.raw_ops`).
 */

export const BACKEND_NAMES = ['native', 'wasm'] as const;
export type BackendName = (typeof BACKEND_NAMES)[number];

/** The kernels that nextread runs. The compiler asks the WebAssembly backend for each name that is added here. */
export type KernelName =
  | ('AddV2' | 'AddN' | 'Sub' | 'Mul' | 'RealDiv' | 'DivNoNan' | 'BiasAdd' | 'BiasAddGrad')
  | ('Exp' | 'Log' | 'Relu' | 'Rsqrt' | 'Square' | 'Reciprocal' | 'Sigmoid' | 'Softplus' | 'Tanh')
  | ('ReciprocalGrad' | 'SigmoidGrad' | 'SoftplusGrad' | 'TanhGrad')
  | ('Identity' | 'Reshape' | 'Fill' | 'Gather' | 'ConcatV2' | 'SplitV')
  | ('Sum' | 'Mean' | 'ArgMax' | 'SegmentSum' | 'SegmentMax' | 'UnsortedSegmentSum')
  | ('Softmax' | 'LogSoftmax' | 'SparseSoftmaxCrossEntropyWithLogits')
  | ('MatMul' | 'SparseTensorDenseMatMul' | 'Qr' | 'SelfAdjointEigV2')
  | ('GRUBlockCell' | 'GRUBlockCellGrad' | 'LSTMBlockCell' | 'LSTMBlockCellGrad');

export const ATTRIBUTE_NAMES = [
  'N',
  'T',
  'adjoint_a',
  'cell_clip',
  'keep_dims',
  'num_split',
  'output_type',
  'transpose_a',
  'transpose_b',
  'use_peephole',
] as const;

/**
 * A kernel's attributes. A whole number is an integer. Element types follow from the inputs, except that
 * an operation on a list of tensors needs `T: 'float32'`.
 */
export type Attributes = {
  readonly [Name in (typeof ATTRIBUTE_NAMES)[number]]?: boolean | number | 'float32' | 'int32';
};

export type ElementType = 'float32' | 'int32' | 'int64';
export type Values = Float32Array | Int32Array;
export type Shape = readonly number[];

/** The caller owns each id that it is given, until it passes it to `free`. */
export interface Backend {
  readonly name: BackendName;
  /** The library that runs the kernels, and its version. */
  readonly library: string;
  /** The array may share the memory of `values`. For `int64`, they are integers that 31 bits hold. */
  create(values: Values, shape: Shape, type: ElementType): number;
  /** A copy of an array's numbers. */
  read(id: number): Values;
  free(id: number): void;
  run(
    kernel: KernelName,
    inputs: number[],
    outputs: number,
    attributes?: Attributes,
  ): readonly { readonly id: number; readonly shape: Shape }[];
}
