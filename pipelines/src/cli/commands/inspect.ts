import { resolveSettings } from '@nextread/shared';
import type { Command } from 'commander';
import type { Inspected, InspectedClicks } from '../../inspect.ts';
import { addInputOptions, type InputOptions, inputSettings } from '../input-options.ts';
import { addCommand, givenSettings, type SettingOptions } from '../options.ts';

export function addInspectCommand(program: Command): void {
  addInputOptions(
    addCommand(program, 'inspect <files...>', 'show how files of clicks, articles or embeddings are read'),
  )
    .option('--json', 'print the result as JSON')
    .action(async (files: string[], options: SettingOptions & InputOptions & { json?: boolean }) => {
      const settings = resolveSettings(givenSettings(options, inputSettings(options)));
      const [{ inspect }, { describeSummary }] = await Promise.all([
        import('../../inspect.ts'),
        import('@nextread/shared/files'),
      ]);
      const result = await inspect(files, settings);
      const section = (title: string, part: Inspected, facts: string[][] = []) =>
        [
          `${title}: ${count(part.summary.files)} ${part.summary.files === 1 ? 'file' : 'files'}, ${describeSummary(part.summary)}`,
          align(fieldRows(part)),
          align([...absences(part), ...facts]),
        ]
          .filter(Boolean)
          .join('\n\n');
      const { clicks, articles, embeddings } = result;
      const sections = [
        clicks && section('Clicks', clicks, clickFacts(clicks)),
        articles && section('Articles', articles),
        embeddings && section('Embeddings', embeddings, [['Dimension', count(embeddings.dimension)]]),
      ];
      process.stdout.write(
        `${options.json ? JSON.stringify(result, null, 2) : sections.filter(Boolean).join('\n\n')}\n`,
      );
    });
}

const count = (value: number): string => value.toLocaleString('en');
/** Rounded down, so that 100% means all. */
const percent = (share: number): string => `${Math.floor(share * 1000) / 10}%`;
const shorten = (text: string): string => (text.length > 50 ? `${text.slice(0, 50)}…` : text);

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
  const { first, last, hours, sessions, longSessions, readers, articles, matchRate, embeddedRate } = clicks;
  const facts = [
    ['Period', `${first} to ${last}`],
    ['Hours with clicks', count(hours)],
    ['Sessions', `${count(sessions)}, of which ${count(longSessions)} have a next article to predict`],
    ['Readers', readers > 0 ? count(readers) : 'not identified'],
    ['Articles clicked', count(articles)],
  ];
  if (matchRate !== undefined) facts.push(['Match rate', `${percent(matchRate)} of clicks are on a known article`]);
  if (embeddedRate !== undefined)
    facts.push(['Embedded', `${percent(embeddedRate)} of clicks are on an article with a vector`]);
  return facts;
}

/** Indented columns. Control characters from a file would move the terminal's cursor, so they become spaces. */
function align(rows: readonly string[][]): string {
  const widths = rows[0]?.map((_, at) => Math.max(...rows.map((row) => row[at]!.length))) ?? [];
  const line = (row: string[]) => row.map((cell, at) => cell.replace(/\p{Cc}/gu, ' ').padEnd(widths[at]!)).join('  ');
  return rows.map((row) => `  ${line(row).trimEnd()}`).join('\n');
}
