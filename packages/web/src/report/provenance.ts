import type { ReadSummary } from '@nextread/store/files';
import { html } from 'htl';
import { count, counted } from '../format/index.ts';
import { type Markup, scrollable } from '../shared/index.ts';
import type { View } from './view.ts';

function inputRow({ kind, files, rows, kept, dropped }: ReadSummary): Markup {
  const reasons = Object.entries(dropped)
    .filter(([, amount]) => amount > 0)
    .map(([reason, amount]) => html`<div>${count(amount)} ${reason}</div>`);
  return html`<tr><th scope="row">${kind}</th><td>${count(files)}</td><td>${count(rows)}</td><td>${count(kept)}</td>
    <td>${reasons.length > 0 ? reasons : 'none'}</td></tr>`;
}

/** Each setting as `--set` takes it. */
function settingLines(section: object, prefix = ''): string[] {
  return Object.entries(section).flatMap(([name, value]) =>
    value?.constructor === Object
      ? settingLines(value, `${prefix}${name}.`)
      : `${prefix}${name}=${JSON.stringify(value)}`,
  );
}

export function provenance(view: View): Markup {
  const { inputs, traffic, period, command, version, settings } = view.data.summary;
  const lead = `The replay saw ${counted(traffic.clicks, 'click')} in ${counted(period?.hours ?? 0, 'hour')}, of which
    ${count(traffic.predictions)} could be predicted. It ignored ${counted(traffic.repeats, 'repeat')} within a session
    and ${counted(traffic.crawlerClicks, 'click')} by crawlers.`;
  const table = scrollable(
    'Inputs',
    html`<table>
    <thead><tr><th>Input</th><th>Files</th><th>Rows</th><th>Kept</th><th>Dropped</th></tr></thead>
    <tbody>${inputs.map(inputRow)}</tbody>
  </table>`,
  );
  const repeat = html`<h3 class="repeat">To repeat it</h3>
    <p>Use nextread ${version} with seed ${settings.seed}.</p>
    ${command ? html`<pre>${command}</pre>` : null}
    <details><summary>All settings</summary>
      <ul class="settings">${settingLines(settings).map((line) => html`<li>${line}</li>`)}</ul>
    </details>`;
  return view.section(
    'provenance',
    'About this run',
    period ? lead : 'No hour was replayed.',
    inputs.length > 0 ? table : null,
    repeat,
  );
}
