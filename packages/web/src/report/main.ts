/** The script of report.html. */
import { html } from 'htl';
import { experimentView } from '../shared/index.ts';
import { content } from './content.ts';
import { glossary } from './glossary.ts';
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
    ? html`<div>${[switches(view), overTime(view, timeline), leaderboard(view), glossary(view), spread(view, timeline), slices(view)]}</div>`
    : null;
const groups = summary.experiment ?? [];
const hasExperiment = groups.some((group) => group.experiment);
const experiment =
  groups.length > 0
    ? view.section(
        'experiment',
        'Did readers click?',
        'Click-through is the share of boxes in which the reader opened a listed article.',
        experimentView(view, groups),
      )
    : null;
const parts = [
  opening(view),
  hasExperiment ? experiment : null,
  accuracy,
  hasExperiment ? null : experiment,
  sessions(view),
  content(view),
  timeline && training(view, timeline),
  provenance(view),
];
main.replaceChildren(...parts.filter((part) => part !== null));

view.fit(main);
addEventListener('beforeprint', () => {
  for (const details of document.querySelectorAll('details')) details.open = true;
});
