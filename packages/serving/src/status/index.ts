export { type Status, status } from './status.ts';
export { describeOverdue, type Switch, switchOf } from './switch.ts';
