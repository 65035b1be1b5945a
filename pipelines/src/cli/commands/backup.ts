import { counted } from '@nextread/web/format';
import type { Command } from 'commander';
import { printResult } from '../terminal.ts';
import { addWorkspaceCommand, jobOptions, type WorkspaceOptions } from '../workspace-options.ts';

export function addBackupCommand(program: Command): void {
  addWorkspaceCommand(program, 'backup', 'copy a workspace, while anything else runs')
    .requiredOption('--out <dir>', 'a new folder, which can be served or moved back as it is')
    .option('--redis <url>', "the replicas' Redis, whose latest entries are archived first")
    .action(async (options: WorkspaceOptions & { out: string; redis?: string }) => {
      const { backup } = await import('../../jobs/backup.ts');
      const result = await backup({ ...jobOptions(options), out: options.out, redis: options.redis });
      printResult(options, result, [`Copied and checked ${counted(result.files, 'file')} in ${options.out}.`]);
    });
}
