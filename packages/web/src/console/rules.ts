/** The rules, the placements, and the changes made to them. */
import type { Placement, Rule } from '@nextread/serving/rules';
import { html } from 'htl';
import { count } from '../format/index.ts';
import type { Markup } from '../shared/index.ts';
import type { Change, Definitions, Kind } from './api.ts';
import { button } from './controls.ts';
import {
  describePeriod,
  describePlacement,
  describeRule,
  hasEnded,
  idsInRule,
  quoted,
  type Titles,
} from './describe.ts';
import { addressOf, applyChange, type Screen, undoChange, type View } from './screen.ts';
import { localTime } from './times.ts';

const NOUNS = { rules: 'rule', placements: 'placement' } as const;
const RECENT_CHANGES = 20;

function rowButtons({ api, act }: Screen, kind: Kind, name: string, before: Definitions[Kind]): Markup {
  const remove = () =>
    act(() => applyChange(api, { kind, name, before, after: null }, `Deleted the ${NOUNS[kind]} ${quoted(name)}.`));
  return html`<div class="buttons">
    <a class="button" href=${addressOf(NOUNS[kind], { name })} aria-label=${`Change ${name}`}>Change</a>
    ${button('Delete', remove, { 'aria-label': `Delete ${name}` })}</div>`;
}

export const ruleRow = (screen: Screen, name: string, rule: Rule, titles: Titles, note = ''): Markup =>
  html`<li><div>${describeRule(rule, titles)}<small>${describePeriod(rule, screen.now())}. ${note}</small></div>
    ${rowButtons(screen, 'rules', name, rule)}</li>`;

function placementRow(screen: Screen, name: string, placement: Placement | undefined): Markup {
  const setUp = html`<a class="button" href=${addressOf('placement', { name })} aria-label=${`Set up ${name}`}>Set up</a>`;
  return html`<li><div><bdi>${name}</bdi><small>${placement ? describePlacement(placement) : 'In use, with the defaults'}</small></div>
    ${placement ? rowButtons(screen, 'placements', name, placement) : setUp}</li>`;
}

/** Only the latest change to a definition can be undone. */
function changeRow(screen: Screen, change: Change, isLatest: boolean, titles: Titles): Markup {
  const { kind, name, before, after, time } = change;
  const describe = (definition: Definitions[Kind]) => {
    if (kind === 'placements') return `${quoted(name)}: ${describePlacement(definition as Placement)}`;
    const { until } = definition as Rule;
    return describeRule(definition as Rule, titles) + (until ? `, until ${localTime(until)}` : '');
  };
  const undo = () => screen.act(() => undoChange(screen.api, change));
  return html`<li><div><b>${!after ? 'Deleted' : before ? 'Changed' : 'Added'}</b> ${describe((after ?? before)!)}
    <small>${localTime(time)}${before && after ? `. Before: ${describe(before)}` : ''}</small></div>
    ${isLatest ? button('Undo', undo, { 'aria-label': `Undo the change to ${name}` }) : null}</li>`;
}

const rows = (items: readonly Markup[], empty: string): Markup =>
  items.length > 0 ? html`<ul class="rows">${items}</ul>` : html`<p class="note">${empty}</p>`;

export const rules: View = async (screen) => {
  const { api, choices } = screen;
  const [rules, placements, history] = await Promise.all([api.list('rules'), api.list('placements'), api.changes()]);
  const shownCount = Number(screen.param('changes')) || RECENT_CHANGES;
  const changes = history.slice(0, shownCount);
  const earlierRules = changes.flatMap(
    ({ kind, before, after }) => (kind === 'rules' ? [before, after] : []) as (Rule | null)[],
  );
  const titles = await api.titles(
    [...rules.values(), ...earlierRules].flatMap((rule) => (rule ? idsInRule(rule) : [])),
  );

  const ruleRows = (isOver: boolean) =>
    [...rules]
      .reverse()
      .filter(([, rule]) => hasEnded(rule, screen.now()) === isOver)
      .map(([name, rule]) => ruleRow(screen, name, rule, titles));
  const ended = ruleRows(true);
  const boxes = [...new Set([...placements.keys(), ...choices.placements])].map((name) =>
    placementRow(screen, name, placements.get(name)),
  );
  const isLatest = (change: Change) =>
    changes.find(({ kind, name }) => kind === change.kind && name === change.name) === change;
  const more = html`<p><a href=${addressOf('rules', { changes: String(5 * shownCount) })}>Show earlier changes</a></p>`;
  return html`<div><h1>Rules and placements</h1>
    <section id="rules"><header><h2>Rules</h2><a class="button" href=${addressOf('rule')}>New rule</a></header>
      ${rows(ruleRows(false), 'No rule is in force. Pin, boost or ban an article under Articles, or make a rule for a whole category.')}
      ${ended.length > 0 ? html`<details><summary>${count(ended.length)} ended</summary>${rows(ended, '')}</details>` : null}</section>
    <section id="placements"><header><h2>Placements</h2><a class="button" href=${addressOf('placement')}>New placement</a></header>
      ${rows(boxes, 'There are none. A placement names a box on your pages, and says what it lists.')}</section>
    <section id="changes"><h2>Changes</h2>
      ${rows(
        changes.map((change) => changeRow(screen, change, isLatest(change), titles)),
        'Nothing has been changed yet.',
      )}
      ${history.length > shownCount ? more : null}</section></div>`;
};
