/** How the charts tell rankers apart. */
import { html } from 'htl';
import { HUES, type Line, type LineStyle, type Markup, swatch } from '../shared/index.ts';
import type { View } from './view.ts';

const DASHES = ['none', '5 3', '1 3'];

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

/** A ranker's line in a chart. */
export const lineOf = (view: View, ranker: string, values: Line['values']): Line => ({
  name: ranker,
  values,
  style: lineStyleOf(view, ranker),
});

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
      return html`<button aria-pressed=${pressed} ${{ onclick: toggle }}>${swatch(lineStyleOf(view, ranker))}${ranker}</button>`;
    });
  const box = view.reactive(() => html`<div class="legend">${buttons()}</div>`);
  return box;
}
