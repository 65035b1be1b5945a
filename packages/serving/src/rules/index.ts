export type { Placement, Rule } from './definitions.ts';
