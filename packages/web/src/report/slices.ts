import type { Slice } from '@nextread/nar';
import * as Plot from '@observablehq/plot';
import { html } from 'htl';
import { compact, counted, score } from '../format/index.ts';
import { chart, explorable, lineMarks, linePoints, type Markup } from '../shared/index.ts';
import { legend, lineOf } from './rankers.ts';
import type { View } from './view.ts';

const AGE = 'Age of the article read next';
const READERS = 'New and returning readers';
const BREAKDOWNS: Record<string, Partial<Record<Slice, string>>> = {
  'Clicks so far in the session': {
    'position:1': '1',
    'position:2': '2',
    'position:3': '3',
    'position:4': '4',
    'position:5-9': '5–9',
    'position:10+': '10+',
  },
  [AGE]: {
    'age:<1h': '< 1 h',
    'age:1-6h': '1–6 h',
    'age:6-24h': '6–24 h',
    'age:24h+': 'older',
  },
  [READERS]: { 'reader:new': 'new', 'reader:returning': 'returning' },
};

function sliceChart(view: View, title: string, width: number): Markup {
  const results = view.results.filter(({ ranker }) => !view.hidden.has(ranker));
  const size = (slice: Slice) => Math.max(...view.results.map((result) => result.slices[slice]?.predictions ?? 0));
  const slices = (Object.keys(BREAKDOWNS[title]!) as Slice[]).filter(size);
  if (slices.length === 0) return html`<p class="note">There is no such breakdown under ${view.protocol}.</p>`;
  const names = slices.map((slice) => BREAKDOWNS[title]![slice]!);
  const lines = results.map((result) =>
    lineOf(
      view,
      result.ranker,
      slices.map((slice) => result.slices[slice]?.metrics[view.metric] ?? null),
    ),
  );
  // One scale serves all the breakdowns, so that they can be compared.
  const values = results.flatMap((result) => Object.values(result.slices).map(({ metrics }) => metrics[view.metric]!));
  const domain = [Math.min(1, ...values), Math.max(0, ...values)].sort((a, b) => a - b);
  const plot = chart({
    width,
    height: 250,
    marginLeft: 44,
    marginRight: 6,
    marginTop: 12,
    marginBottom: 42,
    x: { type: 'point', domain: names, label: null, padding: 0.4, tickSize: 0 },
    y: { domain, nice: true, grid: true, label: null, ticks: 5, tickSize: 0 },
    marks: [
      Plot.text(slices, {
        x: names,
        text: (slice) => compact(size(slice)),
        frameAnchor: 'bottom',
        dy: 35,
        fill: 'var(--soft)',
        fontSize: 11,
      }),
      lineMarks(lines, names),
    ],
  });
  const heading = (i: number) => `${names[i]}: ${counted(size(slices[i]!), 'prediction')}`;
  return explorable(`${view.choice}: ${title}`, plot, linePoints(lines, names, heading, score));
}

/** Says where a breakdown rests on a stand-in for something that the data lacks. */
function caveats({ data: { isUndated, summary } }: View): Record<string, string> {
  const hasReturning = summary.results.some(({ slices }) => slices['reader:returning']);
  return {
    [AGE]: `${isUndated ? "No publication dates were found, so an article's age" : 'Where an article has no publication date, its age'} counts from its first click in the log.`,
    [READERS]: `${hasReturning ? '' : 'No reader was recognised from an earlier visit. '}A visit with no reader id counts as new.`,
  };
}

export function slices(view: View): Markup {
  const notes = caveats(view);
  const figures = Object.keys(BREAKDOWNS).map(
    (title) => html`<figure><h3>${title}</h3>${view.reactive((width) => sliceChart(view, title, width))}
      ${notes[title] && html`<p class="note">${notes[title]}</p>`}</figure>`,
  );
  return view.section(
    'slices',
    'Where it is easy, and where it is hard',
    () => `${view.choice}. The small figures count the predictions in each group.`,
    legend(view, () => view.results.map(({ ranker }) => ranker)),
    html`<div class="columns">${figures}</div>`,
  );
}
