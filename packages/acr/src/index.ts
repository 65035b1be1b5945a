export { Embedder } from './embedder.ts';
export type { AcrModel, WordVectors } from './model.ts';
export type { AcrReport } from './report.ts';
export { hasText, tokenize } from './text/tokens.ts';
export { applyTopics, describeTopics, fitTopics, type TopicDescription, type TopicModel } from './topics.ts';
export { type TrainingOptions, trainAcr } from './train.ts';
