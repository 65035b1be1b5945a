import type { Command } from 'commander';
import { counted } from '../../report/format.ts';
import { printResult } from '../terminal.ts';
import { addWorkspaceCommand, jobOptions, type WorkspaceOptions } from '../workspace-options.ts';

export function addVerifyCommand(program: Command): void {
  addWorkspaceCommand(program, 'verify', 'read every stored file, and exit 1 at one that is damaged').action(
    async (options: WorkspaceOptions) => {
      const { Workspace } = await import('@nextread/shared/workspace');
      using workspace = await Workspace.open(options.dir, { once: jobOptions(options).settings });
      const files = await workspace.verify();
      printResult(options, { files }, [`Checked ${counted(files, 'file')}. None is damaged.`]);
    },
  );
}
