export * from './domain.ts';
export * from './errors.ts';
export * from './random.ts';
export * from './rows.ts';
export * from './settings/index.ts';
export { DATE_ORDERS, EVENT_LOG_FORMATS } from './settings/input.ts';
