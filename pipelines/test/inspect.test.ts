import { save } from '../../packages/store/test/files/samples.ts';
import { nextread } from './cli.ts';

const CLICKS = `When;Visitor;Page;Campaign
03/04/2026 12:00;u;a;x
03/04/2026 12:10;u;b;x
03/04/2026 13:00;u;a;x
03/04/2026 13:00;v;gone;x
`;
const FLAGS = ['timestamp=When', 'user_id=Visitor', 'clicks.article_id=Page'].flatMap((pair) => ['--column', pair]);

test('shows how the columns were read, the period, sessions, readers and match rate', () => {
  const files = [save(CLICKS), save('Article ID,Title\na,One\nb,\nb,\n'), save('article_id;embedding\na;[1,2,3]')];
  const args = ['inspect', ...files, ...FLAGS, '--date-order', 'dmy', '--timezone', 'Europe/Oslo'];
  expect(JSON.parse(nextread(...args, '--json').stdout)).toMatchObject({
    clicks: {
      first: '2026-04-03T10:00:00Z',
      last: '2026-04-03T11:00:00Z',
      hours: 2,
      sessions: 3,
      longSessions: 1,
      readers: 2,
      matchRate: 0.75,
      embeddedRate: 0.5,
      ignored: ['Campaign'],
    },
    articles: { summary: { rows: 3, kept: 2 } },
    embeddings: { dimension: 3 },
  });
  const { stdout } = nextread(...args);
  expect(stdout).toMatch(/timestamp +When +100% +2026-04-03T10:00:00Z/);
  expect(stdout).toMatch(/title +Title +50% +One/);
  expect(stdout).toMatch(/Match rate +75%/);
});

test('an empty file is named', () => {
  const path = save('');
  expect(nextread('inspect', path)).toMatchObject({ status: 2, stderr: expect.stringContaining(`${path}: no clicks`) });
});

test('bad input exits 2 with its place and the flag that settles it, and no stack trace', () => {
  const path = save(CLICKS);
  expect(nextread('inspect', path, ...FLAGS)).toEqual({
    status: 2,
    stdout: '',
    stderr:
      `nextread: ${path}, line 2, column "When": "03/04/2026 12:00" could be day first or month first. ` +
      'Say which with --date-order dmy or --date-order mdy.\nTo leave such rows out, add --skip-bad-rows.\n',
  });
});
