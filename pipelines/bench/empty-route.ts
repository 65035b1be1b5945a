/** The least that a request can cost: a Fastify route that does nothing, under the load that the server gets. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { Random } from '@nextread/shared';
import { generateLoad } from './load.ts';

const WARMUP_SECONDS = 3;

const SERVER = `
  const app = require(${JSON.stringify(createRequire(import.meta.url).resolve('fastify'))})();
  app.post('/', async () => ({}));
  app.get('/cpu', async () => process.cpuUsage());
  app.listen({ host: '127.0.0.1', port: 0 }).then(console.log);`;

export async function benchmarkEmptyRoute({ rate, seconds }: { readonly rate: number; readonly seconds: number }) {
  const server = spawn(process.execPath, ['--eval', SERVER], { stdio: ['ignore', 'pipe', 'inherit'] });
  using _server = { [Symbol.dispose]: () => server.kill() };
  const [url] = await once(createInterface(server.stdout), 'line');
  let requests = 0;
  const request = { path: '/', body: '{"session_id":"s1"}', done: () => requests++ };
  async function microsecondsAfter(seconds: number): Promise<number> {
    requests = 0;
    await generateLoad({ url, key: 'none', rate, seconds, random: new Random(1) }, () => request);
    const { user, system } = (await (await fetch(`${url}/cpu`)).json()) as NodeJS.CpuUsage;
    return user + system;
  }
  const before = await microsecondsAfter(WARMUP_SECONDS);
  return { cpuMicrosecondsPerRequest: ((await microsecondsAfter(seconds)) - before) / requests };
}
