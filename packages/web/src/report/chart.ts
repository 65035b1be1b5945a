/** What all charts share: their font, colours and legend. */
import * as Plot from '@observablehq/plot';
import { html, svg } from 'htl';
import type { Markup, View } from './view.ts';

/** style.css sets these to Okabe and Ito's colour-blind safe hues, the first of which is the model's. */
export const HUES = Array.from({ length: 7 }, (_, i) => `var(--hue-${i})`);
const DASHES = ['none', '5 3', '1 3'];

export const TIP = { fill: 'var(--card)', stroke: 'var(--rule)', fontSize: 12, lineHeight: 1.3, lineWidth: 30 };

export const chart = (ariaLabel: string, options: Plot.PlotOptions): Markup =>
  Plot.plot({ ariaLabel, className: 'chart', style: { font: '12px var(--sans)', overflow: 'visible' }, ...options });

/** A chart of one row for each of `names`, with room for them on the left. */
export function rowChart(label: string, width: number, names: string[], options: Plot.PlotOptions): Markup {
  const marginLeft = Math.min(0.4 * width, 16 + 6.8 * Math.max(0, ...names.map((name) => name.length)));
  const axis = Plot.axisY({ tickSize: 0, label: null, lineWidth: (marginLeft - 10) / 12, textOverflow: 'ellipsis' });
  return chart(label, {
    width,
    height: 44 + 28 * names.length,
    marginLeft,
    marginTop: 6,
    marginBottom: 38,
    y: { type: 'band', domain: names, padding: 0.4 },
    ...options,
    marks: [axis, ...options.marks!],
  });
}

export interface LineStyle {
  readonly stroke: string;
  readonly strokeWidth: number;
  readonly strokeDasharray: string;
}

/**
 * Each ranker has one line style throughout. When the six colours for other rankers run out, dashes tell them apart.
 */
export function lineStyleOf(view: View, ranker: string): LineStyle {
  if (view.isModel(ranker)) return { stroke: HUES[0]!, strokeWidth: 2.75, strokeDasharray: 'none' };
  const others = Object.keys(view.data.summary.seconds).filter((name) => !view.isModel(name));
  const index = Math.max(0, others.indexOf(ranker));
  const hues = HUES.length - 1;
  const strokeDasharray = DASHES[Math.floor(index / hues) % DASHES.length]!;
  return { stroke: HUES[1 + (index % hues)]!, strokeWidth: 1.4, strokeDasharray };
}

export function swatch(view: View, ranker: string): Markup {
  const { stroke, strokeWidth, strokeDasharray } = lineStyleOf(view, ranker);
  return svg`<svg class="swatch" width="20" height="8" aria-hidden="true"><path d="M0 4h20"
    stroke=${stroke} stroke-width=${strokeWidth + 1} stroke-dasharray=${strokeDasharray} /></svg>`;
}

/** Names the lines. Pressing a name hides or shows that ranker in the line charts. */
export function legend(view: View, rankers: () => string[]): Markup {
  const buttons = () =>
    rankers().map((ranker) => {
      const toggle = () => {
        if (!view.hidden.delete(ranker)) view.hidden.add(ranker);
        view.redraw();
        box.querySelectorAll('button')[rankers().indexOf(ranker)]?.focus();
      };
      const pressed = String(!view.hidden.has(ranker));
      return html`<button aria-pressed=${pressed} ${{ onclick: toggle }}>${swatch(view, ranker)}${ranker}</button>`;
    });
  const box = view.reactive(() => html`<div class="legend">${buttons()}</div>`);
  return box;
}
