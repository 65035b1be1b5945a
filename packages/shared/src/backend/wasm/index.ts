import type { Backend } from '../backend.ts';
import { HeapArray, keepingOnlyOutputs, openHeap, sizeOf } from './heap.ts';
import { type Inputs, KERNELS } from './kernels.ts';
import { PACKAGE } from './module.ts';

/** The portable backend. It needs no download and no compiler. */
export function wasmBackend(): Backend {
  openHeap();
  // A Map that gains and loses entries this fast would fill the old generation with its discarded tables.
  const arrays: (HeapArray | undefined)[] = [];
  const freeIds: number[] = [];
  const track = (array: HeapArray) => {
    const id = freeIds.pop() ?? arrays.length;
    arrays[id] = array;
    return { id, shape: array.shape };
  };
  const find = (id: number) => {
    const array = arrays[id];
    if (!array) throw new Error('A tensor was used after it had been freed.');
    return array;
  };
  return {
    name: 'wasm',
    library: PACKAGE,
    create(values, shape, type) {
      if (values.length !== sizeOf(shape)) throw new Error(`${values.length} values do not fill the shape [${shape}].`);
      const array = new HeapArray(shape, type !== 'float32');
      array.values.set(values);
      return track(array).id;
    },
    read: (id) => find(id).values.slice(),
    free(id) {
      find(id).free();
      arrays[id] = undefined;
      freeIds.push(id);
    },
    run: (kernel, ids, _, attributes = {}) =>
      keepingOnlyOutputs(() => {
        const outputs = KERNELS[kernel](ids.map(find) as unknown as Inputs, attributes);
        return Array.isArray(outputs) ? outputs : [outputs];
      }).map(track),
  };
}
