export * from './metrics/record.ts';
