export type { CustomRanker, CustomSignal, RankedArticle, ReaderQuery } from '@nextread/nar';
export { type Server, serve } from '@nextread/serving/http';
export type { JobOptions } from '@nextread/serving/models';
export { promote, rollback } from '@nextread/serving/models';
export { exportReader, forgetReader } from '@nextread/serving/readers';
export {
  type Answer,
  type ListedArticle,
  Recommender,
  type RecommendRequest,
  similar,
  type Why,
  type WhyRequest,
} from '@nextread/serving/recommender';
export { type Status, status } from '@nextread/serving/status';
export type { Article, Click, ClickContext, Progress, Settings, SettingsInput } from '@nextread/shared';
export { InputError, NextreadError, resolveSettings } from '@nextread/shared';
export { type EvaluateOptions, evaluate } from './evaluate/evaluate.ts';
export { type Embedded, embedArticles } from './jobs/acr-embed.ts';
export { type AcrTraining, trainAcr } from './jobs/acr-train.ts';
export { backup } from './jobs/backup.ts';
export { type Ingested, type IngestOptions, ingest } from './jobs/ingest.ts';
export { type NarOptions, type NarTraining, trainNar } from './jobs/nar-train.ts';
export { report } from './jobs/report.ts';
export type { Summary } from './report/index.ts';
