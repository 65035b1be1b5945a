export * from './adam.ts';
export * from './layers.ts';
export * from './runtime.ts';
export * from './weights.ts';
