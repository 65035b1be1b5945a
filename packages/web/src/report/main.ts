/**
 * The script of report.html. All markup comes from `htl`, which keeps every interpolated string as text.
 *
 * Attach listeners in the object form, `<button ${{ onclick }}>`. With `onclick=${listener}`, `htl` first parses a
 * placeholder as an inline handler, which the page's Content Security Policy blocks.
 */
import { html } from 'htl';
import { content } from './content.ts';
import { experiment } from './experiment.ts';
import { leaderboard } from './leaderboard.ts';
import { opening, switches } from './opening.ts';
import { overTime } from './over-time.ts';
import { provenance } from './provenance.ts';
import { sessions } from './sessions.ts';
import { slices } from './slices.ts';
import { spread } from './spread.ts';
import { training } from './training.ts';
import { View } from './view.ts';

const view = new View(JSON.parse(document.getElementById('data')!.textContent!));
const { timeline, summary } = view.data;
const main = document.querySelector('main')!;

// The switches are sticky within this wrapper, so they stay visible beside the sections that they control.
const accuracy =
  timeline && summary.headline
    ? html`<div>${[switches(view), overTime(view, timeline), leaderboard(view), spread(view, timeline), slices(view)]}</div>`
    : null;
const parts = [
  opening(view),
  accuracy,
  experiment(view),
  sessions(view),
  content(view),
  timeline && training(view, timeline),
  provenance(view),
];
main.replaceChildren(...parts.filter((part) => part !== null));

let drawnWidth: number | undefined;
function fit(): void {
  if (main.clientWidth === drawnWidth) return;
  drawnWidth = main.clientWidth;
  view.redraw();
}
fit();
addEventListener('resize', fit);
matchMedia('print').addEventListener('change', fit);
addEventListener('beforeprint', () => {
  for (const details of document.querySelectorAll('details')) details.open = true;
});
