import { html } from 'htl';
import { count, counted, days, score, signedPercent, time } from '../format/index.ts';
import type { PageData, ProtocolNote } from '../report-data/index.ts';
import { figure, type Markup } from '../shared/index.ts';
import { METRIC_NAMES, type View } from './view.ts';

function figures({ answer: { result, comparisons }, summary }: PageData): Markup {
  if (!result) return null;
  const margins = comparisons.map(({ label, margin: { relative, over } }) =>
    relative === null
      ? null
      : figure(
          `Against ${label}`,
          signedPercent(relative),
          `HR@5 under ${result.protocol}, relative to that of ${over}.`,
        ),
  );
  const papers = summary.results.find(({ ranker, protocol }) => ranker === result.ranker && protocol === 'sampled');
  const { metrics, protocol, candidates } = papers?.predictions ? papers : result;
  const under = protocol === 'sampled' ? "the papers' protocol" : protocol;
  return html`<dl class="figures">${margins}
    ${figure(`HR@5, under ${under}`, score(metrics['hr@5']), `How often the next article was in the first five of ${count(candidates)} candidates.`)}
    ${figure(`MRR@5, under ${under}`, score(metrics['mrr@5']), 'The same, but first place counts 1, second ½, and so on to fifth.')}
  </dl>`;
}

function protocolTable({ protocols, summary, answer }: PageData): Markup {
  const model = answer.result?.ranker;
  if (!model) return null;
  const pair = (metrics?: ProtocolNote['chance']) => `${score(metrics?.['hr@5'])}\u00a0/ ${score(metrics?.['mrr@5'])}`;
  const rows = protocols.map(({ name, meaning, chance }) => {
    const result = summary.results.find(({ ranker, protocol }) => ranker === model && protocol === name);
    return html`<tr><td><b>${name}</b> ${meaning}</td><td>${pair(result?.metrics)}</td><td>${pair(chance)}</td></tr>`;
  });
  return html`<table class="protocols">
    <thead><tr><th>Protocol, with HR@5 / MRR@5</th><th>${model}</th><th>By chance</th></tr></thead><tbody>${rows}</tbody>
  </table>`;
}

const rollbackWarning = (until: number): Markup =>
  html`<p class="warning"><strong>The model is rolled back.</strong> Readers get the weights that were trained until
    ${time(until)} UTC. "nextread promote" ends that.</p>`;

export function opening({ data }: View): Markup {
  const { summary, answer, rolledBackTo } = data;
  const period = summary.period ? `${days(summary.period)} · ${counted(summary.traffic.clicks, 'click')}` : null;
  const warning = html`<p class="warning simulated"><strong>Simulated data.</strong> These readers and articles are invented.
    The figures show that the system works, and say nothing of its accuracy on a real site.</p>`;
  return html`<header>
    <p class="masthead"><b>nextread</b><span>${period}</span></p>
    ${summary.simulated ? warning : null}
    ${rolledBackTo === undefined ? null : rollbackWarning(rolledBackTo)}
    <h1>${answer.title}</h1>
    <div id="answer">${[...answer.comparisons, answer].map(({ sentence }) => html`<p>${sentence}</p>`)}</div>
    ${figures(data)}
    ${protocolTable(data)}
  </header>`;
}

export function switches(view: View): Markup {
  const group = <Key extends 'metric' | 'protocol'>(key: Key, choices: [value: View[Key], label: string][]) => {
    const radios = choices.map(([value, label]) => {
      const choose = () => {
        view[key] = value;
        view.redraw();
      };
      return html`<label><input type="radio" name=${key} value=${value} checked=${view[key] === value}
        autocomplete="off" ${{ onchange: choose }}>${label}</label>`;
    });
    return html`<div role="radiogroup" aria-label=${key}><span>${key}</span>${radios}</div>`;
  };
  return html`<div class="switches">
    ${group('metric', Object.entries(METRIC_NAMES) as [View['metric'], string][])}
    ${group(
      'protocol',
      view.data.protocols.map(({ name }) => [name, name]),
    )}
  </div>`;
}
