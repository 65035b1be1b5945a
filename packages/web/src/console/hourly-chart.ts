import { html } from 'htl';
import { HOUR } from '../format/index.ts';
import {
  chart,
  explorable,
  HUES,
  type Layout,
  type Line,
  lineMarks,
  linePoints,
  type Markup,
  swatch,
} from '../shared/index.ts';
import { localTimes } from './times.ts';

const STYLES = [
  { stroke: HUES[0]!, strokeWidth: 2.75, strokeDasharray: 'none' },
  { stroke: HUES[1]!, strokeWidth: 1.8, strokeDasharray: '5 3' },
];
const CLOCK = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });

export interface HourlyFigures {
  readonly label: string;
  /** When each hour ends. */
  readonly ends: readonly number[];
  /** One or two, the main one first. */
  readonly series: readonly Omit<Line, 'style'>[];
  format(value: number): string;
}

export function hourlyChart(layout: Layout, { label, ends, series, format }: HourlyFigures): Markup {
  const lines = series.map((line, index) => ({ ...line, style: STYLES[index]! }));
  const points = linePoints(lines, ends, (i) => localTimes(ends[i]! - HOUR, ends[i]!), format);
  const draw = (width: number) =>
    chart({
      width,
      height: 220,
      marginLeft: 56,
      x: { type: 'time', label: null, ticks: Math.min(ends.length, width / 110), tickFormat: CLOCK.format, inset: 8 },
      y: { label: null, zero: true, nice: true, grid: true, ticks: 4, tickSize: 0, tickFormat: format },
      marks: lineMarks(lines, ends),
    });
  return html.fragment`<div class="legend">${lines.map(({ name, style }) => html`<span>${swatch(style)}${name}</span>`)}</div>
    ${layout.reactive((width) => explorable(label, draw(width), points))}`;
}
