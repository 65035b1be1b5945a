/** The font and colours of all charts. */
import * as Plot from '@observablehq/plot';

export type Chart = ReturnType<typeof Plot.plot>;

/** style.css sets these to Okabe and Ito's colour-blind safe hues, the first of which is the model's. */
export const HUES = Array.from({ length: 7 }, (_, i) => `var(--hue-${i})`);

/** The picture alone, which screen readers skip. `explorable` gives them its values. */
export function chart(options: Plot.PlotOptions): Chart {
  const plot = Plot.plot({ className: 'chart', style: { font: '12px var(--sans)', overflow: 'visible' }, ...options });
  plot.setAttribute('aria-hidden', 'true');
  return plot;
}

/** A chart of one row for each of `names`, with room for them on the left. */
export function rowChart(width: number, names: string[], options: Plot.PlotOptions): Chart {
  const marginLeft = Math.min(0.4 * width, 16 + 6.8 * Math.max(0, ...names.map((name) => name.length)));
  const axis = Plot.axisY({ tickSize: 0, label: null, lineWidth: (marginLeft - 10) / 12, textOverflow: 'ellipsis' });
  return chart({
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
