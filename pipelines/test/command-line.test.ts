import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../packages/shared/test/scratch.ts';
import { evaluate } from '../src/index.ts';
import { CLI, nextread } from './cli.ts';

describe('control characters', () => {
  const ESCAPES = '\u001b[2J\u009b31m\u0007\r\u007f';
  const CONTROL = /[^\P{Cc}\n]/u;

  function fileOf(name, text) {
    const path = join(scratchFolder(), name);
    writeFileSync(path, text);
    return path;
  }

  test.each([
    ['a file name', () => ['inspect', fileOf(`${ESCAPES}.csv`, 'a,b\n1,2\n')]],
    ['a cell', () => ['inspect', fileOf('clicks.csv', `timestamp,article_id,user_id\n"${ESCAPES}",1,1\n`)]],
    ['a config file', () => ['settings', '--config', fileOf('settings.json', JSON.stringify({ [ESCAPES]: 1 }))]],
    ['an unknown command', () => [ESCAPES]],
    ['the value of a setting', () => ['settings', '--set', `server.host=${ESCAPES}`]],
  ])('in %s are spelled out', (_, args) => {
    const { stdout, stderr } = nextread(...args());
    expect(stdout + stderr).toContain('\\u001b[2J\\u009b31m');
    expect(stdout + stderr).not.toMatch(CONTROL);
  });

  test('in an uncaught error are spelled out', () => {
    const fault = `process.once('beforeExit', () => { throw new Error(${JSON.stringify(ESCAPES)}); })`;
    const args = ['--import', `data:text/javascript,${encodeURIComponent(fault)}`, CLI, '--version'];
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    expect([status, stderr]).toEqual([1, expect.stringContaining('Error: \\u001b[2J')]);
    expect(stderr).not.toMatch(CONTROL);
  });

  test('in JSON output keep their value', () => {
    const articles = fileOf('articles.jsonl', JSON.stringify({ article_id: 'a', title: `x${ESCAPES}x` }));
    const { stdout } = nextread('inspect', articles, '--json');
    expect(stdout).not.toMatch(CONTROL);
    expect(JSON.parse(stdout).articles.fields.find(({ name }) => name === 'title').example).toBe(`x${ESCAPES}x`);
  });
});

describe('a time zone', () => {
  test.each(['BST', 'ist', 'EST', 'CET', 'CEST', '+01:00'])('given as %s is refused with advice', (zone) => {
    const { status, stderr } = nextread('inspect', scratchFolder(), '--timezone', zone);
    expect([status, stderr]).toEqual([2, expect.stringContaining('such as Europe/London')]);
  });

  test.each(['UTC', 'GMT', 'Europe/London', 'Iran'])('named %s is accepted', (zone) => {
    expect(nextread('settings', '--set', `timezone=${zone}`).stdout).toContain(`timezone = "${zone}"`);
  });

  test('is checked by the library too', async () => {
    const study = evaluate({ clicks: [scratchFolder()], out: scratchFolder(), settings: { timezone: 'PST' } });
    await expect(study).rejects.toThrow('"PST" is ambiguous');
  });
});

test.each(['clicks', 'articles', 'embeddings'])(
  'an empty folder of %s adds nothing, and a missing one fails',
  (kind) => {
    const [dir, exports] = [scratchFolder(), scratchFolder()];
    const { status, stdout } = nextread('ingest', kind, exports, '--dir', dir, '--json');
    expect([status, JSON.parse(stdout)]).toMatchObject([0, { files: 0, kept: 0 }]);
    expect(nextread('ingest', kind, join(exports, 'missing'), '--dir', dir).status).toBe(2);
  },
);
