import type { Command } from 'commander';
import { addCommand } from '../options.ts';

export function addSetupCommand(program: Command): void {
  addCommand(program, 'setup', 'set up native TensorFlow now, rather than at its first use').action(async () => {
    const { tf } = await import('@nextread/shared/tensor');
    process.stdout.write(`tfjs-node ${tf.version['tfjs-node']} is ready.\n`);
  });
}
