/** The opening view: problems, traffic, and what each box lists. */
import type { Box, Overview } from '@nextread/serving/console';
import { html } from 'htl';
import { count, counted, NO_FIGURE, percent } from '../format/index.ts';
import type { Layout, Markup } from '../shared/index.ts';
import { figure } from '../shared/index.ts';
import { hourlyChart } from './hourly-chart.ts';
import { modelFigures } from './model.ts';
import { articleLink, type View } from './screen.ts';
import { localTime, withLocalTimes } from './times.ts';

function health({ problems, notices }: Overview): Markup {
  const found = problems.map(
    ({ text, remedy }) => html`<li class="warning"><b>${withLocalTimes(text)}</b> ${remedy}</li>`,
  );
  const fine = html`<li class="fine">The data and the model are fresh, and no problem is known.</li>`;
  return html`<ul id="problems">${found.length > 0 ? found : fine}${notices.map((text) => html`<li class="note">${text}</li>`)}</ul>`;
}

function trafficFigures({ traffic, boxes }: Overview): Markup[] {
  const { clicks, readers } = traffic.at(-1)!;
  const total = (name: 'shown' | 'clicked') => boxes.reduce((sum, box) => sum + box[name], 0);
  const [shown, clicked] = [total('shown'), total('clicked')];
  return [
    figure('Articles opened', count(clicks), `in the last hour, by ${counted(readers, 'reader')}`),
    shown > 0
      ? figure(
          'Click-through',
          percent(clicked / shown),
          `${count(clicked)} clicked of ${count(shown)} shown in the last hour`,
        )
      : figure('Click-through', NO_FIGURE, 'No box was shown in the last hour.'),
  ];
}

function boxTable({ placement, shown, clicked, articles }: Box): Markup {
  const rows = articles.map(
    (article) =>
      html`<tr><th scope="row">${articleLink(article)}</th><td>${count(article.shown)}</td><td>${count(article.clicked)}</td></tr>`,
  );
  return html`<article class="card"><h3><bdi>${placement ?? 'Lists with no placement'}</bdi></h3>
    <p class="note">${count(shown)} shown, ${count(clicked)} clicked (${percent(clicked / shown)})</p>
    <table><thead><tr><th scope="col">Article</th><th scope="col">Shown</th><th scope="col">Clicked</th></tr></thead>
    <tbody>${rows}</tbody></table></article>`;
}

function trafficChart(layout: Layout, { traffic }: Overview): Markup {
  if (!traffic.some(({ clicks }) => clicks > 0))
    return html`<p class="note">No article was opened in the last 24 hours.</p>`;
  return hourlyChart(layout, {
    label: 'Traffic by hour',
    ends: traffic.map(({ until }) => until),
    series: [
      { name: 'Articles opened', values: traffic.map(({ clicks }) => clicks) },
      { name: 'Readers', values: traffic.map(({ readers }) => readers) },
    ],
    format: (value) => (Number.isInteger(value) ? count(value) : ''),
  });
}

export const now: View = async ({ api, layout }) => {
  const overview = await api.overview();
  const { boxes, time } = overview;
  return html`<div><header><h1>Now</h1><small>As of ${localTime(time)}</small></header>${health(overview)}
    <dl class="figures">${trafficFigures(overview)}${modelFigures(overview)}</dl>
    <section id="boxes"><h2>The boxes in the last hour</h2>
      ${boxes.length > 0 ? html`<div class="halves">${boxes.map(boxTable)}</div>` : html`<p class="note">None was shown. Each box appears here once readers see it, with the articles most shown and most clicked.</p>`}
    </section>
    <section id="traffic"><h2>Traffic by hour</h2>${trafficChart(layout, overview)}</section></div>`;
};
