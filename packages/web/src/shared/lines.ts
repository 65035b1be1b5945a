/** The parts of a line chart. */
import * as Plot from '@observablehq/plot';
import { svg } from 'htl';
import type { ChartPoint } from './explorable.ts';
import type { Markup } from './layout.ts';

/** Up to this many points, each gets a dot. */
const FEW_POINTS = 60;

export interface LineStyle {
  readonly stroke: string;
  readonly strokeWidth: number;
  readonly strokeDasharray: string;
}

export interface Line {
  readonly name: string;
  /** One for each `x` of the chart. A null is a gap. */
  readonly values: readonly (number | null)[];
  readonly style: LineStyle;
}

type Positions = readonly (number | string)[];

export const swatch = ({ stroke, strokeWidth, strokeDasharray }: LineStyle): Markup =>
  svg`<svg class="swatch" width="20" height="8" aria-hidden="true"><path d="M0 4h20"
    stroke=${stroke} stroke-width=${strokeWidth + 1} stroke-dasharray=${strokeDasharray} /></svg>`;

/** The thickest line is on top. A point with a gap on both sides is drawn as a dot. */
export function lineMarks(lines: readonly Line[], x: Positions): Plot.Markish[] {
  return lines
    .toSorted((a, b) => a.style.strokeWidth - b.style.strokeWidth)
    .flatMap(({ name, values, style }) => {
      const dotted = (_: unknown, i: number) => x.length <= FEW_POINTS || (values[i - 1] ?? values[i + 1]) == null;
      return [
        Plot.line(x, { x, y: values, ...style, ariaDescription: name }),
        Plot.dot(x, { x, y: values, filter: dotted, fill: style.stroke, r: style.strokeWidth + 0.4 }),
      ];
    });
}

/** Every line's value at each of `x`, highest first. */
export function linePoints(
  lines: readonly Line[],
  x: Positions,
  heading: (i: number) => string,
  format: (value: number) => string,
): ChartPoint[] {
  return x.map((position, i) => {
    const present = lines.filter(({ values }) => values[i] != null).sort((a, b) => b.values[i]! - a.values[i]!);
    return {
      x: position,
      heading: heading(i),
      values: present.map(({ name, values }) => `${name} ${format(values[i]!)}`),
    };
  });
}
