import { spawnSync } from 'node:child_process';
import { SECOND } from '@nextread/shared';

export interface Bench {
  /** The path of dist/cli.js. */
  readonly cli: string;
  readonly folder: string;
}

export interface Cost {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly peakMegabytes: number;
}

/** Makes the child process write its resource usage to file descriptor 3. */
const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** Runs the built CLI at `cli` as a whole process, which must succeed. */
export function runCli(cli: string, args: readonly string[]): Cost & { readonly stdout: string } {
  const started = performance.now();
  const command = [process.execPath, '--import', REPORT_USAGE, cli, ...args];
  // On Linux a child's peak memory starts at its parent's size, so a small shell is the parent.
  const { status, stdout, stderr, output } = spawnSync('sh', ['-c', '"$@"; exit', 'sh', ...command], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const seconds = (performance.now() - started) / SECOND;
  if (status !== 0) throw new Error(`nextread ${args.join(' ')} failed:\n${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(output[3]!);
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: maxRSS / 1024, stdout };
}
