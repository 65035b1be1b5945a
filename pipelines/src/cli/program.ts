import { VERSION } from '@nextread/shared';
import { withoutPassword } from '@nextread/store/redis';
import { Command } from 'commander';
import { addAcrCommands } from './commands/acr.ts';
import { addBackupCommand } from './commands/backup.ts';
import { addDemoCommand } from './commands/demo.ts';
import { addEvaluateCommand } from './commands/evaluate.ts';
import { addExportCommand } from './commands/export.ts';
import { addForgetCommand } from './commands/forget.ts';
import { addIngestCommand } from './commands/ingest.ts';
import { addInspectCommand } from './commands/inspect.ts';
import { addNarCommands } from './commands/nar.ts';
import { addRecommendCommands } from './commands/recommend.ts';
import { addReportCommand } from './commands/report.ts';
import { addServeCommand } from './commands/serve.ts';
import { addSettingsCommand } from './commands/settings.ts';
import { addSetupCommand } from './commands/setup.ts';
import { addStatusCommand } from './commands/status.ts';
import { addVerifyCommand } from './commands/verify.ts';
import { addWhyCommand } from './commands/why.ts';
import { addWorkerCommand } from './commands/worker.ts';

/** A command's file only declares it. Its action imports the code that does the work, so start-up stays short. */
export function createProgram(): Command {
  const program = new Command('nextread')
    .description('Tells a news site which article each reader will read next.')
    .version(VERSION)
    .showHelpAfterError('Add --help to see the usage.')
    .configureOutput({ outputError: (message, write) => write(withoutPassword(message)) })
    .exitOverride();
  addDemoCommand(program);
  addEvaluateCommand(program);
  addInspectCommand(program);
  addIngestCommand(program);
  addAcrCommands(program);
  addNarCommands(program);
  addRecommendCommands(program);
  addWhyCommand(program);
  addServeCommand(program);
  addWorkerCommand(program);
  addStatusCommand(program);
  addVerifyCommand(program);
  addBackupCommand(program);
  addReportCommand(program);
  addExportCommand(program);
  addForgetCommand(program);
  addSettingsCommand(program);
  addSetupCommand(program);
  return program;
}
