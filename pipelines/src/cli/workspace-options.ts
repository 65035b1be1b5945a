/** What the commands that work on a workspace have in common. */

import type { JobOptions } from '@nextread/serving/models';
import type { Command } from 'commander';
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
