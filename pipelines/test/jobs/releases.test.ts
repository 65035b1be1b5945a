import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { embedArticles, promote, rollback, status, trainAcr, trainNar } from '../../src/index.ts';
import { CLI, nextread } from '../cli.ts';
import { add, ask, at, copyOf, figuresOf, manifestOf, newsroom, SMALL_ACR, SMALL_DAINN, sessions } from './site.ts';

const site = newsroom({ hours: 6, clicksPerHour: 300 });
const request = { session: [site.clicks.at(-1).article_id] };
const trained = scratchFolder();
const weightsOf = (dir) => manifestOf(dir).checkpoints.at(-1).models.rankers[0].serving.crc32;
/** Every hour is then large enough for the gate to judge by. */
const STRICT = { gate: { share: 0.4, least: 5 } };

beforeAll(async () => {
  const settings = { ...SMALL_ACR, ...SMALL_DAINN, replay: { rankers: ['dainn'], protocols: ['sampled'] } };
  await add(trained, 'articles', site.articles, { settings });
  await add(trained, 'embeddings', site.vectors(4));
  await add(trained, 'clicks', site.clicks);
  await trainNar({ dir: trained, until: at(3) });
});

test('weights that are not finite are refused, and the job exits 1 after the other hours', async () => {
  const dir = copyOf(trained);
  const { status: code, stderr } = nextread('nar', 'train', '--dir', dir, '--set', 'rankers.dainn.learningRate=1e300');
  expect([code, stderr.match(/The gate refused/g).length]).toEqual([1, 2]);
  expect(weightsOf(dir)).toBe(weightsOf(trained));
  const { trainedUntil, problems } = await status({ dir, settings: { workspace: { staleHours: 1 } } });
  expect([trainedUntil, problems.at(-1)]).toEqual([
    at(5),
    expect.stringContaining(`refused all new weights since ${at(3)}`),
  ]);
});

test('status says that nothing serves while no weights have passed the gate', async () => {
  const dir = copyOf(trained);
  await trainNar({ dir, rebuildFrom: at(-1), settings: { rankers: { dainn: { learningRate: 1e300 } } } });
  expect([(await ask(dir, request)).source, (await status({ dir })).serving]).toEqual(['trending', null]);
});

test('a rollback pins the previous weights, for readers and in the report, while training goes on', async () => {
  const [dir, plain] = [copyOf(trained), copyOf(trained)];
  const newest = await ask(dir, request);
  expect(await rollback({ dir })).toMatchObject({ trainedUntil: at(2) });
  await expect(rollback({ dir })).rejects.toThrow('No kept checkpoint');
  const pinned = await ask(dir, request);
  expect([pinned.model, pinned.now]).toEqual([`dainn@${at(2)}`, newest.now]);
  expect(pinned.items).not.toEqual(newest.items);

  await trainNar({ dir, settings: { workspace: { checkpoints: 2 } } });
  await trainNar({ dir: plain });
  expect(await ask(dir, request)).toEqual(pinned);
  expect((await figuresOf(dir)).at(-1)).not.toEqual((await figuresOf(plain)).at(-1));
  expect(await promote({ dir })).toMatchObject({ changed: true, trainedUntil: at(5) });
  expect(await ask(dir, request)).toEqual(await ask(plain, request));
});

test('on a new space, the old pair serves until the re-warmed one has passed the gate', async () => {
  const dir = copyOf(trained);
  const before = await ask(dir, request);
  await trainAcr({ dir });
  expect((await status({ dir })).space).toBe('imported');
  await embedArticles({ dir });
  // The two spaces are about as good, and this tolerance is far above the noise of one hour.
  const settings = { gate: { ...STRICT.gate, tolerance: 2 } };
  expect((await trainNar({ dir, until: at(3), settings })).switch).toEqual({
    space: 'acr-1',
    since: at(3),
    overdue: false,
  });
  expect(await ask(dir, request)).toEqual(before);
  expect((await trainNar({ dir, until: at(4) })).switch).toBeNull();
  expect((await status({ dir })).serving.space).toBe('acr-1');
  expect((await ask(dir, request)).source).toBe('model');
  expect(await rollback({ dir })).toMatchObject({ space: 'imported' });
  expect(await ask(dir, request)).toEqual(before);
});

test('a challenger gathers its evidence across hours, alike in one run and in many', async () => {
  // An hour has 30 predictions, so it takes two to reach this.
  const settings = { ...SMALL_DAINN, gate: { least: 60 }, replay: { rankers: ['dainn'], protocols: ['sampled'] } };
  const [once, hourly] = [scratchFolder(), scratchFolder()];
  for (const dir of [once, hourly]) {
    await add(
      dir,
      'clicks',
      sessions(0, 8).filter((_, row) => row % 4 < 2),
      { settings },
    );
    await add(dir, 'embeddings', [{ article_id: 'a', embedding: [1, 0] }]);
    await trainNar({ dir, until: at(3) });
    await add(dir, 'embeddings', [{ article_id: 'a', embedding: [0, 1] }], { space: 'second' });
  }
  expect((await trainNar({ dir: hourly, until: at(4) })).switch).toMatchObject({ space: 'second' });
  expect((await trainNar({ dir: hourly, until: at(5) })).switch).toBeNull();
  for (const dir of [once, hourly]) await trainNar({ dir, until: at(6) });
  expect((await status({ dir: once })).serving.space).toBe('second');
  expect(weightsOf(once)).toBe(weightsOf(hourly));
});

test.each([
  ['exits', 'process.exit(3)', 'exited with code 3'],
  ['throws', "throw new Error('planted')", 'planted'],
  ['closes its port', 'port.close()', 'exited with code 0'],
  ['runs out of memory', 'for (const all = []; ; ) all.push(new Array(1e5).fill(0.5))', 'memory'],
])('when the network thread %s, the job fails and frees its lock', async (_, fault, reason) => {
  const [dir, preload] = [copyOf(trained), join(scratchFolder(), 'fault.cjs')];
  writeFileSync(
    preload,
    `const port = require('node:worker_threads').workerData?.port;
    let replies = 0;
    const send = port?.postMessage.bind(port);
    if (port) port.postMessage = (reply) => { if (++replies >= 3) { ${fault}; } else send(reply); };`,
  );
  const env = { ...process.env, NODE_OPTIONS: `--max-old-space-size=200 --require "${preload}"` };
  const job = spawnSync(process.execPath, [CLI, 'nar', 'train', '--dir', dir], {
    env,
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect([job.status, job.stderr]).toEqual([1, expect.stringMatching(`networks has stopped: .*${reason}`)]);
  expect((await trainNar({ dir, until: at(4) })).hours).toBe(1);
});

test('a clearly worse challenger becomes overdue, and promote forces it', async () => {
  const dir = scratchFolder();
  // Each session reads two articles of its own. Only the first space says which two belong together.
  const pairs = Array.from({ length: 1600 }, (_, pair) => pair);
  const clicks = pairs.flatMap((pair) =>
    ['q', 'r'].map((side, place) => ({
      timestamp: at(pair / 400 + place / 3600),
      article_id: side + pair,
      session_id: `s${pair}`,
    })),
  );
  const telling = clicks.map(({ article_id }, place) => ({
    article_id,
    embedding: Array.from({ length: 16 }, (_, i) => Math.sin((i + 1) ** 2 * (place >> 1))),
  }));
  const replay = { rankers: ['dainn'], warmupHours: 99 };
  const settings = {
    ...STRICT,
    replay,
    rankers: { dainn: { ...SMALL_DAINN.rankers.dainn, batch: 32, averaging: 0, signals: ['content'] } },
    workspace: { switchHours: 1 },
  };
  await add(
    dir,
    'articles',
    clicks.map(({ article_id }) => ({ article_id, published_at: at(-1) })),
    { settings },
  );
  await add(dir, 'embeddings', telling);
  await add(dir, 'clicks', clicks);
  await trainNar({ dir, until: at(2) });
  await add(
    dir,
    'embeddings',
    clicks.map(({ article_id }) => ({ article_id, embedding: [1] })),
    { space: 'blank' },
  );
  await expect(promote({ dir })).rejects.toThrow('nar train');

  expect((await trainNar({ dir })).switch).toEqual({ space: 'blank', since: at(2), overdue: true });
  expect(await status({ dir })).toMatchObject({
    serving: { space: 'imported' },
    problems: expect.arrayContaining([expect.stringContaining('"nextread promote" forces it')]),
  });
  expect(await promote({ dir })).toMatchObject({ changed: true, space: 'blank' });
  expect((await promote({ dir })).changed).toBe(false);
});

test('a ranker that is newly chosen serves only once it has been warmed up', async () => {
  const dir = copyOf(trained);
  await add(dir, 'clicks', [], { settings: { workspace: { ranker: 'bpr-mf' } } });
  expect(await ask(dir, request)).toMatchObject({ source: 'trending', model: null });
  await trainNar({ dir, until: at(3) });
  expect(await ask(dir, request)).toMatchObject({ source: 'model', model: `bpr-mf@${at(3)}` });
});
