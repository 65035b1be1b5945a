import type { HeadlineMetric, Margin, ProtocolName, ResultSummary } from '@nextread/nar';
import type { Summary } from './summary.ts';

/** How the report's ranker does against one baseline. */
export interface Comparison {
  /** What the baseline is to an editor, such as "most read". */
  readonly label: string;
  readonly margin: Margin;
  readonly sentence: string;
}

export interface Answer {
  readonly title: string;
  readonly sentence: string;
  /** The result that the title and sentence describe: under `live`, where that was scored. */
  readonly result?: ResultSummary;
  readonly comparisons: readonly Comparison[];
}

export interface ProtocolNote {
  readonly name: ProtocolName;
  readonly meaning: string;
  readonly chance: Record<HeadlineMetric, number | null>;
}

type Values = (number | null)[];

/** The 5th, 25th, 50th, 75th and 95th percentiles. */
export type Spread = [number, number, number, number, number];

export interface AccuracySeries {
  readonly ranker: string;
  readonly protocol: ProtocolName;
  /** Both line up with `Timeline.scored`. */
  readonly predictions: number[];
  readonly values: Record<HeadlineMetric, Values>;
  /** Percentiles of the same hourly means that the medians use, regardless of `step`. */
  readonly spread: Record<HeadlineMetric, Spread | null>;
}

export interface Timeline {
  /** The milliseconds that one point covers. */
  readonly step: number;
  /** Where each point starts, without gaps. `clicksPerHour` and each of `losses` line up with it. */
  readonly starts: number[];
  readonly clicksPerHour: number[];
  readonly losses: { readonly ranker: string; readonly values: Values }[];
  /** The starts of the points that were due to be scored. */
  readonly scored: number[];
  readonly accuracy: AccuracySeries[];
  /** The outliers that the charts leave off. */
  readonly leftOff: { readonly hours: number; readonly clicks: number };
}

/** Consecutive hours in which a ranker's newest weights did not serve, for the same cause. */
export interface Incident {
  readonly ranker: string;
  readonly cause: 'refused-not-finite' | 'refused-worse' | 'rolled-back';
  readonly from: number;
  to: number;
}

export interface Headline {
  readonly title: string;
  readonly category?: string;
}

export interface ExampleSession {
  readonly ranker: string;
  readonly protocol: ProtocolName;
  readonly earlierReads: number;
  readonly read: Headline[];
  readonly recommended: Headline[];
  readonly next: Headline;
  readonly rank: number | null;
}

export interface ArticleMap {
  /** The largest first. */
  readonly categories: string[];
  readonly points: { readonly x: number; readonly y: number; readonly category: string; readonly title: string }[];
}

/** The data that the page's script renders. */
export interface PageData {
  readonly summary: Summary;
  readonly answer: Answer;
  readonly protocols: ProtocolNote[];
  readonly timeline: Timeline | null;
  readonly incidents: { readonly latest: Incident[]; readonly total: number };
  readonly sessions: ExampleSession[];
  readonly map: ArticleMap | null;
  /** A sentence on each ranker that ran. */
  readonly rankers: readonly { readonly name: string; readonly meaning: string }[];
  /** Whether no article is known to have a publication date. */
  readonly isUndated: boolean;
  /** Set while a rollback holds: the time up to which the weights that serve were trained. */
  readonly rolledBackTo?: number | undefined;
}
