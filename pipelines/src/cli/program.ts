import { Command } from 'commander';
import { VERSION } from '../version.ts';
import { addDemoCommand } from './commands/demo.ts';
import { addEvaluateCommand } from './commands/evaluate.ts';
import { addInspectCommand } from './commands/inspect.ts';
import { addSettingsCommand } from './commands/settings.ts';
import { addSetupCommand } from './commands/setup.ts';

/** A command's file only declares it. Its action imports the code that does the work, so start-up stays short. */
export function createProgram(): Command {
  const program = new Command('nextread')
    .description('Tells a news site which article each reader will read next.')
    .version(VERSION)
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride();
  addDemoCommand(program);
  addEvaluateCommand(program);
  addInspectCommand(program);
  addSettingsCommand(program);
  addSetupCommand(program);
  return program;
}
