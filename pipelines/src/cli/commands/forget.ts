import { counted } from '@nextread/web/format';
import type { Command } from 'commander';
import { printResult, warn } from '../terminal.ts';
import { addWorkspaceCommand, jobOptions, type WorkspaceOptions } from '../workspace-options.ts';

export function addForgetCommand(program: Command): void {
  addWorkspaceCommand(program, 'forget', 'remove a reader from the stored clicks and every checkpoint, for good')
    .requiredOption('--user <id>', 'the reader')
    .option('--redis <url>', 'the Redis of the event log, if it is not the one that the replicas last used')
    .action(async (options: WorkspaceOptions & { user: string; redis?: string }) => {
      const { forgetReader } = await import('@nextread/serving/readers');
      const result = await forgetReader({ ...jobOptions(options), userId: options.user, redis: options.redis });
      printResult(options, result, [
        `Removed ${counted(result.clicks, 'click')}. Later ingests leave this reader out.`,
        'It cannot reach backups, your own exports, files of skipped rows, or the disks of Redis replicas.',
      ]);
      for (const message of result.unreached ?? []) warn(message);
      if (result.unreached) process.exitCode = 1;
    });
}
