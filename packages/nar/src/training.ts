/** Engines, for a program that hosts them on a thread, and the parts of a training step. Importing this loads TensorFlow. */
export { Engine } from './neural/engine.ts';
export { ExampleStore } from './neural/examples.ts';
export { initialModel } from './neural/model.ts';
export { encodeBatch } from './neural/network.ts';
export { NETWORKS } from './rankers/networks.ts';
