import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { inspect } from 'node:util';
import { resolveSettings } from '@nextread/shared';
import { Redis } from 'ioredis';
import { StreamLog } from '../../../packages/store/src/log/stream-log.ts';
import { redisAddress, withoutPassword } from '../../../packages/store/src/redis/address.ts';
import { clickOn, eventLogContract, replayed } from '../../../packages/store/test/log/event-log-contract.ts';
import { nextread } from '../cli.ts';
import { freePort } from '../port.ts';
import { until } from '../server/site.ts';
import { describeWithRedis, PASSWORD, startRedis, textUnder } from './redis-server.ts';

const settings = resolveSettings();

describe('a URL', () => {
  test('is taken apart', () => {
    const address = { host: '::1', port: 6379, db: 2, username: 'me', password: 'a@b', isTls: true };
    expect(redisAddress({ redis: 'rediss://me:a%40b@[::1]/2' }, settings)).toEqual(address);
    expect(redisAddress({}, settings)).toBeUndefined();
    expect(withoutPassword('--redis=redis://me:a@b@127.0.0.1:1/2')).toBe('--redis=redis://127.0.0.1:1/2');
  });

  test.each([
    ['worker', '--redis', `redis://:${PASSWORD}@127.0.0.1:port`],
    ['worker', '--redis', `redis://127.0.0.1:port?password=${PASSWORD}`],
    ['worker', '--set', `redis.url=redis://:${PASSWORD}@127.0.0.1:port`],
    ['settings', `--redis=redis://:${PASSWORD}@127.0.0.1:port`],
  ])('that is refused shows no password: %s %s', (...args) => {
    const { status, stderr } = nextread(...args);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('redis://') });
    expect(stderr).not.toContain(PASSWORD);
  });
});

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

test('a TLS connection names its host', async () => {
  const names = [];
  const server = createTlsServer({
    SNICallback(name, done) {
      names.push(name);
      done(new Error('no certificate'));
    },
  });
  const address = redisAddress({ redis: `rediss://localhost:${await listening(server)}` }, settings);
  await expect(StreamLog.open(address, 'site', settings)).rejects.toThrow('Redis at localhost');
  server.close();
  expect(names[0]).toBe('localhost');
});

/** Each entry's article, and `?` for a loss. */
async function scanned(log, position = '') {
  let text = '';
  for await (const { event } of log.scan(position)) text += event?.clicks[0].articleId ?? '?';
  return text;
}

async function command({ address }, ...args) {
  const client = new Redis(address);
  return client.call(...args).finally(() => client.disconnect());
}

describeWithRedis('the stream', () => {
  let redis;
  beforeAll(async () => {
    redis = await startRedis();
  });

  describe('the contract', () =>
    eventLogContract(() => {
      const site = randomUUID();
      return () => StreamLog.open(redis.address, site, settings);
    }));

  test('two sites in one Redis see nothing of each other', async () => {
    const [one, two] = await Promise.all(['one', 'two'].map((site) => StreamLog.open(redis.address, site, settings)));
    await one.append(clickOn('a'));
    expect([(await replayed(one)).length, (await replayed(two)).length]).toEqual([1, 0]);
    await Promise.all([one.close(), two.close()]);
  });

  test("a follower that delays its reads gets another process's entries once and in order", async () => {
    const [one, two] = await Promise.all([1, 2].map(() => StreamLog.open(redis.address, 'gathering', settings)));
    const heard = [];
    const first = new Promise((resolve) => {
      void two.follow('', ({ event }) => resolve(heard.push(event.clicks[0].articleId)));
    });
    await one.append(clickOn('a'));
    await first;
    for (const id of 'bcdefgh') {
      await one.append(clickOn(id));
      await two.catchUp();
    }
    await until(() => heard.length === 8);
    expect(heard.join('')).toBe('abcdefgh');
    await Promise.all([one.close(), two.close()]);
  });

  test('an append to a Redis that hangs fails in time, and the log goes on afterwards', async () => {
    const log = await StreamLog.open(redis.address, 'hung', resolveSettings({ redis: { timeoutSeconds: 1 } }));
    const heard = [];
    await log.follow('', ({ event }) => heard.push(event));
    redis.signal('SIGSTOP');
    await expect(log.append(clickOn('a')).finally(() => redis.signal('SIGCONT'))).rejects.toThrow('timed out');
    await until(() =>
      log.append(clickOn('b')).then(
        () => true,
        () => false,
      ),
    );
    expect(heard.at(-1)).toEqual(clickOn('b'));
    await log.close();
  });

  test('damaged and deleted entries are reported, and those with no checksum are read', async () => {
    const key = 'nextread:damage:clicks';
    const text = JSON.stringify(clickOn('a'));
    await command(redis, 'XADD', key, '1-0', 'event', text);
    await command(redis, 'XADD', key, '2-0', 'event', '{"type":"clicks"}');
    await command(redis, 'XADD', key, '3-0', 'event', text, 'crc32', '00000000', 'after', '');
    const log = await StreamLog.open(redis.address, 'damage', settings);
    for (const id of 'bcde') await log.append(clickOn(id));
    const [, , c, , e] = await replayed(log);
    await command(redis, 'XDEL', key, c.position, e.position);
    expect(await scanned(log)).toBe('a??b?d?');
    await log.close();
  });

  test('after a reset, the loss is reported and positions go on, even ahead of the clock', async () => {
    const address = { ...redis.address, db: 1 };
    const archived = '0009000000000000-0000000000000005';
    let head = archived;
    const heads = { name: 'redis-x', read: () => head, write: (_, position) => (head = position) };
    const before = await StreamLog.open(address, 'reset', settings, heads);
    await before.append(clickOn('a'));
    expect(await scanned(before, archived)).toBe('a');
    await before.close();
    await command({ address }, 'FLUSHDB');
    const after = await StreamLog.open(address, 'reset', settings, heads);
    expect([after.name, await scanned(after, archived)]).toEqual(['redis-x', '?']);
    await after.append(clickOn('b'));
    expect(await scanned(after, archived)).toBe('?b');
    await after.close();
  });

  test('erasing leaves no trimmed entry in the files, and keeps the rest', async () => {
    const own = await startRedis({ rdbcompression: 'no', save: [3600, 1] });
    const log = await StreamLog.open(own.address, 'site', settings);
    for (const id of ['the-secret', 'b']) await log.append(clickOn(id));
    await command(own, 'SAVE');
    const [{ position }] = await replayed(log);
    await log.trim(position);
    await log.eraseTrimmed();
    expect(await scanned(log, position)).toBe('b');
    expect(textUnder(own.dir)).not.toContain('the-secret');
    await log.close();
  });

  test('writes go on after a switchover', async () => {
    const [old, next] = await Promise.all([startRedis(), startRedis()]);
    let primary = old;
    const proxy = createServer((client) => {
      const server = connect(primary.address.port, '127.0.0.1');
      for (const [from, to] of [
        [client, server],
        [server, client],
      ])
        from.on('error', () => to.destroy()).pipe(to);
    });
    const log = await StreamLog.open({ ...old.address, port: await listening(proxy) }, 'site', settings);
    const heard = [];
    await log.follow('', ({ event }) => heard.push(event));
    primary = next;
    await command(old, 'REPLICAOF', '127.0.0.1', next.address.port);
    await expect(log.append(clickOn('a'))).rejects.toThrow('READONLY');
    await until(() =>
      log.append(clickOn('b')).then(
        () => true,
        () => false,
      ),
    );
    expect(heard).toEqual([clickOn('b')]);
    await log.close();
    proxy.close();
  });

  test('cluster mode is refused', async () => {
    const { address } = await startRedis({ 'cluster-enabled': 'yes', 'cluster-port': await freePort() });
    await expect(StreamLog.open(address, 'site', settings)).rejects.toThrow('cluster mode');
  });

  test('the error for a wrong password does not hold it', async () => {
    const error = await StreamLog.open({ ...redis.address, password: 'mistyped' }, 'site', settings).catch((e) => e);
    expect(error.message).toContain('WRONGPASS');
    expect(inspect(error, { depth: 9 })).not.toContain('mistyped');
  });

  test.each([
    [{ appendonly: 'no' }, '"appendonly yes" (it is no)'],
    [{ appendfsync: 'everysec' }, '"appendfsync always" (it is everysec)'],
    [{ 'no-appendfsync-on-rewrite': 'yes' }, '"no-appendfsync-on-rewrite no" (it is yes)'],
    [{ 'maxmemory-policy': 'allkeys-lru' }, '"maxmemory-policy noeviction" (it is allkeys-lru)'],
    [{ 'rename-command': ['CONFIG', ''] }, 'Allow CONFIG GET'],
  ])('a Redis with %j is refused, unless the check is turned off', async (config, message) => {
    const { address } = await startRedis(config);
    await expect(StreamLog.open(address, 'site', settings)).rejects.toThrow(message);
    await (await StreamLog.open(address, 'site', resolveSettings({ redis: { checkDurability: false } }))).close();
  });
});
