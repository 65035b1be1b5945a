/**
 * Tensors and kernels, on either backend. tfjs's own tensors and tape are left
 * out: their bookkeeping costs several times what a small kernel does, and a step runs hundreds of those.
 *
 * No tensor outlives a call, but for constants and `ResidentWeights`. Weights and inputs are typed arrays that their owner keeps.
 * Tensors are made from them inside a scope, and are freed when it ends. A tensor may share its
 * array's memory, so the array must not change in between.
 */
import { type Attributes, type Backend, type KernelName, loadBackend, wasmBackend } from '../backend/index.ts';

const chosen = loadBackend();
/** Where tensors are made and kernels run. */
let backend = chosen;
let wasm = chosen.name === 'wasm' ? chosen : undefined;

/** Runs `work` on WebAssembly, whichever backend was chosen. Tensors of two backends cannot meet in a kernel. */
export function onWasm<Result>(work: () => Result): Result {
  const outer = backend;
  wasm ??= wasmBackend();
  backend = wasm;
  try {
    return work();
  } finally {
    backend = outer;
  }
}

/** Returns a function that gives the tensor that `make` made on the present backend. It is never freed. */
export function constant(make: () => Tensor): () => Tensor {
  const made = new Map<Backend, Tensor>([[backend, scoped(() => make().hold())]]);
  return () =>
    made.get(backend) ??
    made
      .set(
        backend,
        scoped(() => make().hold()),
      )
      .get(backend)!;
}

/** The tensors that the innermost scope holds. */
let held: Tensor[] = [];

/** A handle on an array in the backend's memory, which lasts until the last of its holders lets go. */
export class Tensor {
  /** How many have not been freed, by which a leak shows. */
  static alive = 0;
  /** Set by the tape while a gradient would have to flow back through it. No kernel then takes it as an input. */
  needsGradient = false;
  private holders = 1;
  private readonly backend = backend;

  constructor(
    /** -1 once it is freed, since the backend may give the id to another. */
    public id: number,
    readonly shape: readonly number[],
  ) {
    Tensor.alive++;
    held.push(this);
  }

  get size(): number {
    return this.shape.reduce((size, length) => size * length, 1);
  }

  /** A copy of its numbers. */
  read<Values extends Float32Array | Int32Array = Float32Array>(): Values {
    return this.backend.read(this.id) as Values;
  }

  hold(): this {
    this.holders++;
    return this;
  }

  release(): void {
    if (--this.holders > 0) return;
    this.backend.free(this.id);
    this.id = -1;
    Tensor.alive--;
  }
}

/** Frees every tensor that `work` makes. */
export function scoped<Result>(work: () => Result): Result {
  const outer = held;
  held = [];
  try {
    return work();
  } finally {
    for (const tensor of held) tensor.release();
    held = outer;
  }
}

/** `scoped`, but for the result, which passes to the scope outside. What is freed early is reused while still in the cache. */
export function tidy(work: () => Tensor): Tensor {
  const result = scoped(() => work().hold());
  held.push(result);
  return result;
}

export const floats = (values: Float32Array, ...shape: number[]): Tensor =>
  new Tensor(backend.create(values, shape, 'float32'), shape);

export const integers = (values: Int32Array, ...shape: number[]): Tensor =>
  new Tensor(backend.create(values, shape, 'int32'), shape);

/** A vector of 64-bit integers, from values that 31 bits hold. */
export const longs = (...values: number[]): Tensor =>
  new Tensor(backend.create(Int32Array.from(values), [values.length], 'int64'), [values.length]);

/** Runs the TensorFlow operation `name` (see `tf.raw_ops`). It has no gradient: give it one with `withGradient`. */
export function kernel(name: KernelName, inputs: readonly Tensor[], attributes?: Attributes): Tensor {
  return kernelOutputs(name, inputs, 1, attributes)[0]!;
}

/** `kernel`, for an operation with several outputs. */
export function kernelOutputs(
  name: KernelName,
  inputs: readonly Tensor[],
  outputs: number,
  attributes?: Attributes,
): Tensor[] {
  const ids = inputs.map(({ id, needsGradient }) => {
    if (needsGradient)
      throw new Error(
        `${name} would lose the gradient of an input. Use a layer that has one, or name the input in withGradient.`,
      );
    return id;
  });
  return backend.run(name, ids, outputs, attributes).map(({ id, shape }) => new Tensor(id, shape));
}
