import type { Backend } from '../backend.ts';
import { HeapArray, keepingOnlyOutputs, openHeap, sizeOf } from './heap.ts';
import { type Inputs, KERNELS } from './kernels.ts';
import { PACKAGE } from './module.ts';

/** The portable backend. It needs no download and no compiler. */
export function wasmBackend(): Backend {
  openHeap();
  const arrays = new Map<number, HeapArray>();
  let nextId = 0;
  const track = (array: HeapArray) => {
    const id = nextId++;
    arrays.set(id, array);
    return { id, shape: array.shape };
  };
  const find = (id: number) => {
    const array = arrays.get(id);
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
      arrays.delete(id);
    },
    run: (kernel, ids, _, attributes = {}) =>
      keepingOnlyOutputs(() => {
        const outputs = KERNELS[kernel](ids.map(find) as unknown as Inputs, attributes);
        return Array.isArray(outputs) ? outputs : [outputs];
      }).map(track),
  };
}
