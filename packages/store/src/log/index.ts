export { AnswerLog, clickThrough, compactAnswers, type ExperimentGroup, type LoggedAnswer } from './answer-log.ts';
export { archive, archivedUpTo, collectPosted, logProblems, waitingVectors } from './archive.ts';
export { type PostedVector, rowOf, withRow } from './article-events.ts';
export { type Entry, type EventLog, type LogEvent, type Position, START, sizeOf } from './event-log.ts';
export { FileLog } from './file-log.ts';
export { isRedisRetired, lastUsedPath, lastUsedRedis } from './last-used.ts';
export { lossFiles, redactLosses } from './losses.ts';
export { lockServing, openLog, openStream } from './open.ts';
export { SeenClicks } from './seen-clicks.ts';
