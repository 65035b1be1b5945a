import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { scratchFolder } from '../../packages/shared/test/scratch.ts';
import { CLI, nextread } from './cli.ts';
import { run, startServer } from './server/site.ts';

const root = join(__dirname, '../..');
const doc = (name) => readFileSync(join(root, 'docs', name), 'utf8');
const folder = scratchFolder();
const site = join(folder, 'site');
const resultsIn = (out) => JSON.parse(readFileSync(join(folder, out, 'summary.json'), 'utf8')).results;
const metricsOf = (out, name) =>
  resultsIn(out).find(({ ranker, protocol }) => ranker === name && protocol === 'sampled').metrics;

function moduleOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

let printed = '';
beforeAll(() => {
  cpSync(join(root, 'data/examples'), folder, { recursive: true });
  const bin = join(folder, 'node_modules/.bin');
  mkdirSync(bin, { recursive: true });
  symlinkSync(root, join(folder, 'node_modules/nextread'), 'junction');
  writeFileSync(join(bin, 'nextread'), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, { mode: 0o755 });
  moduleOf('nextread.json', doc('tutorial.md').match(/<<'END'\n(.*?)^END/ms)[1]);
  for (const [, name, code] of doc('extending.md').matchAll(/`([\w-]+\.mjs)`:\n\n```js\n(.*?)^```/gms))
    moduleOf(name, code);
  const commands = [...doc('extending.md').matchAll(/^```sh\n(.*?)^```/gms)].map(([, block]) => block);
  const script = [...commands, `"${process.execPath}" compare.mjs`].join('\n');
  const env = { ...process.env, PATH: `${bin}${delimiter}${process.env.PATH}` };
  const { status, stdout, stderr } = spawnSync('bash', ['-e', '-c', script], { cwd: folder, env, encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  printed = stdout;
}, 300_000);

test('a ranker scores the same as a module and as an object, and serves under its name', () => {
  expect(metricsOf('study', 'same-section')['mrr@5']).toBeGreaterThan(metricsOf('study', 'most-read')['mrr@5']);
  expect(metricsOf('program-study', 'same-section')).toEqual(metricsOf('study', 'same-section'));
  expect(printed).toMatch(/"model": ?"same-section@/);
});

test('a signal changes dainn, in the same way as a module and as an object', () => {
  expect(metricsOf('signal-study', 'with-words')).not.toEqual(metricsOf('signal-study', 'dainn'));
  expect(metricsOf('program-study', 'dainn')).toEqual(metricsOf('signal-study', 'with-words'));
});

test('stored paths work from another folder, and a moved module is found again by its name', () => {
  const ask = (...flags) => run(site, 'recommend', '--session', 'a46', ...flags).items;
  run(site, 'nar', 'train', '--until', '2025-03-04T00:00:00Z');
  const items = ask();

  const [from, to] = [join(folder, 'shared-words.mjs'), join(folder, 'moved.mjs')];
  renameSync(from, to);
  const lost = nextread('recommend', '--dir', site, '--session', 'a46');
  const found = ask('--set', `rankers.dainn.customSignals=${JSON.stringify([to])}`);
  renameSync(to, from);
  expect(lost).toMatchObject({ status: 2, stderr: expect.stringContaining(`${from}: cannot load this signal`) });
  expect(found).toEqual(items);
});

test("a server's ranker and control read stored and posted articles, and a throw fails only its request", async () => {
  const byTitle = (name) =>
    moduleOf(
      `${name}.mjs`,
      `export default { name: '${name}', score(query, candidates) {
        if (query.session[0].id === 'a1') throw new Error('not this one');
        return candidates.map(({ title, tags }) => title.length + (tags?.includes('pick') ? 1000 : 0));
      } };`,
    );
  const server = await startServer(site, {
    'workspace.ranker': byTitle('main'),
    'server.baseline': byTitle('control'),
    'server.baselineShare': 1,
    'server.freshShare': 0,
  });
  await server.ok('PUT', '/v1/articles/posted', { title: 'Short', tags: ['pick'] });
  const failed = await server.send('POST', '/v1/recommendations', { session: ['a1'] });
  expect(failed.status).toBe(500);
  expect(JSON.stringify(failed.body)).not.toContain(folder);
  for (const [reader, name] of [
    [{}, 'main'],
    [{ user_id: 'somebody' }, 'control'],
  ]) {
    const { items, group } = await server.ask({ session: ['a46'], ...reader });
    expect(group).toMatch(new RegExp(`^${name} `));
    expect(items.slice(0, 2)).toMatchObject([{ article_id: 'posted', score: 1005 }, { score: items[1].title.length }]);
  }
  await server.stop();
  expect(server.log).toContain('not this one');
});

test('a signal is refused where no dainn would read it', () => {
  const flags = ['--rankers', 'most-read', '--signals', join(folder, 'shared-words.mjs')];
  const result = nextread('evaluate', '--clicks', 'unread.csv', '--out', join(folder, 'none'), ...flags);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('Signals are inputs of dainn') });
});

test.each([
  ["export default { name: 'a', values: () => [] };", /Use --signals/],
  ['export default {', /cannot load this ranker: SyntaxError/],
  ["import 'not-installed';", /cannot load this ranker: .*not-installed/],
  ['export const score = () => [];', /a ranker is an object like/],
  ['export default { score: () => [] };', /needs a name/],
  ["export default { name: 'dainn', score: () => [] };", /name "dainn", as does a built-in one/],
])('a workspace refuses the module `%s`', (text, message) => {
  const path = moduleOf('bad.mjs', text);
  const { status, stderr } = nextread('nar', 'train', '--dir', site, '--set', `workspace.ranker=${path}`);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(path) });
  expect(stderr).toMatch(message);
});
