import type { Command } from 'commander';
import { parseWholeNumber } from '../options.ts';
import { printResult, stopSignal } from '../terminal.ts';
import { addWorkspaceCommand, jobOptions, type WorkspaceOptions } from '../workspace-options.ts';

interface Options extends WorkspaceOptions {
  readonly port?: number;
  readonly host?: string;
  readonly redis?: string;
}

export function addServeCommand(program: Command): void {
  addWorkspaceCommand(program, 'serve', 'answer over HTTP, and take in clicks and articles as they come')
    .option('--port <n>', 'the port, or 0 for any free one (default: 8080)', parseWholeNumber)
    .option('--host <host>', 'the address to listen on (default: 127.0.0.1)')
    .option('--redis <url>', 'be one of several replicas, which share their clicks through this Redis')
    .action(async (options: Options) => {
      // A batch of requests is too small to gain from being split over threads.
      process.env.TF_NUM_INTRAOP_THREADS ??= '1';
      const { serve } = await import('@nextread/serving/http');
      const { port, host, redis } = options;
      const keys = { write: process.env.NEXTREAD_API_KEY, read: process.env.NEXTREAD_READ_KEY };
      const server = await serve({ ...jobOptions(options, { server: { port, host } }), keys, redis });
      const stopped = stopSignal();
      printResult(options, { url: server.url }, [`Listening on ${server.url}`]);
      await stopped;
      await server.close();
    });
}
