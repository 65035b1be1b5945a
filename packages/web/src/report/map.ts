import * as Plot from '@observablehq/plot';
import { html } from 'htl';
import { counted } from '../format/index.ts';
import type { ArticleMap } from '../report-data/index.ts';
import { chart, explorable, HUES, type Markup } from '../shared/index.ts';
import type { View } from './view.ts';

/** A category has a hue and a shape, so that fifteen can be told apart without telling colours apart. */
const SHAPES = [
  ['circle', '●'],
  ['triangle', '▲'],
  ['square', '■'],
] as const;
const hueAt = (index: number) => HUES[index % HUES.length]!;
const shapeAt = (index: number) => SHAPES[index % SHAPES.length]!;

/** `shown` are in colour, and the rest in grey. */
function scatter({ categories, points }: ArticleMap, shown: ArticleMap['points'], width: number): Markup {
  const indices = categories.map((_, index) => index);
  const isNarrowed = shown.length < points.length;
  const look = { x: 'x', y: 'y', symbol: 'category', r: width < 500 ? 2.4 : 3.2 };
  const plot = chart({
    width,
    height: Math.min(width, 480),
    margin: 12,
    axis: null,
    color: { type: 'categorical', domain: categories, range: indices.map(hueAt) },
    symbol: { domain: categories, range: indices.map((index) => shapeAt(index)[0]) },
    marks: [
      isNarrowed ? Plot.dot(points, { ...look, fill: 'var(--rule)' }) : null,
      Plot.dot(shown, { ...look, fill: 'category', fillOpacity: 0.85 }),
    ],
  });
  const articles = shown.map(({ x, y, title, category }) => ({ x, y, heading: title, values: [category] }));
  return explorable('A map of the articles', plot, articles, isNarrowed ? 0 : undefined);
}

export function mapFigure(view: View, map: ArticleMap): Markup {
  let chosen: string | undefined;
  const search = html`<input type="search" autocomplete="off" ${{ oninput: update }}>` as HTMLInputElement;
  const status = html`<span role="status"></span>` as HTMLElement;

  function shown(): ArticleMap['points'] {
    const words = search.value.toLowerCase().split(/\s+/);
    return map.points.filter(
      ({ title, category }) =>
        category === (chosen ?? category) && words.every((word) => title.toLowerCase().includes(word)),
    );
  }

  function update(): void {
    status.textContent = search.value ? `${counted(shown().length, 'article')} found` : '';
    view.redraw(picture);
  }

  const buttons: HTMLElement[] = map.categories.map((category, index) => {
    const choose = () => {
      chosen = chosen === category ? undefined : category;
      for (const [i, button] of buttons.entries()) button.ariaPressed = String(chosen === undefined || i === index);
      update();
    };
    const mark = html`<span aria-hidden="true" style=${{ color: hueAt(index) }}>${shapeAt(index)[1]}</span>`;
    return html`<button aria-pressed="true" ${{ onclick: choose }}>${mark} ${category}</button>` as HTMLElement;
  });
  const picture = view.reactive((width) => scatter(map, shown(), width));
  return html`<figure id="map">
    <h3>A map of ${counted(map.points.length, 'article')}</h3>
    <p class="search"><label>Find a title ${search}</label> ${status}</p>
    <div class="legend">${buttons}</div>
    ${picture}
    <p class="note">Articles that lie close have similar embeddings. The axes, and the distances between far clusters,
      mean nothing.</p>
  </figure>`;
}
