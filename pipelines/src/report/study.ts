import type { HourRecord } from '@nextread/nar';
import type { Article } from '@nextread/shared';
import type { EmbeddingTable } from '@nextread/shared/arrow';
import type { Summary } from '@nextread/web/report-data';

export type { AcrFigures } from '@nextread/web/report-data';

/** Everything that a report is made from. */
export interface Study
  extends Pick<Summary, 'source' | 'simulated' | 'command' | 'inputs' | 'acr' | 'experiment' | 'settings'> {
  /** In time order. */
  readonly hours: readonly HourRecord[];
  /** Gives the example sessions and the map their titles. It may be empty. */
  readonly articles: readonly Pick<Article, 'id' | 'title' | 'category' | 'publishedAt'>[];
  readonly embeddings?: EmbeddingTable;
  /** A workspace's ranker in service. */
  readonly serving?: string;
  /** Set while a rollback holds: the time up to which the weights that serve were trained. */
  readonly rolledBackTo?: number | undefined;
}
