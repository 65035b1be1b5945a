import type { Command } from 'commander';
import { addCommand } from '../options.ts';

export function addSetupCommand(program: Command): void {
  addCommand(program, 'setup', 'set up native TensorFlow now, rather than at its first use').action(async () => {
    const { TENSORFLOW_VERSION } = await import('@nextread/shared/tensor');
    process.stdout.write(`TensorFlow ${TENSORFLOW_VERSION} is ready.\n`);
  });
}
