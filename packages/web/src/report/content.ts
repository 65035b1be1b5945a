import * as Plot from '@observablehq/plot';
import { html } from 'htl';
import { count, counted, percent } from '../format/index.ts';
import type { AcrFigures } from '../report-data/index.ts';
import { explorable, HUES, type Markup, rowChart } from '../shared/index.ts';
import { mapFigure } from './map.ts';
import type { View } from './view.ts';

const MAX_BARS = 15;

function accuracyBars(acr: AcrFigures, width: number): Markup {
  const bars = acr.categories
    .toSorted((a, b) => b.articles - a.articles)
    .slice(0, MAX_BARS)
    .sort((a, b) => b.accuracy - a.accuracy);
  const text = ({ accuracy, articles }: (typeof bars)[number]) => `${percent(accuracy)} of ${count(articles)}`;
  const categories = bars.map(({ category }) => category);
  const plot = rowChart(width, categories, {
    marginRight: 96,
    x: { domain: [0, 1], axis: null },
    marks: [
      Plot.barX(bars, { y: 'category', x: 1, fill: 'var(--wash)', rx: 3 }),
      Plot.barX(bars, { y: 'category', x: 'accuracy', fill: HUES[0], rx: 3 }),
      Plot.text(bars, { y: 'category', x: 1, text, textAnchor: 'start', dx: 8, fill: 'var(--soft)' }),
    ],
  });
  const points = bars.map((bar) => ({ y: bar.category, heading: bar.category, values: [text(bar)] }));
  return explorable('Accuracy by category', plot, points);
}

export function content(view: View): Markup {
  const { map, summary } = view.data;
  const acr = summary.acr?.accuracy == null ? null : summary.acr;
  if (!acr && !map) return null;
  const lead = acr
    ? `From the text, the content model names the category of ${percent(acr.accuracy)} of the
      ${counted(acr.articles.test, 'article')} held out from it. It learned from ${count(acr.articles.train)}, in ${counted(acr.epochs, 'epoch')}.`
    : 'Each article has an embedding: a list of numbers that stands for its content.';
  const bars = acr?.categories.length
    ? html`<figure><h3>Accuracy ${acr.categories.length > MAX_BARS ? `in the ${MAX_BARS} largest categories` : 'by category'}</h3>
      ${view.reactive((width) => accuracyBars(acr, width))}</figure>`
    : null;
  return view.section(
    'content',
    'What the articles are about',
    lead,
    html`<div class="columns">${bars}${map && mapFigure(view, map)}</div>`,
  );
}
