import type { Status } from '@nextread/serving/status';
import type { BackendStatus } from '@nextread/shared/backend';
import { count } from '@nextread/web/format';
import type { Command } from 'commander';
import { printResult, warn } from '../terminal.ts';
import { addWorkspaceCommand, jobOptions, type WorkspaceOptions } from '../workspace-options.ts';

export function addStatusCommand(program: Command): void {
  addWorkspaceCommand(program, 'status', 'show what a workspace holds, and how fresh it is')
    .option('--check', 'exit 1 if the data or the model is stale')
    .action(async (options: WorkspaceOptions & { check?: boolean }) => {
      const result = await (await import('@nextread/serving/status')).status(jobOptions(options));
      const backend = (await import('@nextread/shared/backend')).backendStatus();
      printResult(options, { ...result, backend }, describeStatus(result, backend));
      if (!options.check) return;
      for (const problem of result.problems) warn(problem);
      if (result.problems.length > 0) process.exitCode = 1;
    });
}

function describeStatus(status: Status, backend: BackendStatus): string[] {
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
    Backend: backend.name ?? 'not set up yet',
    Health: status.problems.length > 0 ? 'needs attention' : 'fresh',
  };
  const table = Object.entries(rows).map(([name, value]) => `${name.padEnd(15)}${value}`);
  const remarks = [...status.problems, ...status.notices, ...(backend.problem ? [backend.problem] : [])];
  return [...table, ...remarks.map((sentence) => `- ${sentence}`)];
}
