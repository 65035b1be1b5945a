import * as Plot from '@observablehq/plot';
import { html } from 'htl';
import { compact, count, counted, DAY, days, HOUR, score, times } from '../format/index.ts';
import type { Timeline } from '../report-data/index.ts';
import { chart, explorable, lineMarks, linePoints, type Markup } from '../shared/index.ts';
import { legend, lineOf } from './rankers.ts';
import type { View } from './view.ts';

/** The x axis and margins that all time charts share, so that they line up. */
export function timeFrame({ starts, step }: Timeline, width: number): Plot.PlotOptions {
  const domain = [starts[0]!, starts.at(-1)! + step];
  return { width, marginLeft: 44, marginRight: 20, x: { type: 'utc', domain, ticks: width / 90, label: null } };
}

export const pointName = ({ step }: Timeline, start: number): string =>
  step >= DAY ? days({ from: start, to: start + step }) : `${times(start, start + step)} UTC`;

function accuracyChart(view: View, timeline: Timeline, width: number): Markup {
  const { scored, step, starts } = timeline;
  const series = timeline.accuracy.filter(
    ({ protocol, ranker }) => protocol === view.protocol && !view.hidden.has(ranker),
  );
  const lines = series.map(({ ranker, values }) => lineOf(view, ranker, values[view.metric]));
  const x = scored.map((start) => start + step / 2);
  const chance = view.data.protocols.find(({ name }) => name === view.protocol)!.chance[view.metric];
  // A chance level far below every line is left out, since it would flatten them.
  const nearChance = lines.some(({ values }) => values.some((value) => value !== null && value < 2 * chance!));
  const level = nearChance ? [chance] : [];
  const predictions = (i: number) => Math.max(0, ...series.map((one) => one.predictions[i]!));
  const warmUp = scored[0]! > starts[0]! ? [starts[0]!] : [];
  const roomy = ((scored[0]! - starts[0]!) / (starts.length * step)) * width > 70;
  const plot = chart({
    ...timeFrame(timeline, width),
    height: width < 600 ? 280 : 380,
    marginBottom: 36,
    y: { label: view.choice, labelArrow: false, grid: true, nice: true, ticks: 6, tickSize: 0 },
    marginTop: 28,
    marks: [
      Plot.rect(warmUp, { x1: warmUp, x2: () => scored[0], fill: 'var(--wash)' }),
      roomy ? Plot.text(['warm-up'], { x: warmUp, frameAnchor: 'top-left', dx: 8, dy: 8, fill: 'var(--soft)' }) : null,
      Plot.ruleY(level, { stroke: 'var(--soft)', strokeDasharray: '2 4' }),
      Plot.text(level, { y: level, text: () => 'chance', frameAnchor: 'left', dx: 8, dy: -9, fill: 'var(--soft)' }),
      lineMarks(lines, x),
    ],
  });
  const heading = (i: number) =>
    `${pointName(timeline, scored[i]!)}: ${predictions(i) > 0 ? counted(predictions(i), 'prediction') : 'nothing was scored'}`;
  return explorable(`${view.choice}, over time`, plot, linePoints(lines, x, heading, score));
}

function trafficChart(timeline: Timeline, width: number): Markup {
  const { starts, step, clicksPerHour } = timeline;
  const points = starts.map((start, i) => ({
    x: start + step / 2,
    heading: pointName(timeline, start),
    values: [`${count(clicksPerHour[i])} clicks an hour`],
  }));
  const plot = chart({
    ...timeFrame(timeline, width),
    height: 124,
    marginTop: 28,
    marginBottom: 36,
    y: { label: 'Clicks an hour', labelArrow: false, ticks: 2, tickSize: 0, tickFormat: compact },
    marks: [
      Plot.rectY(starts, {
        x1: starts,
        x2: (start) => start + step,
        y: clicksPerHour,
        fill: 'var(--faint)',
        shapeRendering: 'crispEdges',
      }),
    ],
  });
  return explorable('Clicks an hour', plot, points);
}

export function overTime(view: View, timeline: Timeline): Markup {
  const { step, leftOff } = timeline;
  const pooled = step < DAY ? counted(step / HOUR, 'hour') : counted(step / DAY, 'day');
  const lead = `Each hour is scored before the model learns from it.
    ${step > HOUR ? `A point pools ${pooled}.` : ''} A gap means that nothing was scored there. Times are UTC.`;
  const stragglers = html`<p class="note">Not drawn: ${counted(leftOff.clicks, 'stray click')} in
    ${counted(leftOff.hours, 'hour')} at the ends of the log. They count in every mean.</p>`;
  return view.section(
    'over-time',
    'Hour by hour',
    lead,
    legend(view, () => view.results.map(({ ranker }) => ranker)),
    view.reactive((width) => accuracyChart(view, timeline, width)),
    view.reactive((width) => trafficChart(timeline, width)),
    leftOff.hours > 0 ? stragglers : null,
  );
}
