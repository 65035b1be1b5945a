import { resolveSettings } from '@nextread/shared';
import type { Command } from 'commander';
import { addInputOptions, type InputOptions, inputSettings } from '../input-options.ts';
import { addCommand, givenSettings, type SettingOptions } from '../options.ts';
import { printResult } from '../terminal.ts';

export function addInspectCommand(program: Command): void {
  addInputOptions(
    addCommand(program, 'inspect <files...>', 'show how files of clicks, articles or embeddings are read'),
  )
    .option('--json', 'print the result as JSON')
    .action(async (files: string[], options: SettingOptions & InputOptions & { json?: boolean }) => {
      const settings = resolveSettings(givenSettings(options, inputSettings(options)));
      const [{ inspect }, { describeInspection }] = await Promise.all([
        import('@nextread/store/files'),
        import('../inspection.ts'),
      ]);
      const result = await inspect(files, settings);
      printResult(options, result, describeInspection(result));
    });
}
