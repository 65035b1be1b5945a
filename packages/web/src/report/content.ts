import * as Plot from '@observablehq/plot';
import { html } from 'htl';
import { count, counted, percent } from '../format/index.ts';
import type { AcrFigures, ArticleMap } from '../report-data/index.ts';
import { chart, HUES, rowChart, TIP } from './chart.ts';
import type { Markup, View } from './view.ts';

const MAX_BARS = 15;
/** A category has a hue and a shape, so that fifteen can be told apart without telling colours apart. */
const SHAPES = [
  ['circle', '●'],
  ['triangle', '▲'],
  ['square', '■'],
] as const;
const hueAt = (index: number) => HUES[index % HUES.length]!;
const shapeAt = (index: number) => SHAPES[index % SHAPES.length]!;

function accuracyBars(acr: AcrFigures, width: number): Markup {
  const bars = acr.categories
    .toSorted((a, b) => b.articles - a.articles)
    .slice(0, MAX_BARS)
    .sort((a, b) => b.accuracy - a.accuracy);
  const text = ({ accuracy, articles }: (typeof bars)[number]) => `${percent(accuracy)} of ${count(articles)}`;
  const categories = bars.map(({ category }) => category);
  return rowChart('Accuracy by category', width, categories, {
    marginRight: 96,
    x: { domain: [0, 1], axis: null },
    marks: [
      Plot.barX(bars, { y: 'category', x: 1, fill: 'var(--wash)', rx: 3 }),
      Plot.barX(bars, { y: 'category', x: 'accuracy', fill: HUES[0], rx: 3 }),
      Plot.text(bars, { y: 'category', x: 1, text, textAnchor: 'start', dx: 8, fill: 'var(--soft)' }),
    ],
  });
}

function scatter({ categories, points }: ArticleMap, width: number, chosen: string | undefined): Markup {
  const indices = categories.map((_, index) => index);
  const shown = points.filter(({ category }) => category === (chosen ?? category));
  const look = { x: 'x', y: 'y', symbol: 'category', r: width < 500 ? 2.4 : 3.2 };
  return chart('A map of the articles', {
    width,
    height: Math.min(width, 480),
    margin: 12,
    axis: null,
    color: { type: 'categorical', domain: categories, range: indices.map(hueAt) },
    symbol: { domain: categories, range: indices.map((index) => shapeAt(index)[0]) },
    marks: [
      chosen === undefined ? null : Plot.dot(points, { ...look, fill: 'var(--rule)' }),
      Plot.dot(shown, { ...look, fill: 'category', fillOpacity: 0.85 }),
      Plot.tip(
        shown,
        Plot.pointer({
          x: 'x',
          y: 'y',
          title: ({ title, category }) => `${title}\n${category}`,
          ...TIP,
          lineWidth: 20,
        }),
      ),
    ],
  });
}

function mapFigure(view: View, map: ArticleMap): Markup {
  let chosen: string | undefined;
  const buttons: HTMLElement[] = map.categories.map((category, index) => {
    const choose = () => {
      chosen = chosen === category ? undefined : category;
      for (const [i, button] of buttons.entries()) button.ariaPressed = String(chosen === undefined || i === index);
      view.redraw();
    };
    const mark = html`<span style=${{ color: hueAt(index) }}>${shapeAt(index)[1]}</span>`;
    return html`<button aria-pressed="true" ${{ onclick: choose }}>${mark} ${category}</button>` as HTMLElement;
  });
  return html`<figure id="map">
    <h3>A map of ${counted(map.points.length, 'article')}</h3>
    <div class="legend">${buttons}</div>
    ${view.reactive((width) => scatter(map, width, chosen))}
    <p class="note">Articles that lie close have similar embeddings. The axes, and the distances between far clusters,
      mean nothing.</p>
  </figure>`;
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
