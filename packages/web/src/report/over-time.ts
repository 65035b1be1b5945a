import * as Plot from '@observablehq/plot';
import { html } from 'htl';
import { compact, count, counted, days, score, time } from '../format/index.ts';
import type { Timeline } from '../report-data/index.ts';
import { chart, legend, lineStyleOf, TIP } from './chart.ts';
import type { Markup, View } from './view.ts';

const HOUR = 3_600_000;
/** Up to this many points, each gets a dot. */
const FEW_POINTS = 60;

/** The x axis and margins that all time charts share, so that they line up. */
export function timeFrame({ starts, step }: Timeline, width: number): Plot.PlotOptions {
  const domain = [starts[0]!, starts.at(-1)! + step];
  return { width, marginLeft: 44, marginRight: 20, x: { type: 'utc', domain, ticks: width / 90, label: null } };
}

export const pointName = ({ step }: Timeline, start: number): string =>
  step >= 24 * HOUR ? days({ from: start, to: start + step }) : `${time(start)} UTC`;

interface Line {
  readonly ranker: string;
  readonly values: readonly (number | null)[];
}

/** A line for each ranker, the model's on top. A point with a gap on both sides is drawn as a dot. */
export function lineMarks(view: View, lines: readonly Line[], x: readonly (number | string)[]): Plot.Markish[] {
  return lines
    .toSorted((a, b) => Number(view.isModel(a.ranker)) - Number(view.isModel(b.ranker)))
    .flatMap(({ ranker, values }) => {
      const lineStyle = lineStyleOf(view, ranker);
      const dotted = (_: unknown, i: number) => x.length <= FEW_POINTS || (values[i - 1] ?? values[i + 1]) == null;
      return [
        Plot.line(x, { x, y: values, ...lineStyle, ariaDescription: ranker }),
        Plot.dot(x, { x, y: values, filter: dotted, fill: lineStyle.stroke, r: lineStyle.strokeWidth + 0.4 }),
      ];
    });
}

/** On hover, lists every line's value at the nearest of `x`, highest first. */
export function hoverMarks(lines: readonly Line[], x: readonly (number | string)[], heading: (i: number) => string) {
  const title = (_: unknown, i: number) => {
    const present = lines.filter(({ values }) => values[i] != null).sort((a, b) => b.values[i]! - a.values[i]!);
    return [heading(i), ...present.map(({ ranker, values }) => `${score(values[i])}  ${ranker}`)].join('\n');
  };
  return [
    Plot.ruleX(x, Plot.pointerX({ x, stroke: 'var(--faint)' })),
    Plot.tip(x, Plot.pointerX({ x, title, ...TIP })),
  ];
}

function accuracyChart(view: View, timeline: Timeline, width: number): Markup {
  const { scored, step, starts } = timeline;
  const series = timeline.accuracy.filter(
    ({ protocol, ranker }) => protocol === view.protocol && !view.hidden.has(ranker),
  );
  const lines = series.map(({ ranker, values }) => ({ ranker, values: values[view.metric] }));
  const x = scored.map((start) => start + step / 2);
  const chance = view.data.protocols.find(({ name }) => name === view.protocol)!.chance[view.metric];
  // A chance level far below every line is left out, since it would flatten them.
  const nearChance = lines.some(({ values }) => values.some((value) => value !== null && value < 2 * chance!));
  const level = nearChance ? [chance] : [];
  const predictions = (i: number) => Math.max(0, ...series.map((one) => one.predictions[i]!));
  const warmUp = scored[0]! > starts[0]! ? [starts[0]!] : [];
  const roomy = ((scored[0]! - starts[0]!) / (starts.length * step)) * width > 70;
  const frame = timeFrame(timeline, width);
  return chart(`${view.choice}, over time`, {
    ...frame,
    height: width < 600 ? 280 : 380,
    marginBottom: 8,
    x: { ...frame.x, axis: null },
    y: { label: view.choice, labelArrow: false, grid: true, nice: true, ticks: 6, tickSize: 0 },
    marginTop: 28,
    marks: [
      Plot.rect(warmUp, { x1: warmUp, x2: () => scored[0], fill: 'var(--wash)' }),
      roomy ? Plot.text(['warm-up'], { x: warmUp, frameAnchor: 'top-left', dx: 8, dy: 8, fill: 'var(--soft)' }) : null,
      Plot.ruleY(level, { stroke: 'var(--soft)', strokeDasharray: '2 4' }),
      Plot.text(level, { y: level, text: () => 'chance', frameAnchor: 'left', dx: 8, dy: -9, fill: 'var(--soft)' }),
      lineMarks(view, lines, x),
      hoverMarks(lines, x, (i) => `${pointName(timeline, scored[i]!)}\n${counted(predictions(i), 'prediction')}`),
    ],
  });
}

function trafficChart(timeline: Timeline, width: number): Markup {
  const { starts, step, clicksPerHour } = timeline;
  const title = (start: number, i: number) =>
    `${pointName(timeline, start)}\n${count(clicksPerHour[i])} clicks an hour`;
  return chart('Clicks an hour', {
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
      Plot.tip(starts, Plot.pointerX({ x: (start) => start + step / 2, y: clicksPerHour, title, ...TIP })),
    ],
  });
}

export function overTime(view: View, timeline: Timeline): Markup {
  const { step, leftOff } = timeline;
  const pooled = step < 24 * HOUR ? counted(step / HOUR, 'hour') : counted(step / HOUR / 24, 'day');
  const lead = `Each hour is scored before the model learns from it.
    ${step > HOUR ? `A point pools ${pooled}.` : ''} A gap means that there was nothing to predict. Times are UTC.`;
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
