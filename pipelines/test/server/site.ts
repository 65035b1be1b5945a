import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { HOUR } from '@nextread/shared';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { simulateNewsroom, writeNewsroom } from '../../src/simulator/index.ts';
import { CLI, nextread } from '../cli.ts';

export const KEY = 'the-key-that-writes';
export const READ_KEY = 'the-key-that-reads';
const SCALE = { clicksPerHour: 400, articlesPerHour: 10, archive: 300, bodyWords: 30, start: Date.UTC(2017, 9, 2, 9) };
const HOURS = 4;
/** Where the workspace's clicks end. */
export const END = SCALE.start + HOURS * HOUR;
export const iso = (time) => new Date(time).toISOString();

/** Runs a command on a workspace, and gives its result. */
export function run(dir, ...args) {
  const { status, stdout, stderr } = nextread(...args, '--dir', dir, '--json');
  if (status !== 0) throw new Error(`nextread ${args.join(' ')} failed: ${stderr}`);
  return JSON.parse(stdout);
}

export const rowOf = ({ time, articleId, sessionId, userId, context }) => ({
  timestamp: time,
  article_id: articleId,
  session_id: sessionId,
  user_id: userId,
  ...context,
});

/** A workspace that is trained until `END`, and the clicks of the hour after. `copy` gives a test its own. */
export async function buildSite({ acr = false, ranker = 'dainn' } = {}) {
  const folder = scratchFolder();
  const dir = join(folder, 'workspace');
  const newsroom = simulateNewsroom({ ...SCALE, hours: HOURS + 1 });
  const files = await writeNewsroom(newsroom, folder);
  const hours = [...newsroom.hours()];
  const past = await writeNewsroom({ articles: () => [], hours: () => hours.slice(0, HOURS) }, join(folder, 'past'));
  const config = join(folder, 'nextread.json');
  writeFileSync(
    config,
    JSON.stringify({
      workspace: { ranker },
      replay: { rankers: [ranker] },
      rankers: { dainn: { size: 8, units: 8, hidden: [16] } },
      acr: { epochs: 1, dimension: 16, wordDimension: 16, filters: 8 },
    }),
  );
  run(dir, 'ingest', 'articles', files.articles, '--config', config);
  run(dir, 'ingest', 'clicks', past.clicks);
  if (acr) for (const job of ['train', 'embed']) run(dir, 'acr', job);
  run(dir, 'nar', 'train', '--until', iso(END));
  return {
    articles: [...newsroom.articles()],
    clicks: hours.slice(0, HOURS).flatMap(({ clicks }) => clicks),
    nextHour: hours[HOURS].clicks,
    files,
    config,
    copy() {
      const copy = scratchFolder();
      cpSync(dir, copy, { recursive: true });
      return copy;
    },
  };
}

const running = new Set();
afterAll(() => Promise.all([...running].map((server) => server.stop('SIGKILL'))));

/** Starts `nextread serve` as a real process, on a free port of the loopback. */
export async function startServer(
  dir,
  settings = {},
  env = { NEXTREAD_API_KEY: KEY, NEXTREAD_READ_KEY: READ_KEY },
  args = [],
) {
  const flags = Object.entries(settings).flatMap(([name, value]) => ['--set', `${name}=${value}`]);
  const child = spawn(process.execPath, [CLI, 'serve', '--dir', dir, '--port', '0', ...flags, ...args], {
    env: { ...process.env, NEXTREAD_API_KEY: '', NEXTREAD_READ_KEY: '', ...env },
  });
  const exited = once(child, 'close');
  const server = {
    log: '',
    async send(method, path, body, key = KEY) {
      const response = await fetch(server.url + path, {
        method,
        headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
        body: typeof body === 'string' ? body : JSON.stringify(body),
      });
      const text = await response.text();
      return { status: response.status, body: path === '/metrics' ? text : JSON.parse(text) };
    },
    async ok(...request) {
      const { status, body } = await server.send(...request);
      if (status !== 200) throw new Error(`${request[1]} gave ${status}: ${JSON.stringify(body)}\n${server.log}`);
      return body;
    },
    click: (...clicks) => server.ok('POST', '/v1/clicks', clicks),
    ask: (question) => server.ok('POST', '/v1/recommendations', question),
    list: async (question) => (await server.ask(question)).items.map(({ article_id }) => article_id),
    metric: async (name) =>
      Number((await server.ok('GET', '/metrics')).match(new RegExp(`^nextread_${name} (.*)`, 'm'))[1]),
    signal: (signal) => child.kill(signal),
    /** Gives the exit status. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      running.delete(server);
      return (await exited)[0];
    },
  };
  running.add(server);
  child.stderr.on('data', (chunk) => {
    server.log += chunk;
  });
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  if (typeof line !== 'string') throw new Error(server.log);
  server.url = line.replace('Listening on ', '');
  return server;
}

export async function until(condition) {
  for (const deadline = Date.now() + 60_000; !(await condition()); await setTimeout(25))
    if (Date.now() > deadline) throw new Error(`It never came about: ${condition}`);
}

/** All that the files in a folder hold. */
export const textIn = (folder) =>
  readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('');
