import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { HOUR, MINUTE } from '@nextread/shared';
import { storedClicks, Workspace } from '@nextread/store/workspace';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { CLI, nextread } from '../cli.ts';
import { buildSite, END, iso, rowOf, run, startServer, until } from './site.ts';

let site;
beforeAll(async () => {
  site = await buildSite();
});

const runAlongside = (dir, ...args) => promisify(execFile)(process.execPath, [CLI, ...args, '--dir', dir]);

/** Readers who each click, ask and wait `pause` milliseconds, until they are stopped or the server is gone. */
function startLoad(server, from = END, pause = 0) {
  const load = { acknowledged: [], failures: [], stopped: false };
  let count = 0;
  async function visit() {
    const n = count++;
    const id = `load ${from} ${n}`;
    const click = {
      timestamp: from + n,
      article_id: site.clicks.at(-1 - (n % 50)).articleId,
      session_id: id,
      click_id: id,
    };
    await server.click(click);
    load.acknowledged.push(click);
    expect(await server.ask({ session_id: id })).toMatchObject({ source: 'model', items: { length: 5 } });
  }
  const readers = Array.from({ length: 4 }, async () => {
    for (; !load.stopped; await setTimeout(pause)) await visit();
  }).map((reader) => reader.catch((error) => load.failures.push(error)));
  load.stop = () => {
    load.stopped = true;
    return Promise.all(readers);
  };
  return load;
}

async function storedIds(dir) {
  using workspace = await Workspace.open(dir);
  const rows = await workspace.database.all(
    `SELECT click_id FROM ${storedClicks(workspace)} WHERE click_id IS NOT NULL`,
  );
  return rows.map(({ click_id }) => click_id);
}

async function sourcesOf(server, clicks) {
  const sources = new Set();
  for (const { session_id } of clicks) sources.add((await server.ask({ session_id })).source);
  return [...sources];
}

test("an hour replayed through HTTP gets the live protocol's own lists, and is then trained on", async () => {
  const [dir, out] = [site.copy(), scratchFolder()];
  const file = join(out, 'predictions.jsonl');
  const study = '--rankers dainn --protocols live --warmup-hours 4 --every 1 --live-sample 1'.split(' ');
  const files = ['--clicks', site.files.clicks, '--articles', withoutText(out), '--out', out, '--predictions', file];
  expect(nextread('evaluate', '--config', site.config, ...study, ...files).status).toBe(0);
  const expected = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

  const server = await startServer(dir, {
    'workspace.replay': true,
    'server.freshShare': 0,
    'server.excludeRead': false,
    'server.archiveSeconds': 0.5,
  });
  const sessions = new Map();
  const lists = new Map();
  for (const click of [...site.clicks, ...site.nextHour]) {
    const read = (sessions.get(click.sessionId) ?? new Set()).add(click.articleId);
    sessions.set(click.sessionId, read);
    if (click.time < END) continue;
    await server.click(rowOf(click));
    const key = `${click.sessionId} ${read.size}`;
    if (!lists.has(key)) lists.set(key, await server.list({ session_id: click.sessionId }));
  }
  expect(expected.length).toBeGreaterThan(150);
  expect(expected.map(({ session_id, position }) => lists.get(`${session_id} ${position}`))).toEqual(
    expected.map(({ top }) => top),
  );

  await server.click(...site.nextHour.map(rowOf));
  expect(run(dir, 'nar', 'train', '--until', iso(END + HOUR))).toMatchObject({
    hours: 1,
    clicks: site.nextHour.length,
  });
  // With the new weights and its own context, it answers as a process that starts from the new checkpoint.
  const read = site.nextHour.at(-1).articleId;
  const fromDisk = run(dir, 'recommend', '--session', read);
  await until(async () => (await server.ok('GET', '/healthz')).model === fromDisk.model);
  expect(await server.ask({ session: [read] })).toMatchObject(fromDisk);
  await server.stop();
});

/** With no text, the study trains no ACR, as the workspace has none. */
function withoutText(folder) {
  const path = join(folder, 'articles.jsonl');
  const rows = site.articles.map(({ id, category, publishedAt }) => ({
    article_id: id,
    category,
    published_at: publishedAt,
  }));
  writeFileSync(path, rows.map((row) => JSON.stringify(row)).join('\n'));
  return path;
}

test('kill -9 under load loses no acknowledged click, and doubles none', async () => {
  const dir = site.copy();
  const server = await startServer(dir, { 'server.archiveSeconds': 0.1 });
  const load = startLoad(server);
  await until(async () => load.acknowledged.length > 200 && (await storedIds(dir)).length > 0);
  await server.stop('SIGKILL');
  await load.stop();

  const restarted = await startServer(dir);
  expect(await sourcesOf(restarted, load.acknowledged)).toEqual(['model']);
  const stored = await storedIds(dir);
  expect(stored).toEqual(expect.arrayContaining(load.acknowledged.map(({ click_id }) => click_id)));
  expect(new Set(stored).size).toBe(stored.length);

  // A retry is known by its id alone: had these counted, they would have opened a session.
  await restarted.click(...load.acknowledged.map((click) => ({ ...click, session_id: 'retry' })));
  expect(await restarted.ask({ session_id: 'retry' })).toMatchObject({ source: 'trending' });
  await restarted.stop('SIGKILL');
  expect(run(dir, 'status').clicks).toBe(site.clicks.length + stored.length);
});

test('a new checkpoint, a rollback and an ingested file are swapped in under load, and SIGTERM drains', async () => {
  const dir = site.copy();
  const server = await startServer(dir, { 'server.archiveSeconds': 1 });
  const serves = (time) => until(async () => (await server.ok('GET', '/healthz')).model === `dainn@${iso(time)}`);
  await server.click(...site.nextHour.map(rowOf));
  const load = startLoad(server, END + HOUR, 100);
  await runAlongside(dir, 'nar', 'train', '--until', iso(END + HOUR));
  await serves(END + HOUR);
  await runAlongside(dir, 'rollback');
  await serves(END);
  const file = join(scratchFolder(), 'articles.csv');
  writeFileSync(file, `article_id,category,published_at\nfiled,wire,${iso(END)}\n`);
  await runAlongside(dir, 'ingest', 'articles', file);
  await until(async () => (await server.list({ categories: ['wire'] })).includes('filed'));
  await load.stop();
  expect(load.failures).toEqual([]);
  expect(await sourcesOf(server, load.acknowledged)).toEqual(['model']);

  const last = startLoad(server, END + HOUR + MINUTE);
  await until(() => last.acknowledged.length > 20);
  expect(await server.stop('SIGTERM')).toBe(0);
  await last.stop();
  expect(server.log).not.toContain('"level":50');
  // A click that it had begun on, and not answered, would be stored without being counted here.
  const posted = site.nextHour.length + load.acknowledged.length + last.acknowledged.length;
  expect(run(dir, 'status').clicks).toBe(site.clicks.length + posted);
});
