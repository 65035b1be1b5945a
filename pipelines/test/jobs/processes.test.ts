import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Random } from '@nextread/shared';
import { Workspace } from '@nextread/store/workspace';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { embedArticles, evaluate, ingest, similar, status, trainAcr, trainNar } from '../../src/index.ts';
import { CLI, nextread } from '../cli.ts';
import {
  add,
  ask,
  at,
  copyOf,
  figuresIn,
  figuresOf,
  jsonLines,
  manifestOf,
  newsroom,
  SMALL_ACR,
  SMALL_DAINN,
  start,
} from './site.ts';

const HOURS = 4;
const site = newsroom({ hours: HOURS, clicksPerHour: 250 });
const files = {
  articles: jsonLines(site.articles),
  embeddings: jsonLines(site.vectors(4)),
  clicks: jsonLines(site.clicks),
};
const request = { session: [site.clicks.at(-1).article_id] };
const training = (dir, hours = HOURS) => ['nar', 'train', '--dir', dir, '--until', at(hours)];
const catalogued = scratchFolder();
let ingested;
let trained;
let figures;

beforeAll(async () => {
  for (const kind of ['articles', 'embeddings'])
    await ingest(kind, { dir: catalogued, files: [files[kind]], settings: SMALL_DAINN });
  ingested = copyOf(catalogued);
  await add(ingested, 'clicks', site.clicks);
  trained = copyOf(ingested);
  await trainNar({ dir: trained, until: at(HOURS) });
  figures = await figuresOf(trained);
});

test('one run, a process for each hour, and evaluate give the same hourly figures', async () => {
  const dir = copyOf(catalogued);
  for (let hour = 0; hour < HOURS; hour++) {
    await add(dir, 'clicks', site.between(hour, hour + 1));
    expect(nextread(...training(dir, hour + 1)).status).toBe(0);
  }
  const out = scratchFolder();
  await evaluate({
    clicks: [files.clicks],
    articles: [files.articles],
    embeddings: files.embeddings,
    out,
    settings: SMALL_DAINN,
  });
  expect(figures.filter(({ ranker }) => ranker === 'dainn')).toHaveLength(3 * (HOURS - 1));
  expect(await figuresOf(dir)).toEqual(figures);
  expect(figuresIn(out)).toEqual(figures);
  expect(await ask(dir, request)).toEqual(await ask(trained, request));
});

/** Kills a job as it writes to `shelf` or commits, at a seeded one of the first `events` changes that it makes there. */
async function killWhileWriting(dir, shelf, events, random, args) {
  const { child, ended } = start(...args);
  let left = 1 + random.below(events);
  const watchers = [join('store', shelf), 'manifests'].map((folder) =>
    watch(join(dir, folder), () => --left === 0 && child.kill('SIGKILL')),
  );
  const { signal } = await ended;
  for (const watcher of watchers) watcher.close();
  return signal === 'SIGKILL';
}

describe('after kill -9, a rerun gives the uninterrupted result', () => {
  test('ingest', async () => {
    const random = new Random(1, 'ingest');
    const killed = [];
    for (let round = 0; round < 4; round++) {
      const dir = copyOf(catalogued);
      await add(dir, 'clicks', site.between(0, 1));
      killed.push(await killWhileWriting(dir, 'clicks', 6, random, ['ingest', 'clicks', files.clicks, '--dir', dir]));
      expect([site.between(0, 1).length, site.clicks.length]).toContain((await status({ dir })).clicks);
      await add(dir, 'clicks', site.clicks);
      expect(await status({ dir })).toEqual(await status({ dir: ingested }));
    }
    expect(killed).toContain(true);
  });

  test('acr embed', async () => {
    const whole = scratchFolder();
    const { articles } = newsroom({ hours: 0, archive: 9000, bodyWords: 0 });
    await add(whole, 'articles', articles.slice(0, 100), { settings: SMALL_ACR });
    await trainAcr({ dir: whole });
    await embedArticles({ dir: whole });
    await add(whole, 'articles', articles);
    const dir = copyOf(whole);
    await embedArticles({ dir: whole });

    const random = new Random(1, 'embed');
    const args = ['acr', 'embed', '--dir', dir];
    expect(await killWhileWriting(dir, 'vectors', 4, random, args)).toBe(true);
    const { child, ended } = start(...args);
    const { version } = manifestOf(dir);
    while (!readdirSync(join(dir, 'manifests')).some((name) => Number.parseInt(name, 10) > version))
      await setTimeout(2);
    child.kill('SIGKILL');
    await ended;
    const { embedded } = await status({ dir });
    expect(embedded).toBeGreaterThan(100);
    expect(await embedArticles({ dir })).toEqual([{ space: 'acr-1', articles: 9000 - embedded }]);
    const query = { id: articles[5000].article_id, count: 1000 };
    expect(await similar({ dir, ...query })).toEqual(await similar({ dir: whole, ...query }));
  });

  test('nar train', async () => {
    const dir = copyOf(ingested);
    await trainNar({ dir, until: at(1), settings: { workspace: { checkpointSeconds: 0 } } });
    const random = new Random(1, 'train');
    const killed = [];
    for (let round = 0; round < 3; round++)
      killed.push(await killWhileWriting(dir, 'checkpoints', 18, random, training(dir)));
    expect(killed).toContain(true);
    await trainNar({ dir, until: at(HOURS) });
    expect(await figuresOf(dir)).toEqual(figures);
    expect(await ask(dir, request)).toEqual(await ask(trained, request));
  });
});

test('two ingests and a training at once lose nothing', async () => {
  const dir = copyOf(catalogued);
  await add(dir, 'clicks', site.between(0, 2));
  const ingests = [site.between(1, 3.5), site.between(3, 4)].map((rows) => [
    'ingest',
    'clicks',
    jsonLines(rows),
    '--dir',
    dir,
  ]);
  const results = await Promise.all([training(dir, 2), ...ingests].map((args) => start(...args).ended));
  expect(results.map((result) => result.status)).toEqual([0, 0, 0]);
  expect(await status({ dir })).toMatchObject({ clicks: site.clicks.length, trainedUntil: at(2), lateClicks: 0 });
  await trainNar({ dir, until: at(HOURS) });
  expect(await figuresOf(dir)).toEqual(figures);
});

test('a second training leaves at once', async () => {
  const workspace = await Workspace.open(ingested);
  const lock = workspace.tryLock('train');
  expect(nextread(...training(ingested))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already running'),
  });
  for (const held of [lock, workspace]) held[Symbol.dispose]();
});

test('a disk that takes no more gives a clear error and loses nothing', async () => {
  const dir = copyOf(catalogued);
  const contents = () => [
    manifestOf(dir),
    readdirSync(dir, { recursive: true })
      .filter((name) => name.includes('.'))
      .sort(),
  ];
  const failsCleanly = (...args) => {
    const before = contents();
    // The limit on a file's size fails a write as a full disk does, and needs no privileges.
    const run = spawnSync('sh', ['-c', 'ulimit -f 4; exec "$@"', 'sh', process.execPath, CLI, ...args], {
      encoding: 'utf8',
    });
    expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(/nextread: .*too large/i) });
    expect(run.stderr).not.toMatch(/\n\s+at /);
    expect(contents()).toEqual(before);
  };
  const parquet = join(ingested, manifestOf(ingested).clicks.parts[0].file);
  failsCleanly('ingest', 'clicks', parquet, '--dir', dir);
  await add(dir, 'clicks', site.clicks);
  failsCleanly(...training(dir));
  await trainNar({ dir, until: at(HOURS) });
  expect(await figuresOf(dir)).toEqual(figures);
});

test('a damaged checkpoint is named, with a way out that works', async () => {
  const dir = copyOf(trained);
  const path = join(dir, manifestOf(dir).checkpoints.at(-1).context.file);
  const bytes = readFileSync(path);
  bytes[bytes.length >> 1] ^= 1;
  writeFileSync(path, bytes);
  const { status: code, stderr } = nextread('recommend', '--dir', dir);
  expect([code, stderr]).toEqual([1, expect.stringContaining(`${path} is damaged`)]);
  expect(nextread(...stderr.match(/"nextread (.*)"/)[1].split(' '), '--dir', dir).status).toBe(0);
  expect(await figuresOf(dir)).toEqual(figures);
  expect(await ask(dir, request)).toEqual(await ask(trained, request));
});

test('the commands that need no model run without TensorFlow', () => {
  const dir = copyOf(trained);
  const watcher = `data:text/javascript,import { createRequire } from 'node:module';
    process.on('exit', () => process.stderr.write('tfjs: ' + Object.keys(createRequire('/').cache).some((path) => path.includes('tfjs'))));`;
  const loads = (...args) => {
    const run = spawnSync(process.execPath, ['--import', watcher, CLI, ...args, '--dir', dir], { encoding: 'utf8' });
    return [run.status, run.stderr.split('tfjs: ')[1]];
  };
  expect(loads('recommend', '--session', request.session[0])).toEqual([0, 'true']);
  expect(loads('ingest', 'clicks', files.clicks)).toEqual([0, 'false']);
  expect(loads('similar', request.session[0])).toEqual([0, 'false']);
  expect(loads('report', '--out', scratchFolder())).toEqual([0, 'false']);
  expect(loads('status', '--check')).toEqual([1, 'false']);
});
