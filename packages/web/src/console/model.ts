/** The model that serves: its age, its accuracy, and rolling it back. */
import type { Accuracy, Overview } from '@nextread/serving/console';
import { html } from 'htl';
import { count, counted, describeRanker, HOUR, NO_FIGURE, percent } from '../format/index.ts';
import { figure, type Layout, type Markup } from '../shared/index.ts';
import { confirmed } from './controls.ts';
import { hourlyChart } from './hourly-chart.ts';
import type { Screen, View } from './screen.ts';
import { age, localTime } from './times.ts';

export function modelFigures({ model: { ranker, trainedUntil, isRolledBack }, accuracy, present }: Overview): Markup[] {
  const against = accuracy?.baseline
    ? `, against ${percent(accuracy.baseline.overall)} for ${accuracy.baseline.ranker}`
    : '';
  return [
    trainedUntil === null
      ? figure("The model's age", NO_FIGURE, 'None serves yet. Readers get the most read and the newest articles.')
      : figure(
          "The model's age",
          age(present - trainedUntil),
          `${ranker}${isRolledBack ? ', rolled back,' : ''} has learned until ${localTime(trainedUntil)}`,
        ),
    accuracy
      ? figure('Accuracy', percent(accuracy.serving.overall), `of next reads were in its top five${against}`)
      : figure('Accuracy', NO_FIGURE, 'No hour has been scored yet.'),
  ];
}

function accuracyChart(layout: Layout, { hours, predictions, serving, baseline }: Accuracy): Markup {
  const lead =
    `How often the article read next was among the first five, over ${count(predictions)} reads in the last ` +
    `${counted(hours.length, 'scored hour')}. Each hour is scored before the model learns from it.`;
  const series = [serving, ...(baseline ? [baseline] : [])].map(({ ranker, hourly }) => ({
    name: ranker,
    values: hourly,
  }));
  const ends = hours.map((start) => start + HOUR);
  return layout.section(
    'accuracy',
    'Accuracy by hour',
    lead,
    hourlyChart(layout, { label: 'Accuracy by hour', ends, series, format: percent }),
  );
}

function releaseControls({ api, act }: Screen, { model }: Overview): Markup {
  if (model.trainedUntil === null)
    return html`<p class="note">No model serves yet, so there is nothing to roll back.</p>`;
  if (!model.learns)
    return html`<p class="note">${model.ranker} only counts clicks, so it has nothing to roll back.</p>`;
  const run = (job: 'rollback' | 'promote') => () =>
    act(async () => {
      const { changed, trainedUntil } = await api.release(job);
      return {
        message: changed
          ? `Readers now get the model that learned until ${localTime(trainedUntil!)}.`
          : 'There is nothing to promote.',
      };
    });
  const promotion = model.isRolledBack
    ? {
        state: 'A rollback holds the model where it is. Training goes on behind it.',
        effect: 'Readers will get the newest model, and each later one.',
      }
    : model.switch && {
        state: `A model for new article vectors has been on trial since ${localTime(model.switch.since)}.`,
        effect: 'Readers will get the model on trial, though it has not yet shown itself to be as good.',
      };
  return html.fragment`<p>${promotion?.state ?? 'The newest model serves. If its lists have gone wrong, go back to the one before.'}</p>
    ${promotion && html`<div>${confirmed('Promote', promotion.effect, run('promote'))}</div>`}
    <div>${confirmed('Roll back', 'Readers will get the model before this one, until you promote the newest.', run('rollback'))}</div>`;
}

export const model: View = async (screen) => {
  const overview = await screen.api.overview();
  const { ranker } = overview.model;
  return html`<div><h1>Model</h1><p class="lead"><b>${ranker}</b>: ${describeRanker(ranker, screen.choices.variants)}</p>
    <dl class="figures">${modelFigures(overview)}</dl>
    <section id="release"><h2>Roll back or promote</h2>${releaseControls(screen, overview)}</section>
    ${overview.accuracy && accuracyChart(screen.layout, overview.accuracy)}</div>`;
};
