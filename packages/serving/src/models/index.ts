export * from './acr.ts';
export { feedHour, knownIds, openBacklog, startingAt } from './backlog.ts';
export { isUnproven, loadContext, servingRelease } from './checkpoints.ts';
export { resolveCustomCode } from './custom-code.ts';
export { isoTime, type JobOptions, openWorkspace, type Time, timeOf } from './open-workspace.ts';
export { readRecords, replaceRecords } from './records.ts';
export * from './releases.ts';
export { Rollout } from './rollout.ts';
