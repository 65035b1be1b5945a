import { counted } from '@nextread/web/format';
import type { Command } from 'commander';
import { printResult, warn } from '../terminal.ts';
import { addWorkspaceCommand, jobOptions, type WorkspaceOptions } from '../workspace-options.ts';

export function addVerifyCommand(program: Command): void {
  addWorkspaceCommand(program, 'verify', 'read every stored file and the event log, and exit 1 if any is damaged')
    .option('--redis <url>', 'read the event log in this Redis too')
    .action(async (options: WorkspaceOptions & { redis?: string }) => {
      const { verifyWorkspace } = await import('../../jobs/verify.ts');
      const { files, problems } = await verifyWorkspace({ ...jobOptions(options), redis: options.redis });
      for (const problem of problems) warn(problem);
      if (problems.length === 0)
        return printResult(options, { files }, [`Checked ${counted(files, 'file')}. None is damaged.`]);
      process.exitCode = 1;
      if (options.json) printResult(options, { problems }, []);
    });
}
