/** Starting, reading and stopping an experiment. */
import type { ExperimentSummary } from '@nextread/serving/experiments';
import { html } from 'htl';
import { describeRanker, percent } from '../format/index.ts';
import { experimentView, type Markup } from '../shared/index.ts';
import { confirmed, form, numberField, selectField, submitButton } from './controls.ts';
import type { Screen, View } from './screen.ts';

function startForm({ api, act, choices }: Screen): Markup {
  const meaning = html`<p class="note"></p>` as HTMLElement;
  const explain = (name: string) => meaning.replaceChildren(`${name}: ${describeRanker(name, choices.variants)}`);
  const names = choices.controls.filter((name) => name !== choices.ranker);
  const control = selectField(
    'The control group gets',
    names.map((name) => [name, name] as const),
    names[0]!,
    explain,
  );
  const share = numberField('Its share of readers, in percent', 50, { min: 1, max: 99, required: true });
  explain(names[0]!);
  const start = () =>
    act(async () => {
      await api.startExperiment({ control: control.value(), share: share.value()! / 100 });
      return { message: `Started a test of ${choices.ranker} against ${control.value()}.` };
    });
  return form(
    start,
    html`<p>No experiment is running. One splits your readers at random between ${choices.ranker} and a control, and compares how often they click. Equal groups give an answer soonest.</p>`,
    html`<div class="row">${control.element}${share.element}</div>`,
    meaning,
    submitButton('Start the experiment'),
  );
}

function stopControls({ api, act }: Screen, { treatment, control, share }: ExperimentSummary): Markup {
  const stop = () =>
    act(() => api.stopExperiment().then(() => ({ message: `Stopped. Every reader now gets ${treatment}.` })));
  return html`<div><p>${percent(share)} of readers get ${control}, and the rest ${treatment}. The verdict holds however often you look.</p>
    ${confirmed('Stop the experiment', 'Its results stay, but it cannot be resumed.', stop)}</div>`;
}

export const experiment: View = async (screen) => {
  const groups = await screen.api.experiments();
  const running = groups.find(({ experiment }) => experiment?.to === null)?.experiment;
  const lead = 'Click-through is the share of boxes in which the reader opened a listed article.';
  return html`<div><h1>Experiment</h1>${running ? stopControls(screen, running) : startForm(screen)}
    ${groups.length > 0 ? screen.layout.section('results', 'Results', lead, experimentView(screen.layout, groups)) : null}</div>`;
};
