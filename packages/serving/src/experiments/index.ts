export { runningExperiment, startExperiment, stopExperiment } from './lifecycle.ts';
export { experimentRecordsOf, withoutExperimentReader } from './readers.ts';
export { type ExperimentSummary, type GroupResult, readExperiments, resultsOf } from './results.ts';
