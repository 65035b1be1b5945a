/**
 * A workspace is a folder of immutable files, named by numbered manifests. A writer takes the lock of the part that it
 * changes, writes new files, and commits a `Change`. A reader holds a shared lock on one manifest, and sees only that.
 */
export * from './articles.ts';
export * from './backlog.ts';
export * from './backup.ts';
export * from './catalogue-queries.ts';
export * from './clicks.ts';
export * from './editorial.ts';
export { completeUntil, firstHour, OUTLIERS, recentHours } from './hours.ts';
export * from './ingest.ts';
export { tryLockFile } from './lock.ts';
export type * from './manifest.ts';
export { FORMAT } from './manifest.ts';
export * from './neighbours.ts';
export { PAGE_ID_PREFIX } from './page-views.ts';
export { IS_POSTED, idList, partsToMerge, rowsIn } from './parts.ts';
export * from './reader-clicks.ts';
export * from './readers.ts';
export { applyRetention } from './retention.ts';
export * from './shards.ts';
export * from './spaces.ts';
export * from './statistics.ts';
export { sync } from './store.ts';
export * from './title-index.ts';
export * from './traffic.ts';
export { findByUrls, resolveArticleIds } from './urls.ts';
export * from './vectors.ts';
export * from './watermark.ts';
export * from './workspace.ts';
