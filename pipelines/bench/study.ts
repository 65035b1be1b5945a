/** The whole offline study on a real log, as one process. */
import { join } from 'node:path';
import type { G1 } from './jobs.ts';
import type { Bench } from './process.ts';
import { type Cost, runCli } from './process.ts';

const RANKERS = 'dainn,recently-popular,item-knn,co-occurrence,sequential-rules';

/** `dainn` and the four click baselines, scored on `sampled` in every hour. */
export function benchmarkStudy({ cli, folder }: Bench, { clicks, articles }: G1): Cost {
  const files = ['--clicks', clicks, '--articles', articles, '--out', join(folder, 'study')];
  const scoring = ['--rankers', RANKERS, '--protocols', 'sampled', '--warmup-hours', '0'];
  const { stdout: _, ...cost } = runCli(cli, ['evaluate', ...files, ...scoring]);
  return cost;
}
