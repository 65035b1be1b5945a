import type { ExperimentSummary, GroupResult } from '@nextread/serving/experiments';
import { html } from 'htl';
import {
  byExperiment,
  type Comparison,
  count,
  DAY,
  days,
  experimentTitle,
  hundredths,
  percent,
  range,
  verdictOf,
} from '../format/index.ts';
import { chart, HUES } from './chart.ts';
import { explorable } from './explorable.ts';
import type { Layout, Markup } from './layout.ts';
import { type LineStyle, lineMarks, linePoints, swatch } from './lines.ts';

const STYLES: Record<keyof Comparison, LineStyle> = {
  treatment: { stroke: HUES[0]!, strokeWidth: 2.75, strokeDasharray: 'none' },
  control: { stroke: HUES[1]!, strokeWidth: 1.8, strokeDasharray: '5 3' },
};
const ROLES = ['treatment', 'control'] as const;

function trend(pair: Comparison, dates: readonly string[], width: number): Markup {
  const x = dates.map((date) => Date.parse(date));
  const lines = ROLES.map((role) => {
    const rates = new Map(
      pair[role].days.map(({ day, answers, clicked }) => [day, answers > 0 ? clicked / answers : null]),
    );
    return { name: pair[role].group, values: dates.map((date) => rates.get(date) ?? null), style: STYLES[role] };
  });
  const plot = chart({
    width,
    height: 220,
    marginLeft: 48,
    marginTop: 28,
    marginBottom: 36,
    x: { type: 'utc', label: null, ticks: Math.min(x.length - 1, width / 90), inset: 8 },
    y: {
      label: 'Click-through by day',
      labelArrow: false,
      zero: true,
      nice: true,
      grid: true,
      ticks: 4,
      tickSize: 0,
      tickFormat: percent,
    },
    marks: lineMarks(lines, x),
  });
  return explorable(
    'Click-through by day',
    plot,
    linePoints(lines, x, (i) => days({ from: x[i]!, to: x[i]! + DAY }), percent),
  );
}

function figures(pair: Comparison): Markup {
  const groups = ROLES.map((role) => pair[role]);
  const row = (name: string, cell: (group: GroupResult) => Markup | string) =>
    html`<tr><th scope="row">${name}</th>${groups.map((group) => html`<td>${cell(group)}</td>`)}</tr>`;
  const rowIfAny = (name: string, amount: (group: GroupResult) => number) =>
    groups.some(amount) ? row(name, (group) => count(amount(group))) : null;
  const headings = ROLES.map((role) => html`<th scope="col">${swatch(STYLES[role])}${pair[role].group}</th>`);
  return html`<table><thead><tr><th scope="col">Group</th>${headings}</tr></thead><tbody>
    ${row('Click-through', ({ rate, interval }) => html`${percent(rate)} <small>${interval && range(interval, percent)}</small>`)}
    ${row('Readers', ({ readers }) => count(readers))}
    ${row('Boxes shown', ({ answers }) => count(answers))}
    ${row('Boxes clicked', ({ clicked }) => count(clicked))}
    ${row('Articles in a visit', ({ articlesPerVisit }) => hundredths(articlesPerVisit))}
    ${rowIfAny('Left out: boxes never seen', ({ served, answers }) => served - answers)}
    ${rowIfAny('Left out: clicks on pins', ({ pinnedClicks }) => pinnedClicks)}
    ${rowIfAny('Left out: automated readers', ({ automatedReaders }) => automatedReaders)}
  </tbody></table>`;
}

function comparison(layout: Layout, pair: Comparison, isAlone: boolean): Markup {
  const { placement } = pair.treatment;
  const { headline, detail } = verdictOf(pair.treatment);
  const dates = [...new Set(ROLES.flatMap((role) => pair[role].days.map(({ day }) => day)))].sort();
  const title = placement === null ? 'Requests with no placement' : `Placement: ${placement}`;
  return html`<div>${placement === null && isAlone ? null : html`<h4>${title}</h4>`}
    <p class="verdict"><b>${headline}</b> ${detail}</p>
    <div class="columns">${figures(pair)}${dates.length > 1 ? layout.reactive((width) => trend(pair, dates, width)) : null}</div>
  </div>`;
}

function sizeCheck({ share, observedShare, sampleRatioMismatch }: ExperimentSummary): Markup {
  if (observedShare === null || sampleRatioMismatch) return null;
  return html`<p class="note">The control has ${percent(observedShare)} of the readers, which fits the intended ${percent(share)}.</p>`;
}

function uncompared(title: string, note: string, groups: readonly GroupResult[]): Markup {
  if (groups.length === 0) return null;
  const rows = groups.map(
    ({ group, placement, answers, clicked, rate }) => html`<tr>
      <th scope="row">${group}${placement === null ? '' : `, in ${placement}`}</th>
      <td>${count(answers)}</td><td>${percent(rate)} <small>${count(clicked)} clicked</small></td></tr>`,
  );
  return html`<article class="experiment"><h3>${title}</h3><p class="note">${note}</p><table>
    <thead><tr><th scope="col">Group</th><th scope="col">Boxes shown</th><th scope="col">Click-through</th></tr></thead>
    <tbody>${rows}</tbody></table></article>`;
}

/** Every experiment in `groups`, and then the answers outside them. Its headings start at level 3. */
export function experimentView(layout: Layout, groups: readonly GroupResult[]): Markup {
  const experiments = byExperiment(groups).map(
    ({ experiment, pairs }) => html`<article class="experiment"><h3>${experimentTitle(experiment)}</h3>
      ${pairs.map((pair) => comparison(layout, pair, pairs.length === 1))}${sizeCheck(experiment)}</article>`,
  );
  return html`<div>${experiments}
    ${uncompared(
      'Outside any experiment',
      'Served while none ran, or to a request that named no reader or session.',
      groups.filter(({ experiment, legacy }) => !experiment && !legacy),
    )}
    ${uncompared(
      'Logged by version 0.1',
      'These counts pool all settings, take in clicks on articles that were not listed, and hold nothing by reader. They cannot tell a real difference from chance.',
      groups.filter(({ legacy }) => legacy),
    )}</div>`;
}
