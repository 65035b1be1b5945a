import { join } from 'node:path';
import type { Article } from '@nextread/shared';
import type { Command } from 'commander';
import { addCommand, givenSettings, parseWholeNumber, type SettingOptions } from '../options.ts';
import { showProgress } from '../progress.ts';
import { printResult, stopSignal } from '../terminal.ts';

export function addDemoCommand(program: Command): void {
  addCommand(program, 'demo', 'run the whole pipeline on a simulated newsroom')
    .option('--out <dir>', 'the folder for the data and the report', join('data', 'demo'))
    .action(async (options: SettingOptions & { out: string }) => {
      const { runDemo } = await import('../../evaluate/demo.ts');
      const { formatResults } = await import('../../report/index.ts');
      const { summary, read, next } = await runDemo(options.out, givenSettings(options), showProgress());
      const headline = ({ title, category }: Article) => `${title} (${category})`;
      const lines = [
        formatResults(summary),
        '',
        `After reading: ${headline(read)}`,
        ...next.map((article, index) => `  ${index + 1}. ${headline(article)}`),
        '',
        `Report: ${join(options.out, 'report.html')}`,
      ];
      process.stdout.write(`${lines.join('\n')}\n`);
    });

  addCommand(program, 'demo-site', 'run a simulated news site with the box on its pages, until it is stopped')
    .option('--port <n>', "the site's port (default: any free one)", parseWholeNumber)
    .action(async (options: SettingOptions & { port?: number }) => {
      const { runDemoSite } = await import('../../demo-site/run.ts');
      await runDemoSite({
        port: options.port ?? 0,
        settings: givenSettings(options),
        stopped: stopSignal(),
        onReady: ({ site, server, keyFile }) =>
          printResult({}, {}, [
            `The site:   ${site}`,
            `The server: ${server}, with its write key in ${keyFile}`,
            'Ctrl+C stops both, and deletes their data.',
          ]),
      });
    });
}
