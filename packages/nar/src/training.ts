/** The parts of one training step, for benchmarks. Importing this loads TensorFlow. */
export { Batch } from './neural/batch.ts';
export { ExampleStore } from './neural/examples.ts';
export { initialModel, saveModel } from './neural/network.ts';
export { Trainer } from './neural/trainer.ts';
export { dainnNetwork } from './rankers/dainn.ts';
