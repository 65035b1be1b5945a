export { EMBEDDED_AT_ONCE, Embedder } from './embedder.ts';
export type { Example } from './examples.ts';
export type { AcrModel } from './model.ts';
export { initialWeights } from './network/initial-weights.ts';
export { Trainer } from './network/trainer.ts';
export type { AcrReport } from './report.ts';
export { applyTopics, fitTopics, type TopicDescription, type TopicModel } from './topics.ts';
export { type TrainingOptions, trainAcr } from './train.ts';
