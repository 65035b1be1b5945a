import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../../packages/shared/test/scratch.ts';
import { freePort } from '../port.ts';
import { until } from '../server/site.ts';

export const PASSWORD = 'swordfish-7';

const isInstalled = spawnSync('redis-server', ['--version']).status === 0;
if (!isInstalled) process.stderr.write('SKIPPED: the tests of replicas and workers need redis-server on the PATH.\n');
export const describeWithRedis = isInstalled ? describe : describe.skip;

/** All that the files in a folder and below it hold. */
export const textUnder = (dir) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
    .join('');

const running = new Set();
afterAll(() => Promise.all([...running].map((redis) => redis.kill())));

/** Starts a real Redis on the loopback. After `kill`, `start` brings it back on the same port and files. */
export async function startRedis(config = {}) {
  const port = await freePort();
  const durable = { appendonly: 'yes', appendfsync: 'always', save: '' };
  const dir = scratchFolder();
  const flags = Object.entries({
    bind: '127.0.0.1',
    port,
    dir,
    requirepass: PASSWORD,
    ...durable,
    ...config,
  });
  let child;
  let exited;
  const redis = {
    dir,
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
