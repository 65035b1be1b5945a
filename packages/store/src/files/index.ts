/**
 * Users' files, read in two layers. `stage…` checks files into a table with nextread's own columns; `clickHours`,
 * `articlesOf` and `embeddingsOf` turn any relation with those columns into values. `openClicks` and `read…` do both.
 */
export * from './articles.ts';
export * from './click-hours.ts';
export * from './click-identity.ts';
export * from './clicks.ts';
export * from './database.ts';
export * from './embeddings.ts';
export * from './inspect.ts';
export type { Layout } from './layout.ts';
export * from './paths.ts';
export { loadReferrerKind } from './referrers.ts';
export * from './schemas.ts';
export * from './sorted-clicks.ts';
export * from './stage.ts';
export * from './summary.ts';
export { TemporaryFolder } from './temporary-folder.ts';
export { parseTime } from './time.ts';
export type { MatchReport } from './url-matching.ts';
export { loadUserAgentParser } from './user-agents.ts';
export { MAX_NAME_BYTES } from './values.ts';
export * from './word-vectors.ts';
