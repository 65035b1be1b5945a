/**
 * Loads TensorFlow, and reaches the native kernels that tfjs has no function for.
 *
 * No tensor outlives a call in nextread. Weights and inputs are typed arrays that their owner
 * keeps; tensors are made from them inside `infer` or `differentiate`, and are gone when it returns.
 * A tensor may share its array's memory, so the array must not change in between.
 */
import { createRequire } from 'node:module';
import type * as TensorFlow from '@tensorflow/tfjs-node';
import type { NodeJSKernelBackend } from '@tensorflow/tfjs-node/dist/nodejs_kernel_backend.js';
import { locateTensorFlow } from './install.ts';

export type Tensor = TensorFlow.Tensor;

function load(): typeof TensorFlow {
  const require = createRequire(import.meta.url);
  // tfjs-node still calls these two, which Node 23 removed.
  Object.assign(require('node:util'), {
    isArray: Array.isArray,
    isNullOrUndefined: (value: unknown) => value === null || value === undefined,
  });
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
  // Its loader reads the command line as its own, and would look for the binding under --dir.
  const { argv } = process;
  process.argv = argv.slice(0, 2);
  try {
    const library: typeof TensorFlow = require(locateTensorFlow());
    library.enableProdMode();
    return library;
  } finally {
    process.argv = argv;
  }
}

export const tf = load();

const backend = tf.backend() as NodeJSKernelBackend;
const { binding } = backend;

// Native tensors are numbered by a 32-bit counter, which a busy server takes past its top within a day. tfjs-node
// reads every negative number as "not uploaded", and would free none from then on. Only an upload clears `values`.
const { tensorMap } = backend as unknown as { tensorMap: Map<object, { id: number; values: unknown }> };
const disposeData = backend.disposeData.bind(backend);
backend.disposeData = (dataId, force) => {
  const data = tensorMap.has(dataId) ? tensorMap.get(dataId) : undefined;
  const isReleased = disposeData(dataId, force);
  if (isReleased && data?.values === null && data.id < 0) binding.deleteTensor(data.id);
  return isReleased;
};

/**
 * A kernel's attributes. A whole number is an integer. Element types follow from the inputs, except that
 * an operation on a list of tensors needs `T: 'float32'`.
 */
export type Attributes = Readonly<Record<string, boolean | number | string>>;

function encode(attributes: Attributes) {
  return Object.entries(attributes).map(([name, value]) => {
    if (value === 'float32') return { name, type: binding.TF_ATTR_TYPE, value: binding.TF_FLOAT };
    if (typeof value === 'boolean') return { name, type: binding.TF_ATTR_BOOL, value };
    if (typeof value === 'string') return { name, type: binding.TF_ATTR_STRING, value };
    return { name, type: Number.isInteger(value) ? binding.TF_ATTR_INT : binding.TF_ATTR_FLOAT, value };
  });
}

/** While a gradient is being taken: the tensors that a backward pass may still read. */
let held: Tensor[] | undefined;

function hold(tensors: Tensor[]): Tensor[] {
  if (held) for (const tensor of tensors) if (!tensor.kept) held.push(tf.keep(tensor));
  return tensors;
}

export const floats = (values: Float32Array, ...shape: number[]): Tensor =>
  hold([tf.engine().makeTensor(values, shape, 'float32')])[0]!;

export const integers = (values: Int32Array, ...shape: number[]): Tensor =>
  hold([tf.engine().makeTensor(values, shape, 'int32')])[0]!;

/** Runs the TensorFlow operation `name` (see `tf.raw_ops`). It has no gradient: give it one with `withGradient`. */
export function kernel(name: string, inputs: Tensor[], attributes?: Attributes): Tensor {
  return kernelOutputs(name, inputs, 1, attributes)[0]!;
}

/** `kernel`, for an operation with several outputs. */
export function kernelOutputs(name: string, inputs: Tensor[], outputs: number, attributes?: Attributes): Tensor[] {
  return hold(backend.executeMultipleOutputs(name, attributes ? encode(attributes) : [], hold(inputs), outputs));
}

/** An operation's value, and how to turn that value's gradient into one for each input. */
export interface Differentiable {
  readonly value: Tensor;
  /** May read the operation's inputs, and any tensor made by `floats`, `integers` or a `kernel`. */
  backward(gradient: Tensor): Tensor[];
}

/** Makes `forward` one step on the gradient tape, with a hand-written gradient for `inputs`. */
export function withGradient(inputs: Tensor[], forward: () => Differentiable): Tensor {
  if (!held) return forward().value;
  return tf.customGrad(() => {
    const { value, backward } = forward();
    return { value, gradFunc: (gradient) => backward(gradient) };
  })(...hold(inputs));
}

/** The values of `loss` and of its gradient for each of `inputs`. An input that it does not depend on has none. */
export function backpropagate(inputs: Tensor[], loss: () => Tensor): [number, (Float32Array | undefined)[]] {
  held = [];
  try {
    const { value, grads } = tf.engine().gradients(loss, inputs);
    return [value.dataSync()[0]!, grads.map((gradient) => gradient?.dataSync<'float32'>())];
  } finally {
    tf.dispose(held);
    held = undefined;
  }
}
