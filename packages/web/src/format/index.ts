/** How results are written, in the terminal and in the pages alike. */
export * from './durations.ts';
export * from './experiment.ts';
export * from './figures.ts';
export * from './rankers.ts';
