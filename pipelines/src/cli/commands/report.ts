import { join } from 'node:path';
import type { Command } from 'commander';
import { printResult } from '../terminal.ts';
import { addWorkspaceCommand, jobOptions, type WorkspaceOptions } from '../workspace-options.ts';

export function addReportCommand(program: Command): void {
  addWorkspaceCommand(program, 'report', "write a report from the hourly job's scores")
    .requiredOption('--out <dir>', 'the folder for report.html, summary.json and hourly.csv')
    .action(async (options: WorkspaceOptions & { out: string }) => {
      const [{ report }, { formatExperiment, formatResults }] = await Promise.all([
        import('../../jobs/report.ts'),
        import('../../report/index.ts'),
      ]);
      const summary = await report({ ...jobOptions(options), out: options.out });
      printResult(options, summary, [...formatResults(summary).split('\n'), ...formatExperiment(summary)]);
      process.stderr.write(`Report: ${join(options.out, 'report.html')}\n`);
    });
}
