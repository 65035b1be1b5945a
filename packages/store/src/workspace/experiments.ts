/** What a manifest says of experiments, and of the answers that they are counted from. */
import type { StoredFile } from './stored-file.ts';

export interface ExperimentDesign {
  /** The ranker that the control group gets. */
  readonly control: string;
  /** The share of readers in the control group. */
  readonly share: number;
}

export interface Experiment extends ExperimentDesign {
  /** Experiments are numbered from 1. */
  readonly id: number;
  /** The ranker that the treatment group gets. */
  readonly treatment: string;
  readonly startedAt: number;
  readonly stoppedAt?: number;
}

export interface Experiments {
  /** Oldest first. Only the last may be running. */
  readonly all: readonly Experiment[];
  /** What a server's settings last asked for, so that a restart with the same ones changes nothing. */
  readonly configured?: ExperimentDesign | undefined;
}

/** What is left of the answers that have gone from the server's answer log. */
export interface AnswerCounts {
  /** Totals from format 2, which kept nothing by reader. */
  readonly groups: readonly { readonly group: string; readonly answers: number; readonly clicked: number }[];
  /** Counts by reader, visit and day. */
  readonly parts?: readonly (StoredFile & { readonly rows: number; readonly batch: number })[];
  /** The files last counted, which a crash may have left in place. */
  readonly counted: readonly string[];
}
