export * from './adam.ts';
export * from './layers.ts';
export * from './pointwise.ts';
export * from './raw.ts';
export * from './resident.ts';
export * from './runtime.ts';
export * from './sparse.ts';
export { stopGradient, withGradient } from './tape.ts';
export * from './weights.ts';
