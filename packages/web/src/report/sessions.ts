import { html } from 'htl';
import { count, counted } from '../format/index.ts';
import type { ExampleSession, Headline } from '../report-data/index.ts';
import type { Markup } from '../shared/index.ts';
import type { View } from './view.ts';

const item = ({ title, category }: Headline, hit = false) =>
  html`<li class=${hit ? 'hit' : null}><bdi>${title}</bdi> <small>${category && `in ${category}`}</small></li>`;

function session({ earlierReads, read, recommended, next, rank }: ExampleSession): Markup {
  const hit = rank !== null && rank <= recommended.length;
  const miss = rank === null ? 'Missed' : `Missed: ranked ${count(rank)}`;
  return html`<article class="session">
    <div><h3>Read${earlierReads > 0 ? `, after ${counted(earlierReads, 'other')}` : ''}</h3><ul>${read.map((one) => item(one))}</ul></div>
    <div><h3>Recommended</h3><ol>${recommended.map((one, i) => item(one, i + 1 === rank))}</ol></div>
    <div><h3>Read next</h3><ul>${item(next)}</ul><p class=${hit ? 'outcome hit' : 'outcome'}>${hit ? `✓ Ranked ${rank}` : miss}</p></div>
  </article>`;
}

export function sessions(view: View): Markup {
  const { sessions } = view.data;
  if (sessions.length === 0) return null;
  const { ranker, protocol } = sessions[0]!;
  const lead = `What ${ranker} offered under ${protocol}. Each hour keeps one example, hit or miss, and these are from hours drawn at random.`;
  return view.section('sessions', 'Some sessions', lead, ...sessions.map(session));
}
