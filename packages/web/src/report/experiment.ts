import * as Plot from '@observablehq/plot';
import { html } from 'htl';
import { count, NO_FIGURE, percent, range } from '../format/index.ts';
import { HUES, rowChart } from './chart.ts';
import type { Markup, View } from './view.ts';

export function experiment(view: View): Markup {
  const groups = view.data.summary.experiment;
  if (!groups?.length) return null;
  const names = groups.map(({ group }) => group);
  const intervals = (width: number) =>
    rowChart('Click-through by group', width, names, {
      x: {
        label: 'Click-through',
        labelArrow: false,
        zero: true,
        nice: true,
        grid: true,
        ticks: width / 110,
        tickSize: 0,
        tickFormat: percent,
      },
      marks: [
        Plot.ruleY(groups, {
          y: 'group',
          x1: ({ interval }) => interval?.[0],
          x2: ({ interval }) => interval?.[1],
          stroke: HUES[0],
          strokeWidth: 2,
        }),
        Plot.dot(groups, { y: 'group', x: 'rate', fill: HUES[0], r: 5 }),
      ],
    });
  const rows = groups.map(
    ({ group, answers, clicked, rate, interval }) => html`<tr><th scope="row">${group}</th><td>${count(answers)}</td>
      <td>${count(clicked)}</td><td>${percent(rate)}</td><td>${interval ? range(interval, percent) : NO_FIGURE}</td></tr>`,
  );
  return view.section(
    'experiment',
    'Did readers click?',
    'The share of served answers that led to a click, for each group of readers.',
    view.reactive(intervals),
    html`<div class="scrolls"><table>
      <thead><tr><th>Group</th><th>Answers</th><th>Clicked</th><th>Click-through</th><th>95% interval</th></tr></thead>
      <tbody>${rows}</tbody>
    </table></div>`,
  );
}
