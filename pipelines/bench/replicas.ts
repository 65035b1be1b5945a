/**
 * The CPU time of two replicas and their Redis. One receives and archives clicks. The other follows the stream, and
 * then answers requests.
 */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { type Click, Random } from '@nextread/shared';
import { Redis } from 'ioredis';
import { generateLoad } from './load.ts';
import { clicksAfter, type ServerBench, startServer } from './server.ts';

/** The clicks in a batched post, and the factor by which batching raises the click rate. */
const BATCH = 50;
const BATCHED_RATE_FACTOR = 5;
/** Requests are for the sessions of this many latest clicks. */
const ACTIVE_CLICKS = 500;
const WARMUP_SECONDS = 3;

const rowOf = ({ time, articleId, sessionId, userId, context }: Click) => ({
  timestamp: time,
  article_id: articleId,
  session_id: sessionId,
  user_id: userId,
  ...context,
});

/** Each figure is microseconds of CPU time, user and system, for one click or one request. */
export async function benchmarkReplicas(bench: ServerBench & { readonly redis: string }) {
  const { cli, rate, seconds } = bench;
  const dir = join(bench.folder, 'served');
  cpSync(bench.workspace, dir, { recursive: true });
  const needed = 1.3 * (1 + BATCHED_RATE_FACTOR) * rate * (seconds + WARMUP_SECONDS);
  const { clicks } = await clicksAfter(dir, bench.clicks, needed);

  await using poster = await startServer(cli, dir, '--redis', bench.redis, '--set', 'server.archiveSeconds=3');
  await using follower = await startServer(cli, dir, '--redis', bench.redis, '--set', 'server.archiveSeconds=3600');
  const redis = new Redis(bench.redis);
  using _connection = { [Symbol.dispose]: () => redis.disconnect() };
  const random = new Random(1, 'load');

  async function cpuSeconds() {
    const [one, two, info] = await Promise.all([poster.usage(), follower.usage(), redis.info('cpu')]);
    const ofRedis = [...info.matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm)].reduce((sum, [, s]) => sum + Number(s), 0);
    return { poster: one.cpuMicroseconds / 1e6, follower: two.cpuMicroseconds / 1e6, redis: ofRedis };
  }

  async function measure(server: typeof poster, path: string, requestRate: number, size: number, bodyOf: () => object) {
    let [items, errors] = [0, 0];
    function done(status: number): void {
      if (status === 200) items += size;
      else errors++;
    }
    const load = (seconds: number) =>
      generateLoad({ ...server, rate: requestRate / size, seconds, random }, () => ({
        path,
        body: JSON.stringify(bodyOf()),
        done,
      }));
    await load(WARMUP_SECONDS);
    const before = await cpuSeconds();
    [items, errors] = [0, 0];
    await load(seconds);
    const after = await cpuSeconds();
    const each = (name: keyof typeof after) => (1e6 * (after[name] - before[name])) / items;
    return { items, errors, poster: each('poster'), follower: each('follower'), redis: each('redis') };
  }

  let posted = 0;
  function nextClicks(size: number): object {
    posted += size;
    return clicks.slice(posted - size, posted).map(rowOf);
  }
  function recommendationRequest(): object {
    const { sessionId, userId } = clicks[posted - 1 - random.below(Math.min(posted, ACTIVE_CLICKS))]!;
    return { session_id: sessionId, user_id: userId };
  }
  return {
    singleClicks: await measure(poster, '/v1/clicks', rate, 1, () => nextClicks(1)),
    batchedClicks: await measure(poster, '/v1/clicks', BATCHED_RATE_FACTOR * rate, BATCH, () => nextClicks(BATCH)),
    requests: await measure(follower, '/v1/recommendations', rate, 1, recommendationRequest),
  };
}
