export * from './metrics/bootstrap.ts';
export * from './metrics/ranking.ts';
export * from './metrics/record.ts';
export * from './metrics/statistics.ts';
export * from './metrics/summary.ts';
