export { escapeControls } from './control-characters.ts';
export * from './domain.ts';
export * from './errors.ts';
export * from './random.ts';
export * from './rows.ts';
export * from './settings/index.ts';
export { DATE_ORDERS, EVENT_LOG_FORMATS } from './settings/input.ts';
export { spaceName } from './settings/workspace.ts';
export { VERSION } from './version.ts';
