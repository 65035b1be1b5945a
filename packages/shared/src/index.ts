export * from './domain.ts';
export * from './errors.ts';
export * from './random.ts';
export * from './settings/index.ts';
