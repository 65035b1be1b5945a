/** Arrays in the WebAssembly heap. Each thread has a heap of its own. */
import { NextreadError } from '../../errors.ts';
import type { Shape } from '../backend.ts';
import { instantiate, type WasmModule } from './module.ts';

const BYTES = 4;
/** Room for the shapes of one kernel's inputs, in integers. */
const SHAPE_SLOTS = 16;
/** From this many elements, a call to `copyWithin` is faster than a loop. */
const LONG_COPY = 24;

export let wasm: WasmModule;
let shapeSlots: number;
/** The arrays that the running kernel has made. */
let made: HeapArray[] | undefined;

export function openHeap(): void {
  if (wasm) return;
  wasm = instantiate();
  shapeSlots = allocate(SHAPE_SLOTS);
}

function allocate(size: number): number {
  const address = size < 2 ** 30 ? wasm.asm.malloc(BYTES * size) >>> 0 : 0;
  if (address === 0)
    throw new NextreadError(
      'The WebAssembly backend has used all of its 4 GB of memory. Use smaller batches or networks, or the native backend.',
    );
  return address;
}

export const sizeOf = (shape: Shape): number => shape.reduce((size, length) => size * length, 1);

/** It starts with arbitrary contents, and does not change once its kernel has returned it. */
export class HeapArray {
  readonly size: number;
  /** In bytes. No two living arrays share one, so it is also the array's id. */
  readonly address: number;
  /** Its transpose, where one has been kept. It is freed with this array. */
  transposed: HeapArray | undefined;
  private isRegistered = false;

  constructor(
    readonly shape: Shape,
    readonly isInteger = false,
  ) {
    this.size = sizeOf(shape);
    this.address = allocate(this.size);
    made?.push(this);
  }

  get rows(): number {
    return this.shape[0]!;
  }

  /** The elements in each row. */
  get width(): number {
    return this.shape.length === 2 ? this.shape[1]! : sizeOf(this.shape.slice(1));
  }

  /** A view, which is void once the heap grows. So take it after making every array that a loop needs. */
  get floats(): Float32Array {
    return new Float32Array(wasm.HEAPF32.buffer, this.address, this.size);
  }

  /** A view, as `floats` is. */
  get integers(): Int32Array {
    return new Int32Array(wasm.HEAPF32.buffer, this.address, this.size);
  }

  get values(): Float32Array | Int32Array {
    return this.isInteger ? this.integers : this.floats;
  }

  /** The id by which compiled kernels know it. */
  get id(): number {
    if (!this.isRegistered) wasm.asm.register_tensor(this.address, this.size, this.address);
    this.isRegistered = true;
    return this.address;
  }

  /** Spares it from being freed when the running kernel ends. */
  keep(): this {
    made = made?.filter((array) => array !== this);
    return this;
  }

  free(): void {
    this.transposed?.free();
    if (this.isRegistered) wasm.asm.dispose_data(this.address);
    wasm.asm.free(this.address);
  }
}

/** Frees every array that `kernel` makes and does not return, also when it throws. */
export function keepingOnlyOutputs(kernel: () => readonly HeapArray[]): readonly HeapArray[] {
  let outputs: readonly HeapArray[] = [];
  made = [];
  try {
    outputs = kernel();
    return outputs;
  } finally {
    for (const array of made) if (!outputs.includes(array)) array.free();
    made = undefined;
  }
}

/** A new array, which `fill` writes. `fill` may take views, and makes no array. */
export function compute(shape: Shape, fill: (output: Float32Array) => void): HeapArray {
  const output = new HeapArray(shape);
  fill(output.floats);
  return output;
}

export const filled = (shape: Shape, value: number): HeapArray => compute(shape, (output) => output.fill(value));

export function copy(target: HeapArray, to: number, source: HeapArray, from: number, count: number): void {
  const heap = wasm.HEAP32;
  const start = (source.address >>> 2) + from;
  const destination = (target.address >>> 2) + to;
  if (count >= LONG_COPY) heap.copyWithin(destination, start, start + count);
  else for (let i = 0; i < count; i++) heap[destination + i] = heap[start + i]!;
}

/** Writes the shape of a kernel's first or second input where compiled code can read it. */
export function shapeAddress(slot: 0 | 1, shape: Shape): number {
  const address = shapeSlots + (slot * BYTES * SHAPE_SLOTS) / 2;
  for (let axis = 0; axis < shape.length; axis++) wasm.HEAP32[(address >>> 2) + axis] = shape[axis]!;
  return address;
}

/** A loop or a compiled kernel would read its neighbour's memory where TensorFlow throws, so each checks its inputs. */
export function checkShapes(fit: boolean, ...arrays: readonly HeapArray[]): void {
  if (!fit) throw new Error(`The shapes ${arrays.map(({ shape }) => `[${shape}]`).join(' and ')} are incompatible.`);
}

export function checkIndex(index: number, length: number): number {
  if (index < 0 || index >= length) throw new RangeError(`The index ${index} is not in [0, ${length}).`);
  return index;
}
