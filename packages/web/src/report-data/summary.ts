import type { HourRecord, ProtocolName, ResultSummary } from '@nextread/nar';
import type { GroupResult } from '@nextread/serving/experiments';
import type { Settings } from '@nextread/shared';
import type { ReadSummary } from '@nextread/store/files';

/** ACR's category accuracy on the test split. */
export interface AcrFigures {
  readonly articles: { readonly train: number; readonly validation: number; readonly test: number };
  readonly epochs: number;
  readonly accuracy: number | null;
  readonly categories: readonly { readonly category: string; readonly articles: number; readonly accuracy: number }[];
}

/** From the start of the first hour to the end of the last, in ISO 8601, and the hours counted within. */
export interface Period {
  readonly from: string;
  readonly to: string;
  readonly hours: number;
}

/** What summary.json holds. */
export interface Summary {
  readonly version: string;
  /** A short description of the data. */
  readonly source: string;
  readonly simulated: boolean;
  /** How to repeat the run. */
  readonly command?: string;
  readonly inputs: readonly ReadSummary[];
  readonly acr?: AcrFigures;
  readonly settings: Settings;
  /** The result to quote beside a paper's. Null where nothing was scored. */
  readonly headline: { readonly ranker: string; readonly protocol: ProtocolName } | null;
  /** The hours with a click, and those with a scored prediction. */
  readonly period: Period | null;
  readonly scored: Period | null;
  readonly traffic: Pick<HourRecord, 'clicks' | 'repeats' | 'crawlerClicks' | 'predictions'>;
  readonly results: readonly ResultSummary[];
  readonly experiment?: readonly GroupResult[];
  /** Wall-clock seconds by ranker: the only figures that a rerun does not repeat. */
  readonly seconds: Readonly<Record<string, number>>;
}
