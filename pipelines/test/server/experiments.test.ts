import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EmbeddingStore } from '@nextread/nar';
import {
  experimentRecordsOf,
  readExperiments,
  startExperiment,
  stopExperiment,
  withoutExperimentReader,
} from '@nextread/serving/experiments';
import { DAY } from '@nextread/shared';
import { AnswerLog, compactAnswers } from '@nextread/store/log';
import { applyRetention, clickCount, Workspace } from '@nextread/store/workspace';
import { Assigner } from '../../../packages/serving/src/experiments/assignment.ts';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { add } from '../jobs/site.ts';
import { buildSite, END, run, startServer, textIn, until } from './site.ts';

const CONTROL = 'recently-popular';
const [TREATED, CONTROLS] = ['co-occurrence (treatment)', `${CONTROL} (control)`];
let site;
let article_id;
beforeAll(async () => {
  site = await buildSite({ ranker: 'co-occurrence' });
  article_id = site.clicks.at(-1).articleId;
});

describe('through a server', () => {
  const settings = { 'server.baseline': CONTROL, 'server.baselineShare': 0.25 };

  test('the report counts clicks on listed items by group, also of answers that the log has dropped', async () => {
    const [dir, out] = [site.copy(), scratchFolder()];
    const server = await startServer(dir, {
      ...settings,
      'server.answerLogMegabytes': 0.04,
      'server.archiveSeconds': 0.2,
    });
    const groups = Object.fromEntries(
      [TREATED, CONTROLS].map((group) => [group, { readers: 0, answers: 0, clicked: 0 }]),
    );
    for (let n = 0; n < 150; n++) {
      const request = { session: [article_id], user_id: `user ${n}` };
      const [{ group, model, request_id, items }, again] = await Promise.all([
        server.ask(request),
        server.ask(request),
      ]);
      expect([again.group, model.split('@')[0]]).toEqual([group, group.split(' ')[0]]);
      groups[group].readers++;
      groups[group].answers += 2;
      if (n % 3 === 0) groups[group].clicked++;
      const opened = n % 3 === 0 ? items.slice(0, 2) : [{ article_id }];
      await server.click(
        ...opened.map(({ article_id }) => ({ timestamp: END, article_id, user_id: `user ${n}`, request_id })),
      );
    }
    await server.ask({ session: [article_id] });
    await until(() => textIn(join(dir, 'answers')).split('\n').length < 200);
    await server.stop('SIGKILL');
    expect(groups[CONTROLS].readers / 150).toBeCloseTo(0.25, 0.8);

    run(dir, 'report', '--out', out);
    const experiment = { id: 1, share: 0.25, to: null, sampleRatioMismatch: false };
    const lift = { relative: expect.any(Number), interval: { length: 2 } };
    expect(JSON.parse(readFileSync(join(out, 'summary.json'), 'utf8')).experiment).toMatchObject([
      { group: TREATED, ...groups[TREATED], experiment, interval: { length: 2 }, lift, verdict: 'undecided' },
      { group: CONTROLS, ...groups[CONTROLS], experiment },
      { group: 'co-occurrence (no experiment)', answers: 1, experiment: null, interval: null },
    ]);
  });

  test('a login keeps the group, whether or not the clicks are posted', async () => {
    const dir = site.copy();
    let server = await startServer(dir, settings);
    const visits = Array.from({ length: 40 }, (_, n) => ({ session_id: `visit ${n}`, user_id: `user ${n}` }));
    const groupsOf = (requests) => Promise.all(requests.map(async (request) => (await server.ask(request)).group));
    const before = await groupsOf(visits.map(({ session_id }) => ({ session_id })));
    expect(new Set(before).size).toBe(2);
    expect(await groupsOf(visits)).toEqual(before);

    await server.click(...visits.map(({ session_id }) => ({ timestamp: END, article_id, session_id })));
    await server.click(...visits.map((visit) => ({ timestamp: END + 1, article_id, ...visit })));
    await server.stop();
    server = await startServer(dir, settings);
    expect(await groupsOf(visits)).toEqual(before);
    await server.stop();
  });

  test('a start or a stop reaches a running server, and outlasts a restart until the settings change', async () => {
    const dir = site.copy();
    let server = await startServer(dir, settings);
    const group = async () => (await server.ask({ user_id: 'reader' })).group;
    using workspace = await Workspace.open(dir);
    await startExperiment(workspace, { control: 'item-knn', share: 0.9999 });
    await until(async () => (await group()) === 'item-knn (control)');
    await stopExperiment(workspace);
    await until(async () => (await group()) === 'co-occurrence (no experiment)');

    await server.stop();
    server = await startServer(dir, settings);
    expect(await group()).toBe('co-occurrence (no experiment)');
    await server.stop();
    server = await startServer(dir, { ...settings, 'server.baselineShare': 1 });
    expect(await group()).toBe(CONTROLS);
    await server.stop();
    const experiments = (await readExperiments(workspace)).filter(({ role }) => role === 'control');
    expect(experiments.map(({ experiment: { id, share, to } }) => [id, share, to === null])).toEqual([
      [3, 1, true],
      [2, 0.9999, false],
      [1, 0.25, false],
    ]);
  });

  test("a reader's answers are found and erased, logged or compacted, those before a login too", async () => {
    const dir = site.copy();
    const server = await startServer(dir, settings);
    const [anonymous, named] = [{ session_id: 'visit' }, { user_id: 'leaver' }];
    await server.click(
      { timestamp: END, article_id, ...anonymous },
      { timestamp: END + 1, article_id, ...anonymous, ...named },
    );
    const askAll = (one) => Promise.all([anonymous, named, { user_id: 'stayer' }].map((request) => one.ask(request)));
    await askAll(server);
    await server.stop();
    run(dir, 'status');
    using workspace = await Workspace.open(dir);
    await compactAll(dir);
    const second = await startServer(dir, settings);
    const [{ request_id }] = await askAll(second);
    const served = async (userId) =>
      (await experimentRecordsOf(workspace, userId)).reduce((sum, day) => sum + day.served, 0);
    workspace.refresh();
    expect(await served('leaver')).toBe(4);
    {
      using _lock = await workspace.lock('ingest');
      await workspace.commit(await withoutExperimentReader(workspace, 'leaver'));
    }
    await second.ask({ user_id: 'stayer' });
    await second.stop();
    expect([await served('leaver'), await served('stayer')]).toEqual([0, 3]);
    expect(textIn(join(dir, 'answers'))).not.toContain(request_id);
  });
});

test('another ranker starts a new experiment with new groups, and a control that is gone ends it', async () => {
  const dir = site.copy();
  const variants = { rules: { ranker: 'item-knn' } };
  using started = await Workspace.open(dir, { once: { variants } });
  await startExperiment(started, { control: 'rules' });
  async function exposuresUnder(once) {
    using workspace = await Workspace.open(dir, { once });
    const assigner = await Assigner.over(workspace, { settings: workspace.settings, content: EmbeddingStore.of() });
    return Array.from({ length: 400 }, (_, n) => assigner.assign({ userId: `${n}` }));
  }
  const first = await exposuresUnder({ variants });
  const second = await exposuresUnder({ variants, workspace: { ranker: 'popular' } });
  expect([first, second].map(([{ exposure }]) => exposure.experiment)).toEqual([1, 2]);
  expect(first.filter(({ control }, n) => !control === !second[n].control).length / 400).toBeCloseTo(0.5, 0.8);
  expect((await exposuresUnder({}))[0]).toEqual({ group: 'co-occurrence (no experiment)' });
  expect((await readExperiments(started))[0].experiment).toMatchObject({ id: 2, to: expect.any(String) });
});

/** Compacts under an allowance of 10 kB, which a file of padding fills. */
async function compactAll(dir) {
  writeFileSync(join(dir, 'answers', `99990101T-${Date.now()}.jsonl`), '\n'.repeat(10_485));
  using workspace = await Workspace.open(dir, { once: { server: { answerLogMegabytes: 0.01 } } });
  await compactAnswers(workspace);
}

describe('the counts', () => {
  /** A workspace with a running experiment, and a way to log a file of answers to its treatment group. */
  async function experimenting(options = {}) {
    const workspace = await Workspace.open(site.copy(), options);
    await startExperiment(workspace, { control: CONTROL });
    const inFile = (write) => {
      const log = new AnswerLog(workspace.dir, workspace.settings);
      write(log);
      log.close();
    };
    const treatments = async () => (await readExperiments(workspace)).filter(({ role }) => role === 'treatment');
    return { workspace, inFile, treatments };
  }
  const answer = (request_id, reader, more = {}) => ({
    ...{ request_id, time: END, group: TREATED, model: null, source: 'model', items: ['a', 'b'] },
    ...more,
    exposure: { experiment: 1, reader, ...more.exposure },
  });

  test('keep apart placements, pins, unseen boxes and programs, before and after compaction', async () => {
    const { workspace, inFile, treatments } = await experimenting();
    using _ = workspace;
    const box = { placement: 'article', reportsSeen: true, pinned: ['a'] };
    inFile((log) => {
      log.write([
        answer('unseen', 1, box),
        answer('seen', 2, { ...box, exposure: { visit: 7, reads: 1 } }),
        answer('clicked', 2, { ...box, time: END + DAY, exposure: { visit: 7, reads: 3 } }),
        answer('pin', 3, { ...box, exposure: { visit: 7, reads: 1 } }),
        answer('unlisted', 4, box),
        answer('home', 1, { placement: 'home' }),
        ...Array.from({ length: 501 }, (_, n) => answer(`monitor ${n}`, 5, { placement: 'home' })),
      ]);
    });
    inFile((log) => {
      log.seen(['seen', 'seen', 'made up']);
      for (const click of ['clicked b', 'clicked b', 'pin a', 'unlisted c']) log.clicked(...click.split(' '));
    });
    const days = [
      { day: '2017-10-02', answers: 3, clicked: 0 },
      { day: '2017-10-03', answers: 1, clicked: 1 },
    ];
    const results = await treatments();
    expect(results).toMatchObject([
      {
        placement: 'article',
        served: 5,
        answers: 4,
        readers: 3,
        clicked: 1,
        pinnedClicks: 1,
        articlesPerVisit: 3,
        days,
      },
      { placement: 'home', answers: 1, clicked: 0, automatedReaders: 1, articlesPerVisit: null },
    ]);
    await compactAll(workspace.dir);
    expect(textIn(join(workspace.dir, 'answers')).trim()).toBe('');
    expect(await treatments()).toEqual(results);
  });

  test('keep a report that is compacted before its answer, as with two replicas', async () => {
    const { workspace, inFile, treatments } = await experimenting();
    using _ = workspace;
    const stillOpen = new AnswerLog(workspace.dir, workspace.settings);
    stillOpen.write([answer('one', 1, { reportsSeen: true })]);
    inFile((log) => log.clicked('one', 'a'));
    const files = readdirSync(join(workspace.dir, 'answers'));
    await compactAll(workspace.dir);
    stillOpen.close();
    expect(readdirSync(join(workspace.dir, 'answers')).filter((name) => files.includes(name))).toHaveLength(1);
    expect(await treatments()).toMatchObject([{ answers: 1, clicked: 1 }]);
  });

  test('keep the clicks that retention drops', async () => {
    const { workspace, inFile, treatments } = await experimenting({ once: { workspace: { retentionDays: 1 } } });
    using _ = workspace;
    inFile((log) => log.write([answer('old', 1, { time: END - 5 * DAY })]));
    await add(workspace.dir, 'clicks', [
      { timestamp: END - 5 * DAY, article_id: 'a', user_id: 'early', request_id: 'old' },
    ]);
    workspace.refresh();
    const before = clickCount(workspace);
    await applyRetention(workspace);
    expect(clickCount(workspace)).toBe(before - 1);
    expect(await treatments()).toMatchObject([{ answers: 1, clicked: 1 }]);
  });

  test.each([
    [200, { verdict: 'better', lift: { relative: 4 }, experiment: { sampleRatioMismatch: false } }],
    [1000, { verdict: 'undecided', experiment: { sampleRatioMismatch: true } }],
  ])('give a verdict only on groups of the intended sizes: 200 against %p', async (controls, result) => {
    const { workspace, inFile, treatments } = await experimenting();
    using _ = workspace;
    inFile((log) => {
      for (let reader = 0; reader < 200 + controls; reader++) {
        log.write([answer(`${reader}`, reader, { group: reader < 200 ? TREATED : CONTROLS })]);
        if (reader % (reader < 200 ? 2 : 10) === 0) log.clicked(`${reader}`, 'a');
      }
    });
    expect(await treatments()).toMatchObject([result]);
  });

  test('of version 0.1 are shown, with no interval and no verdict', async () => {
    using workspace = await Workspace.open(site.copy());
    await workspace.commit(() => ({ answers: { groups: [{ group: TREATED, answers: 9, clicked: 5 }], counted: [] } }));
    const line = { request_id: 'r', time: END, group: TREATED, model: null, source: 'model', items: ['a'] };
    mkdirSync(join(workspace.dir, 'answers'), { recursive: true });
    writeFileSync(join(workspace.dir, 'answers', '20170101T-a.jsonl'), `${JSON.stringify(line)}\n{"request_id":"half`);
    const results = await readExperiments(workspace);
    expect(results).toMatchObject([{ group: TREATED, answers: 10, rate: 0.5, legacy: true, interval: null }]);
    expect(results[0].verdict).toBeUndefined();
  });

  test.each([
    [{ share: 0 }, /share must be above 0/],
    [{ share: Number.NaN }, /share must be above 0/],
    [{ control: 'nobody' }, /no ranker "nobody"/],
  ])('a start with %j is refused', async (design, message) => {
    using workspace = await Workspace.open(site.copy());
    await expect(startExperiment(workspace, design)).rejects.toThrow(message);
    expect(await readExperiments(workspace)).toEqual([]);
  });
});
