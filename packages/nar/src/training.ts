/** Engines, for a program that hosts them on a thread, and the parts of a training step. Importing this loads TensorFlow. */
export { Engine, type EngineSetup } from './neural/engine.ts';
export { ExampleStore } from './neural/examples.ts';
export { initialModel } from './neural/model.ts';
export { encodeBatch } from './neural/network.ts';
export { dainn } from './rankers/dainn.ts';
export { loadNetworks } from './rankers/registry.ts';
