/** The workspace's jobs, timed as whole processes. Each function works in `folder`, which it leaves for the caller to delete. */
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { HOUR, resolveSettings, startOfHour } from '@nextread/shared';
import { Database, findFiles, literal, openClicks } from '@nextread/store/files';
import { type NewsroomOptions, simulateNewsroom, writeNewsroom } from '../src/simulator/index.ts';
import { type Bench, type Cost, runCli } from './process.ts';
import { startServer } from './server.ts';

/** G1's folder of hourly files, and its article metadata. */
export interface G1 {
  readonly clicks: string;
  readonly articles: string;
}

/** Each timed job runs this often, on a copy of its workspace, and the fastest counts. */
const ROUNDS = 3;
const SIMILAR_CALLS = 30;
const START = Date.UTC(2025, 2, 3);

const until = (time: number): string[] => ['--until', new Date(time).toISOString()];
/** Skips scoring while training up to the timed hour. The checkpoint is the same either way. */
const UNSCORED = ['--set', 'replay.warmupHours=1000000'];
const SCORED = ['--set', 'replay.warmupHours=null'];

function workspaceIn({ cli, folder }: Bench, name: string, rounds = ROUNDS) {
  const dir = join(folder, name);
  const run = (...args: string[]) => runCli(cli, [...args, '--dir', dir]);
  const time = (...args: string[]): Cost => {
    const costs = Array.from({ length: rounds }, () => {
      const copy = `${dir}-copy`;
      cpSync(dir, copy, { recursive: true });
      const { stdout: _, ...cost } = runCli(cli, [...args, '--dir', copy]);
      rmSync(copy, { recursive: true });
      return cost;
    });
    return costs.reduce((best, cost) => (cost.seconds < best.seconds ? cost : best));
  };
  /** The cost of the one hour that begins at `start`. */
  const timeHour = (start: number): Cost => {
    run('nar', 'train', ...until(start), ...UNSCORED);
    return time('nar', 'train', ...until(start + HOUR), ...SCORED);
  };
  return { run, time, timeHour };
}

/** The hourly job on G1's busiest hour, on hour 280, and on the hour from 28 to 52 that is nearest to that one in size. */
export async function benchmarkHourlyJob(bench: Bench, g1: G1) {
  using log = await openClicks([g1.clicks], resolveSettings());
  const hours: { hour: number; start: number; clicks: number }[] = [];
  for await (const { start, clicks } of log.hours())
    hours.push({ hour: (start - startOfHour(log.first)) / HOUR, start, clicks: clicks.length });
  const late = hours.find(({ hour }) => hour === 280)!;
  const gap = ({ clicks }: typeof late) => Math.abs(clicks - late.clicks);
  const early = hours.filter(({ hour }) => Math.abs(hour - 40) <= 12).sort((a, b) => gap(a) - gap(b))[0]!;
  const busiest = hours.toSorted((a, b) => b.clicks - a.clicks)[0]!;

  const { run, timeHour } = workspaceIn(bench, 'hourly');
  run('ingest', 'articles', g1.articles);
  run('ingest', 'clicks', g1.clicks);
  const costs = new Map(hours.filter((h) => [early, busiest, late].includes(h)).map((h) => [h, timeHour(h.start)]));
  const resultOf = (h: typeof late) => ({ hour: h.hour, clicks: h.clicks, ...costs.get(h)! });
  return { busiest: resultOf(busiest), early: resultOf(early), late: resultOf(late) };
}

/** The share of clicks that come late when G1's first files are ingested one at a time, with `nar train` after each. */
export function benchmarkLateness(bench: Bench, g1: G1, files = 72) {
  const { run } = workspaceIn(bench, 'lateness');
  // When an hour closes does not depend on the rankers, so the cheapest will do.
  const cheap = ['--set', 'workspace.ranker=popular', '--set', 'replay.rankers=["popular"]', ...UNSCORED];
  for (const file of findFiles([g1.clicks]).slice(0, files)) {
    run('ingest', 'clicks', file, ...cheap);
    run('nar', 'train');
  }
  const { clicks, lateClicks, trainedUntil } = JSON.parse(run('status', '--json').stdout);
  return { clicks, lateClicks, share: lateClicks / clicks, trainedUntil };
}

const simulate = ({ folder }: Bench, name: string, options: NewsroomOptions) =>
  writeNewsroom(simulateNewsroom({ start: START, ...options }), join(folder, name));

/** The hourly job on a simulated hour of about `clicksPerHour` clicks, which follows a smaller one. */
export async function benchmarkBusyHour(bench: Bench, clicksPerHour: number) {
  const options = { hours: 2, clicksPerHour, readers: clicksPerHour, articlesPerHour: 40, archive: 2000, bodyWords: 0 };
  // The simulator's traffic is at its daily mean in the hour from 07:00.
  const start = START + 6 * HOUR;
  const files = await simulate(bench, 'busy-site', { ...options, start });
  const { run, timeHour } = workspaceIn(bench, 'busy-hour', 1);
  run('ingest', 'articles', files.articles);
  run('ingest', 'clicks', files.clicks);
  const cost = timeHour(start + HOUR);
  return { clicksInBothHours: JSON.parse(run('status', '--json').stdout).clicks as number, ...cost };
}

/** Writes `count` articles with the texts of those in `source`, new ids and a date long past. */
async function copyArticles(source: string, target: string, count: number, columns: string): Promise<string> {
  using database = await Database.open({ memoryMegabytes: 512 });
  await database.run(
    `CREATE TABLE texts AS SELECT *, row_number() OVER () - 1 AS text_index FROM read_json(${literal(source)})`,
  );
  await database.run(`COPY (
    SELECT md5(${literal(target)} || range) AS article_id, ${columns}, category, '2020-01-01' AS published_at
    FROM range(${count}) JOIN texts ON text_index = range % ${await database.count('texts')}) TO ${literal(target)}`);
  return target;
}

/** `acr embed` on articles of 300 words, with its reading, tokenising and writing. */
export async function benchmarkEmbedding(bench: Bench, articles = 50_000) {
  const files = await simulate(bench, 'long-texts', { hours: 0, archive: articles, bodyWords: 300 });
  const { run, time } = workspaceIn(bench, 'embedding');
  run('ingest', 'articles', files.articles);
  run('acr', 'train', '--set', 'acr.epochs=1', '--set', 'acr.maxArticles=2000');
  const cost = time('acr', 'embed');
  return { ...cost, articlesPerSecond: articles / cost.seconds };
}

/** A server's first `similar`, which builds its index, and the median of the next ones. `articles` is JSON Lines. */
async function benchmarkSimilar({ cli }: Bench, dir: string, articles: string) {
  await using server = await startServer(cli, dir);
  const times: number[] = [];
  for (const line of readFileSync(articles, 'utf8').split('\n', 1 + SIMILAR_CALLS)) {
    const started = performance.now();
    const url = `${server.url}/v1/articles/${JSON.parse(line).article_id}/similar`;
    const response = await fetch(url, { headers: { authorization: `Bearer ${server.key}` } });
    const body = await response.text();
    if (!response.ok) throw new Error(`similar answered ${response.status}: ${body}`);
    times.push(performance.now() - started);
  }
  const firstMilliseconds = times.shift()!;
  return { firstMilliseconds, milliseconds: times.sort((a, b) => a - b)[SIMILAR_CALLS / 2]! };
}

/** Embedding 100 new articles, the hourly job and `similar`, on a site that gains a large archive. */
export async function benchmarkArchive(bench: Bench, archived = 1_000_000) {
  const files = await simulate(bench, 'site', { hours: 14, clicksPerHour: 5000, archive: 2000, bodyWords: 300 });
  const copies = (name: string, count: number, columns: string) =>
    copyArticles(files.articles, join(bench.folder, `${name}.parquet`), count, columns);
  const { run, time, timeHour } = workspaceIn(bench, 'archive');
  run('ingest', 'articles', files.articles);
  run('ingest', 'clicks', files.clicks);
  run('acr', 'train', '--set', 'acr.epochs=1');
  run('acr', 'embed');
  run('nar', 'train', ...until(START + 11 * HOUR), ...UNSCORED);
  const small = `${join(bench.folder, 'archive')}-small`;
  cpSync(join(bench.folder, 'archive'), small, { recursive: true });
  const usualHour = workspaceIn(bench, 'archive-small').timeHour(START + 12 * HOUR);

  // The archive has titles only, which keeps the set-up short. Its vectors are full size.
  run('ingest', 'articles', await copies('archived', archived, 'title'));
  const { stdout: _, ...embedArchive } = run('acr', 'embed');
  const hourWithArchive = timeHour(START + 12 * HOUR);
  const similar = await benchmarkSimilar(bench, join(bench.folder, 'archive'), files.articles);
  run('ingest', 'articles', await copies('new', 100, 'title, body'));
  return { embedArchive, embedNew: time('acr', 'embed'), usualHour, hourWithArchive, similar };
}

/** Ingesting one CSV file of about `clicks` simulated clicks into a new workspace. */
export async function benchmarkIngest(bench: Bench, clicks: number) {
  const clicksPerHour = 125_000;
  const options = { hours: Math.ceil(clicks / clicksPerHour), clicksPerHour, readers: 1_000_000, bodyWords: 0 };
  const files = await simulate(bench, `log-${clicks}`, options);
  const { stdout, ...cost } = workspaceIn(bench, `ingest-${clicks}`).run('ingest', 'clicks', files.clicks, '--json');
  return { clicks: JSON.parse(stdout).kept as number, ...cost };
}
