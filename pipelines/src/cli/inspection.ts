/** What `nextread inspect` prints. */

import type { Inspected, InspectedClicks, Inspection, MatchReport } from '@nextread/store/files';
import { describeSummary } from '@nextread/store/files';
import { count, counted } from '@nextread/web/format';

export function describeInspection({ clicks, articles, embeddings }: Inspection): string[] {
  const paragraphs = [
    ...(clicks ? section('Clicks', clicks, clickFacts(clicks)) : []),
    ...(articles ? section('Articles', articles) : []),
    ...(embeddings ? section('Embeddings', embeddings, [['Dimension', count(embeddings.dimension)]]) : []),
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

const section = (title: string, part: Inspected, facts: string[][] = []): string[][] => [
  [`${title}: ${counted(part.summary.files, 'file')}, ${describeSummary(part.summary)}`],
  align(fieldRows(part)),
  align([...absences(part), ...facts]),
];

/** Rounded down, so that 100% means all. */
const percent = (share: number): string => `${Math.floor(share * 1000) / 10}%`;
const shorten = (text: string, length = 50): string => (text.length > length ? `${text.slice(0, length)}…` : text);

const fieldRows = ({ fields, summary }: Inspected): string[][] => [
  ['Read as', 'From column', 'Filled', 'Example'],
  ...fields
    .filter(({ columns, filled }) => columns.length > 0 || filled > 0)
    .map(({ name, columns, filled, example = '' }) => [
      name,
      columns.join(', ') || '(derived)',
      percent(filled / summary.kept),
      shorten(example),
    ]),
];

function absences({ fields, ignored }: Inspected): string[][] {
  const absent = fields.filter(({ columns, filled }) => columns.length === 0 && filled === 0).map(({ name }) => name);
  return [
    ['Not found', absent.join(', ')],
    ['Ignored', ignored.join(', ')],
  ].filter(([, names]) => names);
}

function clickFacts(clicks: InspectedClicks): string[][] {
  const { first, last, hours, sessions, longSessions, readers, articles, embeddedRate } = clicks;
  const facts = [
    ['Period', `${first} to ${last}`],
    ['Hours with clicks', count(hours)],
    ['Sessions', `${count(sessions)}, of which ${count(longSessions)} have a next article to predict`],
    ['Readers', readers > 0 ? count(readers) : 'not identified'],
    ['Articles clicked', count(articles)],
  ];
  facts.push(...matchFacts(clicks));
  if (embeddedRate !== undefined)
    facts.push(['Embedded', `${percent(embeddedRate)} of clicks are on an article with a vector`]);
  return facts;
}

function matchFacts({ matchRate, unmatchedPages = [] }: Partial<MatchReport>): string[][] {
  if (matchRate === undefined) return [];
  return [
    ['Match rate', `${percent(matchRate)} of clicks are on a known article`],
    ...unmatchedPages.map(({ page, clicks }, index) => [
      index === 0 ? 'Most unmatched' : '',
      `${shorten(page, 120)} (${counted(clicks, 'click')})`,
    ]),
  ];
}

export const describeMatch = (report: Partial<MatchReport>): string[] => align(matchFacts(report));

/** Indented columns. */
function align(rows: readonly string[][]): string[] {
  const widths = rows[0]?.map((_, at) => Math.max(...rows.map((row) => row[at]!.length))) ?? [];
  return rows.map((row) => `  ${row.map((cell, at) => cell.padEnd(widths[at]!)).join('  ')}`.trimEnd());
}
