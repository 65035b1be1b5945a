import type { HeadlineMetric, ProtocolName, ResultSummary } from '@nextread/nar';
import { html } from 'htl';
import type { PageData } from '../report-data/index.ts';

/** In pixels. A page in a hidden frame has a width of 0. */
const MIN_WIDTH = 200;

/** A part of the page, or null where there is nothing to show. */
export type Markup = Node | null;

export const METRIC_NAMES: Record<HeadlineMetric, string> = { 'hr@5': 'HR@5', 'mrr@5': 'MRR@5' };

/** The page's state: the chosen metric and protocol, and the parts to redraw when they change. */
export class View {
  metric: HeadlineMetric = 'hr@5';
  protocol: ProtocolName;
  /** The rankers switched off in a legend. */
  readonly hidden = new Set<string>();
  private readonly parts: (() => void)[] = [];

  constructor(readonly data: PageData) {
    this.protocol = data.summary.headline?.protocol ?? 'sampled';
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
    return ranker === this.data.summary.headline?.ranker;
  }

  /** A container that is redrawn whenever the state or the page's width changes. */
  reactive(draw: (width: number) => Markup | string): HTMLElement {
    const box = document.createElement('div');
    this.parts.push(() => box.replaceChildren(draw(Math.max(MIN_WIDTH, box.clientWidth)) ?? ''));
    return box;
  }

  redraw(): void {
    for (const part of this.parts) part();
  }

  section(id: string, title: string, lead: string | (() => string), ...content: Markup[]): Markup {
    const text = typeof lead === 'string' ? lead : this.reactive(lead);
    return html`<section id=${id}><h2>${title}</h2><div class="lead">${text}</div>${content}</section>`;
  }
}
