import { join } from 'node:path';
import { mergeSettings, PROTOCOLS } from '@nextread/shared';
import type { ReadSummary } from '@nextread/store/files';
import { withoutPassword } from '@nextread/store/redis';
import type { Command } from 'commander';
import { addInputOptions, type InputOptions, inputSettings } from '../input-options.ts';
import { addCommand, givenSettings, parseList, parseWholeNumber, type SettingOptions } from '../options.ts';
import { showProgress } from '../progress.ts';

interface Options extends SettingOptions, InputOptions {
  readonly clicks: string[];
  readonly articles?: string[];
  readonly embeddings?: string;
  readonly out: string;
  readonly rankers?: string[];
  readonly signals?: string[];
  readonly protocols?: string[];
  readonly warmupHours?: number;
  readonly every?: number;
  readonly liveSample?: number;
  readonly until?: string;
  readonly seed?: number;
  readonly predictions?: string;
  readonly redis?: string;
}

export function addEvaluateCommand(program: Command): void {
  const command = addCommand(program, 'evaluate', 'replay a click log hour by hour, and compare rankers on it')
    .requiredOption('--clicks <file...>', 'click files, folders or quoted globs')
    .option('--articles <file...>', 'article files; ACR is trained on their text')
    .option('--embeddings <file>', 'article vectors from any model, in place of ACR')
    .requiredOption('--out <dir>', 'the folder for report.html, summary.json and hourly.csv')
    .option('--rankers <a,b>', 'names, paths of modules, or "all" (default: dainn and the cheap baselines)', parseList)
    .option('--signals <a,b>', 'paths of modules with further signals for dainn', parseList)
    .option('--protocols <a,b>', `of ${PROTOCOLS.join(', ')} (default: all)`, parseList)
    .option('--warmup-hours <n>', 'train on the first hours without scoring them (default: 1)', parseWholeNumber)
    .option('--every <n>', 'score one hour in this many (default: 1)', parseWholeNumber)
    .option(
      '--live-sample <n>',
      'score one prediction in this many under live and first-click (default: 10)',
      parseWholeNumber,
    )
    .option('--until <time>', 'leave out the clicks from this time on')
    .option('--seed <n>', 'seeds every draw (default: 1)', parseWholeNumber)
    .option('--predictions <file>', 'write each prediction to this JSON Lines file')
    .option('--redis <url>', 'hand the rankers to "nextread worker" through this Redis');

  addInputOptions(command).action(async (options: Options) => {
    const { protocols, warmupHours, every, liveSample, seed } = options;
    const flags = { seed, replay: { protocols, warmupHours, every, liveSample } };
    const settings = givenSettings(options, mergeSettings(inputSettings(options), flags));
    const { evaluate } = await import('../../evaluate/evaluate.ts');
    const { formatResults } = await import('../../report/index.ts');
    const { shownUrl } = await import('@nextread/store/feeds');
    const withoutSecrets = (argument: string) => withoutPassword(argument).replace(/https?:\/\/.*/i, shownUrl);
    const about = { command: ['nextread', ...process.argv.slice(2).map(withoutSecrets).map(quoted)].join(' ') };
    const { describeSummary } = await import('@nextread/store/files');
    const onRead = (read: ReadSummary) => process.stderr.write(`Read ${read.kind}: ${describeSummary(read)}\n`);
    const summary = await evaluate({ ...options, settings, about, onRead, progress: showProgress() });
    process.stdout.write(`${formatResults(summary)}\n`);
    process.stderr.write(`Report: ${join(options.out, 'report.html')}\n`);
  });
}

/** An argument as it would be typed into a shell. */
const quoted = (argument: string): string =>
  /^[\w@%+=:,./-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", `'\\''`)}'`;
