/** Engines, for a program that hosts them on a thread, and the parts of a training step. Importing this loads TensorFlow. */

export { dainn } from './rankers/dainn.ts';
export { loadNetworks } from './rankers/registry.ts';
export { Engine, type EngineSetup } from './training/engine.ts';
export { ExampleStore } from './training/examples.ts';
export { initialModel } from './training/model.ts';
export { encodeBatch } from './training/network.ts';
