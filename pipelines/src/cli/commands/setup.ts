import type { Command } from 'commander';
import { addCommand } from '../options.ts';

export function addSetupCommand(program: Command): void {
  addCommand(program, 'setup', 'set up native TensorFlow now, rather than at its first use')
    .option('--no-retry', 'do not try again a set-up that has failed')
    .action(async ({ retry }: { retry: boolean }) => {
      const { forgetFailure, loadBackend } = await import('@nextread/shared/backend');
      if (retry) forgetFailure();
      const { name, library } = loadBackend();
      process.stdout.write(`The ${name} backend is ready, with ${library}.\n`);
    });
}
