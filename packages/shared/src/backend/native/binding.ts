/** TensorFlow's native kernels, called through tfjs-node's addon. */
import { closeSync, openSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TFJSBinding } from '@tensorflow/tfjs-node/dist/tfjs_binding.js';
import { ATTRIBUTE_NAMES, type Attributes, type Backend } from '../backend.ts';

const load = createRequire(import.meta.url);

/** Throws where the addon at `path` does not load. */
export function nativeBackend(path: string): Backend {
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
  // Few kernels here are large enough to gain from TensorFlow's own threads, which would crowd nextread's. With one,
  // sums are also taken in the same order on every machine.
  process.env.TF_NUM_INTRAOP_THREADS ??= '1';
  // oneDNN multiplies tall, transposed matrices up to twice as fast.
  process.env.TF_ENABLE_ONEDNN_OPTS ??= '1';
  const binding: TFJSBinding = load(path);
  registerAttributeNames(binding);
  const types = { float32: binding.TF_FLOAT, int32: binding.TF_INT32, int64: binding.TF_INT64 };

  const encode = (attributes: Attributes) =>
    Object.entries(attributes).map(([name, value]) => {
      if (typeof value === 'string') return { name, type: binding.TF_ATTR_TYPE, value: types[value] };
      if (typeof value === 'boolean') return { name, type: binding.TF_ATTR_BOOL, value };
      return { name, type: Number.isInteger(value) ? binding.TF_ATTR_INT : binding.TF_ATTR_FLOAT, value };
    });

  return {
    name: 'native',
    library: `TensorFlow ${binding.TF_Version}`,
    create: (values, shape, type) =>
      binding.createTensor(shape as number[], types[type], type === 'int64' ? widen(values) : values),
    read: (id) => binding.tensorDataSync(id) as Float32Array | Int32Array,
    free: (id) => binding.deleteTensor(id),
    run: (kernel, ids, outputs, attributes) =>
      binding.executeOp(kernel, attributes ? encode(attributes) : [], ids, outputs),
  };
}

/**
 * The addon keeps tensors for each thread, but all threads share one unguarded set of the attribute names seen so far.
 * Once every name is in it, it is only read.
 */
function registerAttributeNames(binding: TFJSBinding): void {
  for (const name of ATTRIBUTE_NAMES) {
    try {
      binding.executeOp('NoOp', [{ name, type: -1, value: false }], [], 0);
    } catch {
      // It stores the name and then refuses the type. With a valid one, TensorFlow would log an unknown attribute.
    }
  }
}

/** Each value as the low and the high half of a 64-bit integer. */
const widen = (values: Iterable<number>): Int32Array => new Int32Array([...values].flatMap((value) => [value, 0]));

/** Runs `work` while no other thread of this process does. A program's own threads share no memory to lock. */
export function oneThreadAtATime<Result>(work: () => Result): Result {
  const path = join(tmpdir(), `nextread-${process.pid}.lock`);
  const file = openSync(path, 'a');
  try {
    load('fs-native-extensions').waitForLockSync(file);
    return work();
  } finally {
    closeSync(file);
    rmSync(path, { force: true });
  }
}
