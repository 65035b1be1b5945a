/** `nextread serve` under load from this process, over the loopback, on a copy of a workspace. */
import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { type Click, Random, SECOND } from '@nextread/shared';
import { openClicks } from '@nextread/store/files';
import { findDescriptions, Workspace } from '@nextread/store/workspace';
import { generateLoad, type Request } from './load.ts';
import type { Bench } from './process.ts';
import { rulesAbout } from './rules.ts';

const CLICK_SHARE = 0.1;
/** Requests are for the sessions of this many latest clicks. */
const ACTIVE_CLICKS = 500;
/** Memory and latency are also given for each of this many parts of the run. */
const PARTS = 10;

export const BESIDE = ['train', 'ingest'] as const;
export type Beside = (typeof BESIDE)[number];

export interface ServerBench extends Bench {
  /** A trained workspace. It is left as it is. */
  readonly workspace: string;
  /** Click files that go on from where the workspace ends. */
  readonly clicks: readonly string[];
  /** Requests a second. */
  readonly rate: number;
  readonly seconds: number;
  /** The load runs for this long before anything is measured. */
  readonly warmupSeconds?: number;
  /** A job to keep running with `nice` during the load. A training ends in a swap of the model, and an ingest of the context. */
  readonly beside?: Beside;
  readonly rules?: boolean;
}

type Percentiles = Readonly<Record<'p50' | 'p90' | 'p99' | 'max', number>>;

/** Latencies are in milliseconds, and are those of the requests that succeeded. */
export interface ServerResult {
  readonly requests: number;
  /** By status, where 0 is no answer at all. */
  readonly errors: Readonly<Record<number, number>>;
  readonly all: Percentiles;
  readonly recommendations: Percentiles;
  readonly clicks: Percentiles;
  readonly cpuMicrosecondsPerRequest: number;
  readonly rules: number;
  /** The longest that the server's event loop was held up. */
  readonly longestPauseMilliseconds: number;
  /** This and `swaps` include the warm-up. */
  readonly meanBatch: number;
  readonly swaps: number;
  readonly overTime: readonly { second: number; p90: number; residentMegabytes: number; heapMegabytes: number }[];
}

export async function benchmarkServer(bench: ServerBench): Promise<ServerResult> {
  const { cli, rate, seconds, warmupSeconds = 5 } = bench;
  const dir = join(bench.folder, 'served');
  cpSync(bench.workspace, dir, { recursive: true });
  const { clicks, rebuildFrom } = await clicksAfter(
    dir,
    bench.clicks,
    1.1 * CLICK_SHARE * rate * (seconds + warmupSeconds) + 100,
  );

  await using server = await startServer(cli, dir);
  const { url, key } = server;
  const finished = new AbortController();
  try {
    const random = new Random(1, 'load');
    const rules = bench.rules ? await putRules(server, dir, clicks) : 0;
    const nextRequest = requestGenerator(clicks, random);
    await generateLoad({ url, key, rate, seconds: warmupSeconds, random }, () => nextRequest(() => {}));

    const jobs = {
      train: () => ['nar', 'train', '--rebuild-from', new Date(rebuildFrom).toISOString()],
      ingest: () => ['ingest', 'clicks', oneClickFile(bench.folder, clicks[0]!)],
    };
    const { beside } = bench;
    const [result] = await Promise.all([
      measure(server, seconds, (done) =>
        generateLoad({ url, key, rate, seconds, random }, () => nextRequest(done)),
      ).finally(() => finished.abort()),
      beside && keepRunning(() => [cli, ...jobs[beside](), '--dir', dir], finished.signal),
    ]);
    return { ...result, rules };
  } finally {
    finished.abort();
  }
}

interface Usage {
  readonly cpuMicroseconds: number;
  readonly memory: NodeJS.MemoryUsage;
  /** Since the last call. */
  readonly longestPauseMilliseconds: number;
}

/** Makes the server answer each message with its `Usage`. A scrape of its metrics would add work of its own. */
const ANSWER_USAGE = `data:text/javascript,import { monitorEventLoopDelay } from 'node:perf_hooks';
  const delays = monitorEventLoopDelay();
  delays.enable();
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    process.send({ cpuMicroseconds: user + system, memory: process.memoryUsage(), longestPauseMilliseconds: delays.max / 1e6 });
    delays.reset();
  });
  if (process.channel) process.channel.unref();`;

export async function startServer(cli: string, dir: string, ...flags: string[]) {
  const key = randomUUID();
  const server = spawn(
    process.execPath,
    [
      '--import',
      ANSWER_USAGE,
      cli,
      'serve',
      '--dir',
      dir,
      '--port',
      '0',
      '--host',
      '127.0.0.1',
      '--set',
      'server.logLevel=warn',
      ...flags,
    ],
    { env: { ...process.env, NEXTREAD_API_KEY: key }, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] },
  );
  const exited = once(server, 'exit');
  const [line] = await Promise.race([once(createInterface(server.stdout!), 'line'), exited]);
  if (typeof line !== 'string') throw new Error('The server did not start.');
  return {
    url: line.replace('Listening on ', ''),
    key,
    async usage(): Promise<Usage> {
      server.send('usage');
      return (await once(server, 'message'))[0];
    },
    async [Symbol.asyncDispose]() {
      server.kill();
      await exited;
    },
  };
}

function oneClickFile(folder: string, { time, articleId }: Click): string {
  const path = join(folder, 'click.jsonl');
  writeFileSync(path, JSON.stringify({ timestamp: time, article_id: articleId, session_id: randomUUID() }));
  return path;
}

/** Gives a server rules about the articles of `clicks`, and says how many it took. */
async function putRules({ url, key }: { url: string; key: string }, dir: string, clicks: readonly Click[]) {
  using workspace = await Workspace.open(dir);
  const articles = await findDescriptions(workspace, [...new Set(clicks.map(({ articleId }) => articleId))]);
  let taken = 0;
  for (const [number, rule] of rulesAbout(articles).entries()) {
    const request = { method: 'PUT', headers: { authorization: `Bearer ${key}` }, body: JSON.stringify(rule) };
    const response = await fetch(`${url}/v1/rules/rule-${number}`, request);
    await response.text();
    taken += Number(response.ok);
  }
  return taken;
}

async function keepRunning(args: () => readonly string[], signal: AbortSignal): Promise<void> {
  try {
    for (;;) await promisify(execFile)('nice', [process.execPath, ...args()], { signal });
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** The first `count` clicks after the workspace's own, and the time of its last checkpoint but one. */
export async function clicksAfter(dir: string, files: readonly string[], count: number) {
  using workspace = await Workspace.open(dir);
  const { checkpoints, clicks: stored } = workspace.manifest;
  using log = await openClicks(files, workspace.settings);
  let clicks: Click[] = [];
  for await (const hour of log.hours()) {
    clicks = [...clicks, ...hour.clicks.filter(({ time }) => time > (stored.watermark.time ?? -Infinity))];
    if (clicks.length >= count) return { clicks, rebuildFrom: checkpoints.at(-2)?.cursor.until ?? 0 };
  }
  throw new Error(
    `The run needs ${Math.ceil(count)} clicks after the workspace's, and the files have ${clicks.length}.`,
  );
}

type Done = (kind: 'clicks' | 'recommendations', status: number, latency: number) => void;

/**
 * Posts the clicks one at a time, and requests lists for recent sessions: half by id, and half as a list of articles.
 */
function requestGenerator(clicks: readonly Click[], random: Random): (done: Done) => Request {
  const sessions = new Map<string, string[]>();
  const active: object[][] = [];
  let [posted, acknowledged] = [0, 0];
  return (done) => {
    if (posted > 0 && random.uniform() >= CLICK_SHARE) {
      const body = JSON.stringify(active[random.below(active.length)]?.[random.below(2)] ?? {});
      return { path: '/v1/recommendations', body, done: (...outcome) => done('recommendations', ...outcome) };
    }
    const { time, articleId, sessionId, userId, context } = clicks[posted++]!;
    const identity = { session_id: sessionId, user_id: userId };
    const session = [...(sessions.get(`${userId} ${sessionId}`) ?? []), articleId].slice(-20);
    sessions.set(`${userId} ${sessionId}`, session);
    return {
      path: '/v1/clicks',
      body: JSON.stringify([{ timestamp: time, article_id: articleId, ...identity, ...context }]),
      done(...outcome) {
        active[acknowledged++ % ACTIVE_CLICKS] = [identity, { session, user_id: userId, context }];
        done('clicks', ...outcome);
      },
    };
  };
}

async function measure(
  { url, usage }: Awaited<ReturnType<typeof startServer>>,
  seconds: number,
  load: (done: Done) => Promise<void>,
): Promise<Omit<ServerResult, 'rules'>> {
  const latencies = { clicks: [] as number[], recommendations: [] as number[] };
  const parts = Array.from({ length: PARTS }, (): number[] => []);
  const errors: Record<number, number> = {};
  let requests = 0;
  const before = await usage();
  const samples: Promise<Usage>[] = [];
  const timer = setInterval(() => samples.length < PARTS - 1 && samples.push(usage()), (seconds * SECOND) / PARTS);
  await load((kind, status, latency) => {
    requests++;
    if (status !== 200) {
      errors[status] = (errors[status] ?? 0) + 1;
      return;
    }
    latencies[kind].push(latency);
    parts[samples.length]!.push(latency);
  }).finally(() => clearInterval(timer));

  const usages = [...(await Promise.all(samples)), await usage()];
  const metric = await scrape(url);
  const all = parts.flat();
  return {
    requests,
    errors,
    all: percentilesOf(all),
    recommendations: percentilesOf(latencies.recommendations),
    clicks: percentilesOf(latencies.clicks),
    cpuMicrosecondsPerRequest: Math.round((usages.at(-1)!.cpuMicroseconds - before.cpuMicroseconds) / requests),
    longestPauseMilliseconds: Math.max(...usages.map((one) => one.longestPauseMilliseconds)),
    meanBatch: metric('nextread_batch_size_sum') / metric('nextread_batch_size_count'),
    swaps: metric('nextread_swaps_total'),
    overTime: usages.map(({ memory }, part) => ({
      second: ((part + 1) * seconds) / PARTS,
      p90: percentilesOf(parts[part]!).p90,
      residentMegabytes: Math.round(memory.rss / 2 ** 20),
      heapMegabytes: Math.round(memory.heapUsed / 2 ** 20),
    })),
  };
}

async function scrape(url: string): Promise<(name: string) => number> {
  const text = await (await fetch(`${url}/metrics`)).text();
  return (name) => Number(new RegExp(`^${name} (.*)`, 'm').exec(text)?.[1]);
}

function percentilesOf(latencies: readonly number[]): Percentiles {
  const sorted = Float64Array.from(latencies).sort();
  const at = (share: number) => Number(sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(2));
  return { p50: at(0.5), p90: at(0.9), p99: at(0.99), max: at(1) };
}
