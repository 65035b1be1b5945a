/** The types of what the report's page renders. `pipelines` computes the values. */
export type * from './page.ts';
export type * from './summary.ts';
