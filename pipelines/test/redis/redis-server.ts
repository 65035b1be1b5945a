import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { freePort } from '../port.ts';
import { until } from '../server/site.ts';

export const PASSWORD = 'swordfish-7';

const isInstalled = spawnSync('redis-server', ['--version']).status === 0;
if (!isInstalled) process.stderr.write('SKIPPED: the tests of replicas and workers need redis-server on the PATH.\n');
export const describeWithRedis = isInstalled ? describe : describe.skip;

const running = new Set();
afterAll(() => Promise.all([...running].map((redis) => redis.kill())));

/** Starts a real Redis on the loopback. After `kill`, `start` brings it back on the same port and files. */
export async function startRedis(config = {}) {
  const port = await freePort();
  const durable = { appendonly: 'yes', appendfsync: 'always', save: '' };
  const flags = Object.entries({
    bind: '127.0.0.1',
    port,
    dir: scratchFolder(),
    requirepass: PASSWORD,
    ...durable,
    ...config,
  });
  let child;
  let exited;
  const redis = {
    url: `redis://:${PASSWORD}@127.0.0.1:${port}`,
    address: { host: '127.0.0.1', port, db: 0, username: '', password: PASSWORD, isTls: false },
    async start() {
      child = spawn(
        'redis-server',
        flags.flatMap(([name, value]) => [`--${name}`, ...[value].flat().map(String)]),
      );
      exited = once(child, 'close');
      let log = '';
      child.stdout.on('data', (chunk) => {
        log += chunk;
      });
      await until(() => log.includes('Ready to accept connections') || child.exitCode !== null);
      if (child.exitCode !== null) throw new Error(log);
    },
    signal: (signal) => child.kill(signal),
    kill() {
      child.kill('SIGKILL');
      return exited;
    },
  };
  running.add(redis);
  await redis.start();
  return redis;
}
