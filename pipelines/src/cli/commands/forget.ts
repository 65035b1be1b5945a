import type { Command } from 'commander';
import { counted } from '../../report/format.ts';
import { printResult } from '../terminal.ts';
import { addWorkspaceCommand, jobOptions, type WorkspaceOptions } from '../workspace-options.ts';

export function addForgetCommand(program: Command): void {
  addWorkspaceCommand(program, 'forget', 'remove a reader from the stored clicks and every checkpoint, for good')
    .requiredOption('--user <id>', 'the reader')
    .action(async (options: WorkspaceOptions & { user: string }) => {
      const { forgetReader } = await import('../../jobs/forget.ts');
      const result = await forgetReader({ ...jobOptions(options), userId: options.user });
      printResult(options, result, [
        `Removed ${counted(result.clicks, 'click')}. Later ingests leave this reader out.`,
      ]);
    });
}
