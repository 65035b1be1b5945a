/** What the commands that work on a workspace have in common. */
import type { Command } from 'commander';
import type { JobOptions } from '../jobs/options.ts';
import { addCommand, givenSettings, type SettingOptions } from './options.ts';
import { showProgress } from './progress.ts';

export interface WorkspaceOptions extends SettingOptions {
  readonly dir: string;
  readonly json?: boolean;
}

export const addWorkspaceCommand = (parent: Command, usage: string, description: string): Command =>
  addCommand(parent, usage, description)
    .requiredOption('--dir <dir>', 'the workspace')
    .option('--json', 'print the result as JSON');

export const jobOptions = (options: WorkspaceOptions, flags?: object): JobOptions => ({
  dir: options.dir,
  settings: givenSettings(options, flags),
  progress: showProgress(),
});

/** Prints `result` as JSON, or else `lines`. Control characters from a file would move the cursor, so they become spaces. */
export function printResult({ json }: WorkspaceOptions, result: object, lines: readonly string[]): void {
  const text = json ? JSON.stringify(result, null, 2) : lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n');
  process.stdout.write(`${text}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`nextread: ${message}\n`);
}
