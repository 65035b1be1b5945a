// Makes the fixture of pipelines/test/released-workspace.test.ts: a workspace that a released build wrote, and what
// that build said of it. Usage: node scripts/released-workspace.mjs RELEASED/dist/cli.js OUT.tar.br
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { brotliCompressSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';

const [cli, archive] = process.argv.slice(2).map((path) => resolve(path));
if (!cli || !archive) throw new Error('Give the released cli.js, and the archive to write.');

// The simulated log starts at midnight. Four hours are ingested, ten minutes are posted, and the rest is for the test.
const at = (/** @type {string} */ time) => `2025-03-03T${time}:00.000Z`;
const now = Date.parse(at('04:11'));
const KEY = 'the-key-of-the-fixture';
const SETTINGS = {
  acr: { dimension: 8, wordDimension: 8, filters: 4, keywordDimension: 4, epochs: 2 },
  rankers: { dainn: { size: 8, units: 8, hidden: [8] } },
  replay: { rankers: ['dainn', 'recently-popular'] },
  workspace: { checkpoints: 2 },
};

const cwd = mkdtempSync(join(tmpdir(), 'nextread-'));
// The released build takes no clock, so its `Date.now` is moved back to the time of the log.
const clock = `const real = Date.now; Date.now = () => real() - ${Date.now() - now};`;
const node = ['--import', `data:text/javascript,${clock}`, cli];
const run = (/** @type {string[]} */ ...args) =>
  execFileSync(process.execPath, [...node, ...args], { cwd, encoding: 'utf8' });
const job = (/** @type {string} */ dir, /** @type {string[]} */ ...args) =>
  JSON.parse(run(...args, '--dir', dir, '--json'));
const save = (/** @type {string} */ name, /** @type {object[]} */ rows) =>
  writeFileSync(join(cwd, name), rows.map((row) => `${JSON.stringify(row)}\n`).join(''));

async function startServer() {
  const flags = ['--port', '0', '--set', 'server.archiveSeconds=3600', '--set', 'server.baselineShare=0.5'];
  const child = spawn(process.execPath, [...node, 'serve', '--dir', 'workspace', ...flags], {
    cwd,
    env: { ...process.env, NEXTREAD_API_KEY: KEY, NEXTREAD_READ_KEY: `${KEY}-that-reads` },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.once('exit', () => child.kill());
  const [line] = await once(createInterface(child.stdout), 'line');
  return {
    async send(/** @type {string} */ method, /** @type {string} */ path, /** @type {unknown} */ body = undefined) {
      const request = { method, headers: { authorization: `Bearer ${KEY}` }, body: JSON.stringify(body) };
      const response = await fetch(`${line.split(' ').at(-1)}/v1/${path}`, request);
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    },
    stop: (/** @type {NodeJS.Signals} */ signal) => child.kill(signal) && once(child, 'close'),
  };
}

save('settings.json', [SETTINGS]);
run('demo', '--out', '.', '--config', 'settings.json', '--set', 'replay.rankers=["recently-popular"]');
const read = (/** @type {string} */ name) => readFileSync(join(cwd, name), 'utf8').trim();
const articles = read('articles.jsonl')
  .split('\n')
  .map((line) => JSON.parse(line))
  .filter(({ published_at }) => published_at < at('04:00'))
  .slice(-120);
const ids = articles.map(({ article_id }) => article_id);
const log = /** @type {{ timestamp: string, article_id: string, user_id: string }[]} */ (
  parse(read('clicks.csv'), { columns: true })
).filter(({ article_id }) => ids.includes(article_id));
const between = (/** @type {string} */ from, /** @type {string} */ to) =>
  log.filter(({ timestamp }) => timestamp >= at(from) && timestamp < at(to));
const forgotten = log.find(({ user_id }) => user_id)?.user_id ?? '';
const kept = (/** @type {typeof log} */ clicks) => clicks.filter(({ user_id }) => user_id !== forgotten);

save('articles.jsonl', articles);
save('ingested.jsonl', between('00:00', '04:00'));
save('later.jsonl', kept(between('04:10', '06:00')));
job('workspace', 'ingest', 'articles', 'articles.jsonl', '--config', 'settings.json');
job('workspace', 'ingest', 'clicks', 'ingested.jsonl');
job('workspace', 'acr', 'train');
job('workspace', 'acr', 'embed');
job('workspace', 'nar', 'train', '--until', at('04:00'));
job('workspace', 'rollback');
job('workspace', 'forget', '--user', forgotten);

// The first server's events are archived. The second is killed, and leaves its own in the inbox.
for (const [name, from, to, signal] of /** @type {const} */ ([
  ['archived', '04:00', '04:05', 'SIGTERM'],
  ['unarchived', '04:05', '04:10', 'SIGKILL'],
])) {
  job('workspace', 'status');
  const server = await startServer();
  for (const [state, published_at] of Object.entries({
    published: at(from),
    withdrawn: at(from),
    embargoed: '2200-01-01T00:00:00Z',
  })) {
    const id = `${name}-${state}`;
    await server.send('PUT', `articles/${id}`, { ...articles.at(-1), article_id: id, title: id, published_at });
  }
  await server.send('DELETE', `articles/${name}-withdrawn`);
  for (const [index, click] of kept(between(from, to)).entries()) {
    const { request_id } = await server.send('POST', 'recommendations', { user_id: `asker-${index}` });
    await server.send('POST', 'clicks', [index % 3 === 0 ? { ...click, request_id } : click]);
  }
  await server.stop(signal);
}
save('stored.jsonl', kept(between('00:00', '04:10')));

// Any command would archive the inbox, so the answers come from a copy.
cpSync(join(cwd, 'workspace'), join(cwd, 'copy'), { recursive: true });
const { experiment, results } = job('copy', 'report', '--out', 'report');
const expected = {
  now,
  forgotten,
  status: job('copy', 'status'),
  experiment,
  results,
  similar: { id: ids[0], ...job('copy', 'similar', ids[0]) },
  lists: [ids.slice(-5, -4), ids.slice(-12, -10), ids.slice(-23, -20)].map((session) => ({
    session,
    ...job('copy', 'recommend', '--session', session.join()),
  })),
};
save('expected.json', [expected]);

const contents = ['workspace', 'expected.json', 'articles.jsonl', 'stored.jsonl', 'later.jsonl'];
const tar = execFileSync('tar', ['-cf', '-', '--numeric-owner', ...contents], { cwd, maxBuffer: 2 ** 24 });
writeFileSync(archive, brotliCompressSync(tar));
rmSync(cwd, { recursive: true });
