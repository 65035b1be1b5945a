import { html } from 'htl';
import type { Markup } from '../shared/index.ts';
import type { View } from './view.ts';

export function glossary(view: View): Markup {
  const entries = view.data.rankers.map(({ name, meaning }) => html`<div><dt>${name}</dt><dd>${meaning}</dd></div>`);
  return view.section(
    'rankers',
    'What each ranker is',
    'A ranker puts articles in order for a reader. A baseline is one that the model must beat to be worth running.',
    html`<dl class="columns glossary">${entries}</dl>`,
  );
}
