/** What the console is told. */
export type { Accuracy } from './accuracy.ts';
export type { Choices } from './choices.ts';
export type { Box, Overview } from './overview.ts';
export type { Preview } from './preview.ts';
export type { ArticleSummary } from './titles.ts';
