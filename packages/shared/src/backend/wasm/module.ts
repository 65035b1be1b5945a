/**
 * The compiled half of `@tensorflow/tfjs-backend-wasm`: XNNPACK's vector kernels, and the heap that they work in.
 * It is called directly, as the native binding is. tfjs's own loader is asynchronous, and needs all of tfjs-core.
 */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

export const PACKAGE = '@tensorflow/tfjs-backend-wasm';

export type UnaryName = 'Exp' | 'Log' | 'Reciprocal' | 'Relu' | 'Rsqrt' | 'Square' | 'Tanh';
export type BinaryName = 'Add' | 'Sub' | 'Multiply' | 'RealDiv';

/** A kernel takes each array by the id that it was registered under, and each shape by its address and its rank. */
type Functions = Record<
  UnaryName | BinaryName | 'Sigmoid' | 'Transpose' | 'BatchMatMul',
  (...args: number[]) => void
> & {
  malloc(bytes: number): number;
  free(address: number): void;
  init_with_threads_count(threads: number): void;
  register_tensor(id: number, size: number, address: number): void;
  dispose_data(id: number): void;
};

/** The views are replaced whenever the heap grows. */
export interface WasmModule {
  readonly asm: Functions;
  readonly HEAPF32: Float32Array<ArrayBuffer>;
  readonly HEAP32: Int32Array;
}

/** Emscripten's loader listens for these, and would change how the whole process fails. */
const PROCESS_EVENTS = ['uncaughtException', 'unhandledRejection'];

export function instantiate(): WasmModule {
  const require = createRequire(import.meta.url);
  const code = new WebAssembly.Module(readFileSync(require.resolve(`${PACKAGE}/wasm-out/tfjs-backend-wasm-simd.wasm`)));
  // A kernel that fails, as when the heap is full, only prints and returns.
  const fail = (message: string) => {
    throw new Error(`The WebAssembly backend failed: ${message}`);
  };
  const settings = {
    print: fail,
    printErr: fail,
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) {
      const instance = new WebAssembly.Instance(code, imports);
      receive(instance);
      return instance.exports;
    },
  };
  const emitter: NodeJS.EventEmitter = process;
  const before = new Set(PROCESS_EVENTS.flatMap((event) => emitter.listeners(event)));
  // The loader turns its settings into the module.
  require(`${PACKAGE}/wasm-out/tfjs-backend-wasm.js`)(settings);
  for (const event of PROCESS_EVENTS) {
    for (const listener of emitter.listeners(event))
      if (!before.has(listener)) emitter.off(event, listener as () => void);
  }
  const module = settings as unknown as WasmModule;
  module.asm.init_with_threads_count(1);
  return module;
}
