import type { HourRecord } from '@nextread/nar';
import type { Article, Settings } from '@nextread/shared';
import type { EmbeddingTable } from '@nextread/shared/arrow';
import type { ReadSummary } from '@nextread/shared/files';

/** ACR's category accuracy on the test split. */
export interface AcrFigures {
  readonly articles: { readonly train: number; readonly validation: number; readonly test: number };
  readonly epochs: number;
  readonly accuracy: number | null;
  readonly categories: readonly { readonly category: string; readonly articles: number; readonly accuracy: number }[];
}

/** The answers served to one group of readers, and how many of those led to a click. */
export interface ExperimentGroup {
  readonly group: string;
  readonly answers: number;
  readonly clicked: number;
}

/** Everything that a report is made from. */
export interface Study {
  /** In time order. */
  readonly hours: readonly HourRecord[];
  readonly settings: Settings;
  /** A short description of the data. */
  readonly source: string;
  readonly simulated: boolean;
  /** How to repeat the run. */
  readonly command?: string;
  readonly inputs: readonly ReadSummary[];
  /** Gives the example sessions and the map their titles. It may be empty. */
  readonly articles: readonly Pick<Article, 'id' | 'title' | 'category'>[];
  readonly acr?: AcrFigures;
  readonly embeddings?: EmbeddingTable;
  readonly experiment?: readonly ExperimentGroup[];
}
