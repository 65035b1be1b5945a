/** A reader's right to see and to erase what is held on them. */
export * from './export.ts';
export * from './forget.ts';
export type { ReaderOptions } from './options.ts';
