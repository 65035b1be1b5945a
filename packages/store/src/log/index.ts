export { compactAnswers } from './answer-counts.ts';
export { AnswerLog, type Exposure, type LoggedAnswer } from './answer-log.ts';
export { answersTo, type ReaderDay, withoutAnswersTo } from './answer-readers.ts';
export {
  type AnswerTotals,
  answersVersion,
  answerTotals,
  type GroupTotals,
  NO_ANSWERS,
  type ReaderSums,
} from './answer-totals.ts';
export { archive, archivedUpTo, collectPosted, logProblems, waitingVectors } from './archive.ts';
export { type PostedVector, rowOf, withRow } from './article-events.ts';
export { type BoxActivity, type BoxCounts, boxActivity } from './box-activity.ts';
export { type Entry, type EventLog, type LogEvent, type Position, START, sizeOf } from './event-log.ts';
export { FileLog } from './file-log.ts';
export { isRedisRetired, lastUsedPath, lastUsedRedis } from './last-used.ts';
export { lossFiles, redactLosses } from './losses.ts';
export { lockServing, openLog, openStream } from './open.ts';
export { SeenClicks } from './seen-clicks.ts';
