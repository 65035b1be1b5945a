import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { HOUR, mergeSettings, NextreadError, resolveSettings } from '@nextread/shared';
import { ingest } from '../jobs/ingest.ts';
import { simulateNewsroom, writeNewsroom } from '../simulator/index.ts';
import { simulateReaders } from './readers.ts';
import { startSite } from './site.ts';

/** The site begins with this many hours of clicks, so that the model has something to train on at once. */
const PAST_HOURS = 6;
const NEWSROOM = { hours: PAST_HOURS + 48, clicksPerHour: 1500, articlesPerHour: 10, archive: 300 };

export interface DemoSiteOptions {
  readonly port: number;
  readonly settings: object;
  /** It runs until this resolves. */
  readonly stopped: Promise<unknown>;
  onReady(addresses: { site: string; server: string; keyFile: string }): void;
}

/** Runs a simulated site, its readers, and `nextread serve --jobs` on the site's feed, all in a temporary folder. */
export async function runDemoSite({ port, settings, stopped, onReady }: DemoSiteOptions): Promise<void> {
  const now = Date.now();
  const newsroom = simulateNewsroom({
    ...NEWSROOM,
    seed: resolveSettings(settings).seed,
    start: now - PAST_HOURS * HOUR,
  });
  const hours = [...newsroom.hours()];
  await using site = await startSite([...newsroom.articles()], port);

  const folder = mkdtempSync(join(tmpdir(), 'nextread-demo-'));
  using _folder = { [Symbol.dispose]: () => rmSync(folder, { recursive: true, force: true }) };
  const dir = join(folder, 'workspace');
  const past = hours.map(({ start, clicks }) => ({ start, clicks: clicks.filter(({ time }) => time < now) }));
  const files = await writeNewsroom({ articles: () => [], hours: () => past }, folder);
  // The server would read the feed by itself, but the first page opened should find its box full.
  const feed = `${site.url}/feed.json`;
  await ingest('articles', { dir, files: [feed] });
  await ingest('clicks', { dir, files: [files.clicks] });

  const config = join(folder, 'settings.json');
  const server = { origins: [site.url], trustedProxies: ['loopback'], logLevel: 'warn' };
  writeFileSync(
    config,
    JSON.stringify(mergeSettings({ server, jobs: { feedSeconds: 15, checkSeconds: 5 } }, settings)),
  );
  await using child = startServer(['--dir', dir, '--config', config, '--jobs', '--feed', feed]);

  const stop = new AbortController();
  async function simulate(): Promise<void> {
    site.serverUrl = await child.url;
    onReady({ site: site.url, server: site.serverUrl, keyFile: join(dir, 'keys', 'write.key') });
    const begun = Date.now();
    const clicks = hours.flatMap((hour) => hour.clicks).filter(({ time }) => time >= begun);
    await simulateReaders(clicks, site, stop.signal);
    await stopped;
  }
  await Promise.race([stopped, simulate(), child.failed]).finally(() => stop.abort());
}

/** Starts this program's `serve` command as a child process. */
function startServer(args: readonly string[]) {
  const child = spawn(process.execPath, [process.argv[1]!, 'serve', '--port', '0', ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, NEXTREAD_API_KEY: '' },
  });
  const exited = once(child, 'close');
  return {
    url: once(createInterface(child.stdout), 'line').then(([line]) => line.replace('Listening on ', '') as string),
    /** It rejects if the server ends with an error, and resolves if it was told to stop. */
    failed: exited.then(([status]) => {
      if (status !== 0 && !child.killed) throw new NextreadError("The demo's server has stopped.");
    }),
    async [Symbol.asyncDispose]() {
      child.kill();
      await exited;
    },
  };
}
