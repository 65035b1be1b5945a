import { randomUUID } from 'node:crypto';
import { inspect } from 'node:util';
import { resolveSettings } from '@nextread/shared';
import { redisAddress, withoutPassword } from '../../src/redis/address.ts';
import { StreamLog } from '../../src/redis/stream-log.ts';
import { nextread } from '../cli.ts';
import { clickLogContract, clickOn, replayed } from '../server/click-log-contract.ts';
import { until } from '../server/site.ts';
import { describeWithRedis, PASSWORD, startRedis } from './redis-server.ts';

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

describeWithRedis('the stream', () => {
  let redis;
  beforeAll(async () => {
    redis = await startRedis();
  });

  describe('the contract', () =>
    clickLogContract(() => {
      const site = randomUUID();
      return () => StreamLog.open(redis.address, site, settings);
    }));

  test('two sites in one Redis see nothing of each other', async () => {
    const [one, two] = await Promise.all(['one', 'two'].map((site) => StreamLog.open(redis.address, site, settings)));
    await one.append(clickOn('a'));
    expect([(await replayed(one)).length, (await replayed(two)).length]).toEqual([1, 0]);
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
