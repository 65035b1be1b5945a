import { html } from 'htl';
import type { Chart } from './chart.ts';
import type { Markup } from './layout.ts';

/** A place in a chart, in the units of its scales. With only `x` it is a column, and with only `y` a row. */
export interface ChartPoint {
  readonly x?: number | string;
  readonly y?: number | string;
  readonly heading: string;
  readonly values: readonly string[];
}

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

const spoken = ({ heading, values }: ChartPoint) => [heading, ...values].join(', ');

/**
 * Lets a pointer, a finger, the keyboard or a screen reader go through a chart's points. The values are written under
 * the chart, where they cover nothing and always fit the screen. `selected` is the point to show at first.
 */
export function explorable(label: string, plot: Chart, points: readonly ChartPoint[], selected?: number): Markup {
  if (points.length === 0) return plot;
  const pixelOf = (axis: 'x' | 'y', value: number | string | undefined): number | undefined => {
    const scale = plot.scale(axis);
    return value === undefined ? undefined : scale!.apply(value) + (scale!.bandwidth ?? 0) / 2;
  };
  const pixels = points.map(({ x, y }) => ({ x: pixelOf('x', x), y: pixelOf('y', y) }));
  const cursor = html`<div hidden></div>` as HTMLElement;
  const readout =
    html`<p class="readout" aria-hidden="true">Point, tap or use the arrow keys for the values.</p>` as HTMLElement;
  let current = 0;

  function select(index: number): void {
    current = Math.max(0, Math.min(points.length - 1, index));
    const [point, { x, y }] = [points[current]!, pixels[current]!];
    cursor.hidden = false;
    cursor.className = `cursor ${x === undefined ? '' : 'x'} ${y === undefined ? '' : 'y'}`;
    Object.assign(cursor.style, { left: x === undefined ? '' : `${x}px`, top: y === undefined ? '' : `${y}px` });
    readout.replaceChildren(
      html.fragment`<b>${point.heading}</b>${point.values.map((value) => html`<span>${value}</span>`)}`!,
    );
    slider.setAttribute('aria-valuenow', String(current));
    slider.setAttribute('aria-valuetext', spoken(point));
  }

  function selectNearest({ clientX, clientY }: PointerEvent): void {
    const { left, top } = plot.getBoundingClientRect();
    const [atX, atY] = [clientX - left, clientY - top];
    const distances = pixels.map(({ x = atX, y = atY }) => Math.hypot(x - atX, y - atY));
    select(distances.indexOf(Math.min(...distances)));
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    select(current + step);
  }

  const listeners = {
    onpointermove: selectNearest,
    onpointerdown: selectNearest,
    onkeydown,
    onfocus: () => select(current),
  };
  const slider = html`<div class="explorable" role="slider" tabindex="0" aria-label=${label} aria-valuemin="0"
    aria-valuemax=${points.length - 1} aria-valuenow="0" aria-valuetext=${spoken(points[0]!)} ${listeners}>${plot}${cursor}</div>` as HTMLElement;
  if (selected !== undefined) select(selected);
  return html`<div>${slider}${readout}</div>`;
}
