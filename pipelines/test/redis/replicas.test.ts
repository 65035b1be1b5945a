import { setTimeout } from 'node:timers/promises';
import { storedClicks, Workspace } from '@nextread/store/workspace';
import { Redis } from 'ioredis';
import { nextread } from '../cli.ts';
import { manifestOf } from '../jobs/site.ts';
import { buildSite, END, KEY, READ_KEY, rowOf, run, startServer, until } from '../server/site.ts';
import { describeWithRedis, PASSWORD, startRedis, textUnder } from './redis-server.ts';

describeWithRedis('replicas', () => {
  let site;
  let redis;
  beforeAll(async () => {
    [redis, site] = await Promise.all([startRedis(), buildSite()]);
  });

  const startReplica = (dir, archiveSeconds = 0.1) =>
    startServer(
      dir,
      {
        'redis.url': `redis://127.0.0.1:${redis.address.port}`,
        'server.archiveSeconds': archiveSeconds,
        'server.freshShare': 0,
      },
      { NEXTREAD_API_KEY: KEY, NEXTREAD_READ_KEY: READ_KEY, NEXTREAD_REDIS_PASSWORD: PASSWORD },
    );

  async function streamLength(dir) {
    const client = new Redis(redis.address);
    return client.xlen(`nextread:${manifestOf(dir).site}:clicks`).finally(() => client.disconnect());
  }

  async function listsOf(server, clicks) {
    const answers = await Promise.all(clicks.map(({ sessionId }) => server.ask({ session_id: sessionId })));
    return answers.map(({ source, items }) => [source, ...items.map(({ article_id }) => article_id)]);
  }

  test('give the same lists after clicks posted to either, as do one that stalled and one that starts later', async () => {
    const dir = site.copy();
    const replicas = await Promise.all([startReplica(dir), startReplica(dir, 3600)]);
    const [one, two] = replicas;
    const clicks = site.nextHour.slice(0, 100);
    for (const [place, click] of clicks.entries()) {
      await replicas[place % 2].click(rowOf(click));
      const [first, second] = await Promise.all(replicas.map((replica) => listsOf(replica, [click])));
      expect(first[0][0]).toBe('model');
      expect(second).toEqual(first);
    }
    const [[, top]] = await listsOf(two, clicks.slice(-1));
    await one.ok('DELETE', `/v1/articles/${top}`);
    expect((await listsOf(two, clicks.slice(-1)))[0]).not.toContain(top);

    // These are archived and trimmed before the stopped replica can read them.
    const missed = site.nextHour.slice(100, 130);
    const swaps = await two.metric('swaps_total');
    two.signal('SIGSTOP');
    for (const click of missed) await one.click(rowOf(click));
    await until(async () => (await streamLength(dir)) === 0);
    two.signal('SIGCONT');
    await until(async () => (await two.metric('swaps_total')) > swaps);
    const expected = await listsOf(one, missed);
    expect(await listsOf(two, missed)).toEqual(expected);

    await one.stop();
    const unarchived = site.nextHour.slice(130, 160);
    await two.click(...unarchived.map(rowOf));
    const late = await startReplica(dir, 3600);
    expect(await listsOf(late, unarchived)).toEqual(await listsOf(two, unarchived));
    expect(await Promise.all([two.stop(), late.stop()])).toEqual([0, 0]);
  });

  /** Readers who post to the replicas in turn, and never retry. Their clicks have no id to tell a double by. */
  function startLoad(replicas) {
    const load = { acknowledged: [], stopped: false };
    let count = 0;
    const readers = Array.from({ length: 4 }, async () => {
      while (!load.stopped) {
        const n = count++;
        const click = { timestamp: END + n, article_id: site.clicks.at(-1).articleId, session_id: `load ${n}` };
        const reply = await replicas[n % replicas.length].send('POST', '/v1/clicks', [click]).catch(() => undefined);
        if (reply?.status === 200) load.acknowledged.push(click.session_id);
        await setTimeout(5);
      }
    });
    load.goesOn = () => {
      const before = load.acknowledged.length;
      return until(() => load.acknowledged.length > before + 50);
    };
    load.stop = () => {
      load.stopped = true;
      return Promise.all(readers);
    };
    return load;
  }

  async function isArchiving(dir) {
    using workspace = await Workspace.open(dir);
    using lock = workspace.tryLock('ingest');
    return !lock;
  }

  test('kill -9 of a replica, of the archiver and of Redis loses and doubles no acknowledged click', async () => {
    const dir = site.copy();
    const replicas = await Promise.all([startReplica(dir), startReplica(dir, 3600)]);
    const load = startLoad(replicas);
    await load.goesOn();
    await replicas[1].stop('SIGKILL');
    await load.goesOn();

    await until(() => isArchiving(dir));
    await replicas[0].stop('SIGKILL');
    replicas.splice(0, 2, ...(await Promise.all([startReplica(dir), startReplica(dir)])));
    await load.goesOn();

    await redis.kill();
    for (const replica of replicas) {
      expect(await replica.send('POST', '/v1/clicks', [rowOf(site.nextHour[0])])).toMatchObject({ status: 503 });
      expect(await replica.send('DELETE', '/v1/articles/any')).toMatchObject({ status: 503 });
      expect(await replica.ask({ session_id: load.acknowledged[0] })).toMatchObject({ source: 'model' });
    }
    await redis.start();
    await load.goesOn();
    await load.stop();
    await until(async () => (await streamLength(dir)) === 0);

    for (const replica of replicas) {
      const sessions = load.acknowledged.map((sessionId) => ({ sessionId }));
      await until(async () => (await listsOf(replica, sessions)).every(([source]) => source === 'model'));
      expect(await replica.stop()).toBe(0);
      expect(replica.log).toContain('the connection is down');
      expect(replica.log).not.toContain(PASSWORD);
    }
    using workspace = await Workspace.open(dir);
    const rows = await workspace.database.all(
      `SELECT session_id FROM ${storedClicks(workspace)} WHERE session_id LIKE 'load %'`,
    );
    const stored = rows.map(({ session_id }) => session_id);
    expect(stored).toEqual(expect.arrayContaining(load.acknowledged));
    expect(new Set(stored).size).toBe(stored.length);
  });

  test('forget clears the reader from Redis, or says that it could not', async () => {
    const dir = site.copy();
    const replica = await startReplica(dir, 3600);
    await replica.click({ ...rowOf(site.nextHour[0]), user_id: 'reader-42' }, rowOf(site.nextHour[1]));
    const forget = (...args) => nextread('forget', '--user', 'reader-42', '--dir', dir, ...args);
    expect(forget()).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/Redis may still hold.*NEXTREAD_REDIS_PASSWORD/),
    });
    expect(textUnder(redis.dir)).toContain('reader-42');
    expect(forget('--redis', redis.url)).toMatchObject({ status: 0, stderr: '' });
    await replica.stop();
    expect(textUnder(redis.dir) + textUnder(dir)).not.toContain('reader-42');
    expect(run(dir, 'status').clicks).toBe(site.clicks.length + 1);
  });

  test('a site moves from Redis to one server and back without losing a click, and never runs both', async () => {
    const dir = site.copy();
    const clicks = site.nextHour.slice(0, 3).map(rowOf);
    const replica = await startReplica(dir);
    await expect(startServer(dir)).rejects.toThrow('already running');
    await replica.click(clicks[0]);
    await until(async () => (await streamLength(dir)) === 0);
    await replica.click(clicks[1]);
    await replica.stop('SIGKILL');

    const alone = await startServer(dir);
    await alone.click(clicks[2]);
    await alone.stop('SIGKILL');

    const again = await startReplica(dir);
    await until(async () => (await streamLength(dir)) === 0);
    await again.stop();
    expect(run(dir, 'status').clicks).toBe(site.clicks.length + clicks.length);
  });
});
