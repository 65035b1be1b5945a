export * from './acr.ts';
export { knownIds, openBacklog, startingAt, unseenClicks } from './backlog.ts';
export { loadContext, servingRelease } from './checkpoints.ts';
export { isoTime, type JobOptions, openWorkspace, type Time, timeOf } from './open-workspace.ts';
export * from './releases.ts';
export { Rollout } from './rollout.ts';
