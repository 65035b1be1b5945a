import type { HourRecord } from '@nextread/nar';
import type { Article, Settings } from '@nextread/shared';
import type { EmbeddingTable } from '@nextread/shared/arrow';
import type { ReadSummary } from '@nextread/store/files';
import type { ExperimentGroup } from '@nextread/store/log';

/** ACR's category accuracy on the test split. */
export interface AcrFigures {
  readonly articles: { readonly train: number; readonly validation: number; readonly test: number };
  readonly epochs: number;
  readonly accuracy: number | null;
  readonly categories: readonly { readonly category: string; readonly articles: number; readonly accuracy: number }[];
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
