import type { HeadlineMetric, ProtocolName, ResultSummary } from '@nextread/nar';
import type { PageData } from '../report-data/index.ts';
import { Layout } from '../shared/index.ts';

export const METRIC_NAMES: Record<HeadlineMetric, string> = { 'hr@5': 'HR@5', 'mrr@5': 'MRR@5' };

/** The page's state: the chosen metric and protocol. */
export class View extends Layout {
  metric: HeadlineMetric = 'hr@5';
  protocol: ProtocolName;
  /** The rankers switched off in a legend. */
  readonly hidden = new Set<string>();

  constructor(readonly data: PageData) {
    super();
    this.protocol = data.answer.result?.protocol ?? 'sampled';
  }

  /** The scored rankers under the chosen protocol, best first on the chosen metric. */
  get results(): ResultSummary[] {
    return this.data.summary.results
      .filter((result) => result.protocol === this.protocol && result.predictions > 0)
      .sort((a, b) => b.metrics[this.metric]! - a.metrics[this.metric]!);
  }

  /** Names the chosen metric and protocol. It is needed in print, where the switches are hidden. */
  get choice(): string {
    return `${METRIC_NAMES[this.metric]} under ${this.protocol}`;
  }

  isModel(ranker: string): boolean {
    return ranker === this.data.answer.result?.ranker;
  }
}
