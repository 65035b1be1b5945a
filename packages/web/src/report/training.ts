import * as Plot from '@observablehq/plot';
import { html } from 'htl';
import { count, score, time } from '../format/index.ts';
import type { Incident, Timeline } from '../report-data/index.ts';
import { chart, explorable, lineMarks, linePoints, type Markup, scrollable } from '../shared/index.ts';
import { pointName, timeFrame } from './over-time.ts';
import { legend, lineOf } from './rankers.ts';
import type { View } from './view.ts';

const CAUSES: Record<Incident['cause'], string> = {
  'refused-not-finite': 'Refused: the weights were not finite',
  'refused-worse': 'Refused: worse than those serving',
  'rolled-back': 'Rolled back to earlier weights',
};
const MAX_LISTED = 10;

function lossChart(view: View, timeline: Timeline, width: number): Markup {
  const { starts, step } = timeline;
  const lines = timeline.losses
    .filter(({ ranker }) => !view.hidden.has(ranker))
    .map(({ ranker, values }) => lineOf(view, ranker, values));
  const x = starts.map((start) => start + step / 2);
  const plot = chart({
    ...timeFrame(timeline, width),
    height: 240,
    marginTop: 28,
    marginBottom: 36,
    y: { label: 'Loss', labelArrow: false, grid: true, nice: true, ticks: 5, tickSize: 0 },
    marks: [
      // The stroke keeps a single hour visible in a long run.
      Plot.rect(view.data.incidents.latest, {
        x1: 'from',
        x2: 'to',
        fill: 'var(--alert)',
        stroke: 'var(--alert)',
        opacity: 0.3,
        clip: true,
      }),
      lineMarks(lines, x),
    ],
  });
  return explorable(
    'Training loss',
    plot,
    linePoints(lines, x, (i) => pointName(timeline, starts[i]!), score),
  );
}

function incidentList({ data: { incidents, rolledBackTo } }: View): Markup {
  const pending = rolledBackTo === undefined ? '' : ' The model has been rolled back since.';
  if (incidents.total === 0)
    return html`<p class="note">In these hours, the newest weights always served.${pending}</p>`;
  const rows = incidents.latest
    .slice(-MAX_LISTED)
    .map(
      ({ ranker, cause, from, to }) =>
        html`<tr><td>${time(from)}</td><td>${time(to)}</td><td>${ranker}</td><td>${CAUSES[cause]}</td></tr>`,
    );
  const some = incidents.total > MAX_LISTED ? ` These are the latest ${MAX_LISTED} of ${count(incidents.total)}.` : '';
  return html`<p class="note">In the shaded hours, the newest weights did not serve.${some}</p>
    ${scrollable(
      'Refusals and rollbacks',
      html`<table class="words">
      <thead><tr><th>From (UTC)</th><th>To</th><th>Ranker</th><th>What happened</th></tr></thead><tbody>${rows}</tbody>
    </table>`,
    )}`;
}

export function training(view: View, timeline: Timeline): Markup {
  if (timeline.losses.length === 0 && view.data.incidents.total === 0) return null;
  return view.section(
    'training',
    'Training',
    'The loss on each hour as it was learned. Lower is better, but each model has its own scale.',
    legend(view, () => timeline.losses.map(({ ranker }) => ranker)),
    view.reactive((width) => lossChart(view, timeline, width)),
    incidentList(view),
  );
}
