import type { HeadlineMetric, ProtocolName, ResultSummary } from '@nextread/nar';
import { html } from 'htl';
import type { PageData } from '../html.ts';

/** Pixels. A page in a hidden frame has no width at all. */
const NARROWEST = 200;

/** A part of the page, or null where there is nothing to show. */
export type Markup = Node | null;

export const METRIC_NAMES: Record<HeadlineMetric, string> = { 'hr@5': 'HR@5', 'mrr@5': 'MRR@5' };

/** What the person has switched to, and the parts of the page that follow it. */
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

  /** Says what a figure shows, for print, where the switches are gone. */
  get choice(): string {
    return `${METRIC_NAMES[this.metric]} under ${this.protocol}`;
  }

  isModel(ranker: string): boolean {
    return ranker === this.data.summary.headline?.ranker;
  }

  /** A box whose content is drawn again after each switch, and whenever the page's width changes. */
  follow(draw: (width: number) => Markup | string): HTMLElement {
    const box = document.createElement('div');
    this.parts.push(() => box.replaceChildren(draw(Math.max(NARROWEST, box.clientWidth)) ?? ''));
    return box;
  }

  redraw(): void {
    for (const part of this.parts) part();
  }

  section(id: string, title: string, lead: string | (() => string), ...content: Markup[]): Markup {
    const text = typeof lead === 'string' ? lead : this.follow(lead);
    return html`<section id=${id}><h2>${title}</h2><div class="lead">${text}</div>${content}</section>`;
  }
}
