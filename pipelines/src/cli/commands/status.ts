import type { Status } from '@nextread/serving/status';
import { count } from '@nextread/web/format';
import type { Command } from 'commander';
import { printResult, warn } from '../terminal.ts';
import { addWorkspaceCommand, jobOptions, type WorkspaceOptions } from '../workspace-options.ts';

export function addStatusCommand(program: Command): void {
  addWorkspaceCommand(program, 'status', 'show what a workspace holds, and how fresh it is')
    .option('--check', 'exit 1 if the data or the model is stale')
    .action(async (options: WorkspaceOptions & { check?: boolean }) => {
      const result = await (await import('@nextread/serving/status')).status(jobOptions(options));
      printResult(options, result, describeStatus(result));
      if (!options.check) return;
      for (const problem of result.problems) warn(problem);
      if (result.problems.length > 0) process.exitCode = 1;
    });
}

function describeStatus(status: Status): string[] {
  const { serving, switch: pending } = status;
  const on = (space: string | null) => (space ? ` in ${space}` : '');
  const pin = serving?.pinned ? ', pinned by a rollback' : '';
  const rows = {
    Clicks: `${count(status.clicks)}, of which ${count(status.lateClicks)} came late`,
    Articles: count(status.articles),
    Embedded: count(status.embedded) + on(status.space),
    'Traffic until': status.dataUntil ?? 'none yet',
    'Trained until': status.trainedUntil ?? 'not yet',
    Serving: serving
      ? `${serving.ranker}${on(serving.space)}, as of ${serving.trainedUntil}${pin}`
      : 'trending and newest articles',
    ...(pending && { Switching: `to ${pending.space}, since ${pending.since}` }),
    Health: status.problems.length > 0 ? 'needs attention' : 'fresh',
  };
  const table = Object.entries(rows).map(([name, value]) => `${name.padEnd(15)}${value}`);
  return [...table, ...[...status.problems, ...status.notices].map((sentence) => `- ${sentence}`)];
}
