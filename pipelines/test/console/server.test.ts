import { HOUR, MINUTE } from '@nextread/shared';
import { AnswerLog } from '@nextread/store/log';
import { Workspace } from '@nextread/store/workspace';
import { accuracyOf } from '../../../packages/serving/src/console/accuracy.ts';
import { Cached } from '../../../packages/serving/src/console/cached.ts';
import { ExperimentResults } from '../../../packages/serving/src/console/experiment-results.ts';
import { readOverview } from '../../../packages/serving/src/console/overview.ts';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { add } from '../jobs/site.ts';
import { startServer } from '../server/site.ts';
import { emptySite } from './site.ts';

describe('a site with articles and nothing else', () => {
  let server;
  beforeAll(async () => {
    server = await startServer(await emptySite());
  });
  afterAll(() => server.stop());
  const search = async (q) =>
    (await server.ok('GET', `/v1/console/search?${new URLSearchParams({ q })}`)).articles.map(({ id }) => id);

  test.each([
    ['STORM cafe', ['harbour']],
    ['re  ', ['harbour', 'bridge']],
    ['storm bridge', []],
    ['/local/bridge', ['bridge']],
    ['https://news.example/local/nothing', []],
    ['budget', ['budget']],
    ["%' OR true --", []],
  ])('a search for "%s" finds %j', async (text, ids) => expect(await search(text)).toEqual(ids));

  test('a search follows an article as it is posted, retitled and withdrawn', async () => {
    await server.ok('PUT', '/v1/articles/metro', { title: '北京地铁新线开通' });
    expect(await search('地铁')).toEqual(['metro']);
    await server.ok('PATCH', '/v1/articles/metro', { title: 'New line opens' });
    await server.ok('DELETE', '/v1/articles/metro');
    expect([await search('地铁'), await search('line opens')]).toEqual([[], ['metro']]);
  });

  test('the metrics count its problems, and give no age or accuracy', async () => {
    await server.ok('GET', '/v1/console/overview');
    const lines = (await server.ok('GET', '/metrics')).split('\n');
    expect(lines.filter((line) => /^nextread_(problems.* 1|model_age|hit_rate|last_hour)/.test(line))).toEqual([
      'nextread_last_hour_clicks 0',
      'nextread_last_hour_readers 0',
      'nextread_problems{kind="no_clicks"} 1',
      'nextread_problems{kind="no_model"} 1',
    ]);
  });

  test.each([
    ['POST /v1/model/rollback', undefined, 400, 'no trained weights'],
    ['DELETE /v1/experiments/running', undefined, 404, 'No experiment is running'],
    ['POST /v1/experiments', { share: 1 }, 400, 'share'],
    ['POST /v1/experiments', { control: './mine.mjs' }, 400, 'There is no ranker'],
    ['GET /v1/console/search?q=%00', undefined, 400, 'NUL'],
  ])('%s is refused with its cause', async (request, body, status, cause) => {
    const answer = await server.send(...request.split(' '), body);
    expect(answer).toMatchObject({ status, body: { error: expect.stringContaining(cause) } });
  });
});

test('a large catalogue is searched by its current titles', async () => {
  const dir = await emptySite();
  await add(
    dir,
    'articles',
    Array.from({ length: 20_000 }, (_, id) => ({ article_id: `a${id}`, title: `Story ${id}.` })),
  );
  await add(dir, 'articles', [
    { article_id: 'a7', title: 'Ferry late' },
    { article_id: 'never', withdrawn: true },
  ]);
  const server = await startServer(dir);
  try {
    const search = async (q) => (await server.ok('GET', `/v1/console/search?q=${q}`)).articles.map(({ id }) => id);
    expect(await Promise.all(['ferry', '19999.', 'never'].map(search))).toEqual([['a7'], ['a19999'], []]);
  } finally {
    await server.stop();
  }
});

test('experiment results follow a small log at once, and are not added up again while it is unchanged', async () => {
  using workspace = await Workspace.open(await emptySite());
  const [results, log] = [new ExperimentResults(), new AnswerLog(workspace.dir, workspace.settings)];
  const served = async () => (await results.read(workspace)).map((group) => group.served);
  for (const count of [1, 2]) {
    log.write([{ request_id: `r${count}`, time: Date.now(), group: 'g', items: ['harbour'] }]);
    expect(await served()).toEqual([count]);
  }
  log.close();
  // Adding up would wait for this lock.
  using _lock = await workspace.lock('ingest');
  expect(await served()).toEqual([2]);
});

test("the overview counts the last hour's traffic, seen boxes, and clicks on listed articles", async () => {
  const [dir, now] = [scratchFolder(), Date.now()];
  const click = (minutes, session_id, article_id, request_id) => ({
    timestamp: now - minutes * MINUTE,
    session_id,
    article_id,
    request_id,
  });
  await add(dir, 'articles', [{ article_id: 'a', title: 'First' }]);
  await add(dir, 'clicks', [
    click(5, 's1', 'a', 'r1'),
    click(4, 's1', 'b', 'r1'),
    click(3, 's2', 'unlisted', 'r2'),
    click(90, 's3', 'a'),
  ]);
  using workspace = await Workspace.open(dir, { clock: () => now });
  const log = new AnswerLog(dir, workspace.settings);
  const answer = (request_id, more) => ({
    request_id,
    time: now - 6 * MINUTE,
    group: 'g',
    placement: 'end',
    items: ['a', 'b'],
    ...more,
  });
  log.write([
    answer('r1'),
    answer('r2'),
    answer('old', { time: now - 2 * HOUR }),
    answer('r3', { placement: undefined, items: [] }),
  ]);
  log.write(['unseen', 'seen', 'clicked'].map((id) => answer(id, { reportsSeen: true })));
  log.close();
  log.seen(['seen', 'seen']);
  log.clicked('clicked', 'b');
  log.clicked('r1', 'b');
  log.close();

  const { traffic, boxes } = await readOverview(workspace);
  expect(traffic.slice(-3)).toEqual([
    { until: now - 2 * HOUR, clicks: 0, readers: 0 },
    { until: now - HOUR, clicks: 1, readers: 1 },
    { until: now, clicks: 3, readers: 2 },
  ]);
  const articles = [
    { id: 'b', shown: 4, clicked: 2 },
    { id: 'a', title: 'First', shown: 4, clicked: 1 },
  ];
  expect(boxes).toEqual([
    { placement: 'end', shown: 4, clicked: 2, articles },
    { placement: null, shown: 1, clicked: 0, articles: [] },
  ]);
});

test('accuracy is pooled, and set against the strongest baseline that was scored in the same hours', () => {
  const hour = (start, predictions, hits) => ({
    start,
    rankers: Object.keys(hits).map((ranker) => ({ ranker, baseline: ranker !== 'dainn' })),
    results: Object.entries(hits).map(([ranker, hit]) => ({
      ranker,
      protocol: 'live',
      slices: { all: { predictions, hits: [hit] } },
    })),
  });
  const records = [
    hour(0, 10, { dainn: 1, weak: 0, strong: 2 }),
    hour(HOUR, 30, { dainn: 15, weak: 3, strong: 6, late: 30 }),
  ];
  expect(accuracyOf(records, 'dainn')).toEqual({
    hours: [0, HOUR],
    predictions: 40,
    serving: { ranker: 'dainn', overall: 0.4, hourly: [0.1, 0.5] },
    baseline: { ranker: 'strong', overall: 0.2, hourly: [0.2, 0.2] },
  });
  expect(accuracyOf(records, 'other')).toBeNull();
});

test('a slow read is shared, and kept twenty times as long as it took', async () => {
  let [now, reads] = [0, 0];
  const read = async () => {
    now += 100;
    return ++reads;
  };
  const cached = new Cached(read, 10, () => now);
  expect(await Promise.all([cached.get(), cached.get()])).toEqual([1, 1]);
  now += 1999;
  expect([await cached.get(), await cached.get(1000)]).toEqual([1, 2]);
  now += 2000;
  expect(await cached.get()).toBe(3);
  cached.invalidate();
  expect(await cached.get()).toBe(4);
});
