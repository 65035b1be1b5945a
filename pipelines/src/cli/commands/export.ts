import type { Command } from 'commander';
import { printResult, warn } from '../terminal.ts';
import { addWorkspaceCommand, jobOptions, type WorkspaceOptions } from '../workspace-options.ts';

export function addExportCommand(program: Command): void {
  addWorkspaceCommand(program, 'export', 'print all that is held on a reader, as JSON')
    .requiredOption('--user <id>', 'the reader')
    .option('--redis <url>', 'the Redis of the event log, if it is not the one that the replicas last used')
    .action(async (options: WorkspaceOptions & { user: string; redis?: string }) => {
      const { exportReader } = await import('@nextread/serving/readers');
      const result = await exportReader({ ...jobOptions(options), userId: options.user, redis: options.redis });
      printResult({ json: true }, result, []);
      for (const message of result.unreached ?? []) warn(message);
      if (result.unreached) process.exitCode = 1;
    });
}
