export type { Article, Click, ClickContext, Progress, Settings, SettingsInput } from '@nextread/shared';
export { InputError, NextreadError, resolveSettings } from '@nextread/shared';
export type { Summary } from './report/index.ts';
export { type EvaluateOptions, evaluate } from './study/evaluate.ts';
