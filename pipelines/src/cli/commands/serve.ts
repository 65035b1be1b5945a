import { join } from 'node:path';
import type { Command } from 'commander';
import { parseWholeNumber } from '../options.ts';
import { printResult, stopSignal } from '../terminal.ts';
import { addWorkspaceCommand, jobOptions, type WorkspaceOptions } from '../workspace-options.ts';

interface Options extends WorkspaceOptions {
  readonly port?: number;
  readonly host?: string;
  readonly redis?: string;
  readonly jobs?: boolean;
  readonly feed?: string[];
}

export function addServeCommand(program: Command): void {
  addWorkspaceCommand(program, 'serve', 'answer over HTTP, and take in clicks and articles as they come')
    .option('--port <n>', 'the port, or 0 for any free one (default: 8080)', parseWholeNumber)
    .option('--host <host>', 'the address to listen on (default: 127.0.0.1)')
    .option('--redis <url>', 'be one of several replicas, which share their clicks through this Redis')
    .option('--jobs', 'also train ACR, embed and run the hourly job, each when it has work')
    .option('--feed <url>', 'poll this feed of articles (repeatable)', (url, urls: string[] = []) => [...urls, url])
    .action(async (options: Options) => {
      // A batch of requests is too small to gain from being split over threads.
      process.env.TF_NUM_INTRAOP_THREADS ??= '1';
      const { serve } = await import('@nextread/serving/http');
      const { dir, port, host, redis, jobs = false, feed: feeds = [] } = options;
      const given = jobOptions(options, { server: { port, host } });
      const scheduler = jobs || feeds.length > 0 ? await import('../../scheduler/scheduler.ts') : undefined;
      await scheduler?.prepareWorkspace(dir, { ...given.settings, server: undefined, redis: undefined });
      const keys = { write: process.env.NEXTREAD_API_KEY, read: process.env.NEXTREAD_READ_KEY };
      const server = await serve({ ...given, keys, redis });
      const stopped = stopSignal();
      const cli = join(import.meta.dirname, 'cli.js');
      const stopJobs = await scheduler?.startScheduler({ cli, dir, feeds, jobs, log: logJob });
      printResult(options, { url: server.url }, [`Listening on ${server.url}`]);
      await stopped;
      await Promise.all([server.close(), stopJobs?.()]);
    });
}

/** A line like those of the server's own log, where level 30 is information and 50 an error. */
function logJob(entry: { readonly error?: string }): void {
  const outcome = entry.error === undefined ? { level: 30, msg: 'job done' } : { level: 50, msg: 'job failed' };
  process.stderr.write(`${JSON.stringify({ ...outcome, time: Date.now(), ...entry })}\n`);
}
