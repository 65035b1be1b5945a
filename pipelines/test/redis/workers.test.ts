import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { resolveSettings } from '@nextread/shared';
import { storedVectors, Workspace } from '@nextread/store/workspace';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { simulateNewsroom, writeNewsroom } from '../../src/simulator/index.ts';
import { openRunner, runTasks } from '../../src/tasks/runner.ts';
import { CLI } from '../cli.ts';
import { copyOf, figuresIn, jsonLines, sessions, start } from '../jobs/site.ts';
import { run, textIn, until } from '../server/site.ts';
import { describeWithRedis, PASSWORD, startRedis } from './redis-server.ts';

const SMALL_ACR = ['epochs=0', 'dimension=8', 'wordDimension=8', 'filters=4'].flatMap((set) => ['--set', `acr.${set}`]);

/** What every job runner must do. */
function jobRunnerContract(open) {
  const taskOf = (clicks, folder) => ({
    kind: 'replay',
    ranker: 'co-occurrence',
    files: { clicks: [clicks] },
    vectors: {},
    settings: resolveSettings(),
    logsPredictions: false,
    folder,
  });

  test('each task gives its own result, in a file of its own', async () => {
    await using runner = await open();
    const folder = scratchFolder();
    const tasks = [1, 2, 2].map((hours) => taskOf(jsonLines(sessions(0, hours)), folder));
    const results = [];
    await runTasks(runner, tasks, ({ path, rows }, place) =>
      results.push([place, rows, JSON.parse(readFileSync(path, 'utf8')).length]),
    );
    expect(results.sort()).toEqual([
      [0, 120, 1],
      [1, 240, 2],
      [2, 240, 2],
    ]);
    expect(readdirSync(folder)).toHaveLength(3);
  });

  test('a task that fails says why, and the next one runs', async () => {
    await using runner = await open();
    const folder = scratchFolder();
    await expect(runner.run(taskOf(join(folder, 'absent.csv'), folder))).rejects.toThrow('absent.csv: no such file');
    const clicks = jsonLines(sessions(0, 1));
    await expect(runner.run(taskOf(clicks, join(folder, 'gone')))).rejects.toThrow('Its command has ended');
    expect(await runner.run(taskOf(clicks, folder))).toMatchObject({ rows: 120 });
  });
}

describe('the local runner', () => jobRunnerContract(() => openRunner(undefined, resolveSettings())));

describeWithRedis('workers', () => {
  let redis;
  const workers = [];
  beforeAll(async () => {
    redis = await startRedis();
  });
  afterEach(() => Promise.all(workers.splice(0).map((worker) => worker.stop('SIGKILL'))));

  /** `onStart` is given the worker's process when it takes its first task. */
  async function startWorker(onStart) {
    const args = [CLI, 'worker', '--redis', redis.url, '--set', 'redis.stalledSeconds=1'];
    const child = spawn(process.execPath, args, { env: { ...process.env, TMPDIR: scratchFolder() } });
    const exited = once(child, 'close');
    const worker = {
      child,
      log: '',
      async stop(signal) {
        child.kill(signal);
        return (await exited)[0];
      },
    };
    workers.push(worker);
    child.stdout.on('data', (chunk) => {
      const hadStarted = worker.log.includes('Started');
      worker.log += chunk;
      if (!hadStarted && worker.log.includes('Started')) onStart?.(child);
    });
    await until(() => worker.log.includes('Waiting for tasks'));
    return worker;
  }

  describe('the runner', () =>
    jobRunnerContract(async () => {
      await startWorker();
      return openRunner(redis.address, resolveSettings());
    }));

  async function vectorsIn(dir) {
    using workspace = await Workspace.open(dir);
    const space = workspace.manifest.spaces.at(-1);
    const rows = await workspace.database.all(
      `SELECT article_id, to_json(embedding) AS vector FROM ${storedVectors(workspace, space)} ORDER BY 1`,
    );
    return { rows, commits: space.batches };
  }

  test('sharded embeddings equal local ones, though one worker is killed, one goes stale and Redis restarts', async () => {
    const folder = scratchFolder();
    const dir = join(folder, 'workspace');
    const files = await writeNewsroom(simulateNewsroom({ hours: 1, archive: 9000, bodyWords: 10 }), folder);
    run(dir, 'ingest', 'articles', files.articles, ...SMALL_ACR);
    run(dir, 'acr', 'train');
    const local = copyOf(dir);
    run(local, 'acr', 'embed');

    const lost = await Promise.all(['SIGKILL', 'SIGSTOP'].map((signal) => startWorker((child) => child.kill(signal))));
    const { ended } = start('acr', 'embed', '--dir', dir, '--redis', redis.url);
    await until(() => lost.every(({ log }) => log.includes('Started')));
    await redis.kill();
    await redis.start();
    const sound = await startWorker();
    const stale = lost[1];
    const id = stale.log.match(/Started embed (\S+)/)[1];
    await until(() => sound.log.includes(`Finished embed ${id}`));
    stale.child.kill('SIGCONT');
    expect(await ended).toMatchObject({ status: 0 });
    await until(() => new RegExp(`Missing (key|lock) for job ${id}`).test(stale.log));

    const expected = await vectorsIn(local);
    expect(expected).toMatchObject({ rows: { 8999: expect.anything() }, commits: 3 });
    expect(await vectorsIn(dir)).toEqual(expected);
    expect(existsSync(join(dir, '.shards'))).toBe(false);
    expect(await sound.stop('SIGTERM')).toBe(0);
    expect(textIn(join(dir, 'manifests')) + stale.log + sound.log).not.toContain(PASSWORD);
  });

  test('a study says that it has no worker, and once it is killed the next one clears its folder', async () => {
    const out = scratchFolder();
    const args = ['evaluate', '--clicks', jsonLines(sessions(0, 2, [...'abcdef'])), '--out', out];
    args.push('--rankers', 'popular', '--protocols', 'live', '--live-sample', '1');
    const folders = () => readdirSync(out).filter((name) => name.startsWith('.tasks-'));
    // The worker is on another database, and so of no use.
    await startWorker();
    const { child, ended } = start(...args, '--redis', `${redis.url}/1`);
    let said = '';
    child.stderr.on('data', (chunk) => {
      said += chunk;
    });
    try {
      await until(() => said.includes('Waiting for a "nextread worker"'));
      expect(await start(...args).ended).toMatchObject({ status: 0 });
      expect(folders()).toHaveLength(1);
    } finally {
      child.kill('SIGKILL');
    }
    expect((await ended).stderr.match(/Waiting for/g)).toHaveLength(1);
    expect(said).not.toContain(PASSWORD);
    expect(await start(...args).ended).toMatchObject({ status: 0 });
    expect(folders()).toEqual([]);
  });

  test("a study on the workers gives a local one's figures and predictions, and keeps no password", async () => {
    const newsroom = simulateNewsroom({ hours: 4, clicksPerHour: 500, archive: 200, bodyWords: 30 });
    const files = await writeNewsroom(newsroom, scratchFolder());
    async function study(...more) {
      const out = scratchFolder();
      const predictions = join(out, 'predictions.jsonl');
      const inputs = ['--clicks', files.clicks, '--articles', files.articles, '--predictions', predictions];
      const rankers = ['--rankers', 'content-based,dainn,item-knn', ...SMALL_ACR];
      const ended = await start('evaluate', '--out', out, ...inputs, ...rankers, ...more).ended;
      expect(ended).toMatchObject({ status: 0, stderr: expect.not.stringContaining('Waiting for') });
      expect(textIn(out)).not.toContain(PASSWORD);
      const { results, traffic } = JSON.parse(readFileSync(join(out, 'summary.json'), 'utf8'));
      return { results, traffic, hourly: figuresIn(out), lines: readFileSync(predictions, 'utf8').split('\n').sort() };
    }
    const worker = await startWorker();
    const [local, spread] = await Promise.all([study(), study('--redis', redis.url)]);
    expect(local.results).toHaveLength(12);
    expect(spread).toEqual(local);
    await until(() => worker.log.match(/Finished replay/g)?.length === 3);
  });
});
