export type { Article, Click, ClickContext, Progress, Settings, SettingsInput } from '@nextread/shared';
export { InputError, NextreadError, resolveSettings } from '@nextread/shared';
