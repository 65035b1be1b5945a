/** `npm run bench`: runs the suites named, and prints one JSON object for each as it ends. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { parseWholeNumber } from '../src/cli/options.ts';
import { benchmarkCommands } from './commands.ts';
import {
  type Bench,
  benchmarkArchive,
  benchmarkEmbedding,
  benchmarkHourlyJob,
  benchmarkIngest,
  benchmarkLateness,
  type G1,
} from './jobs.ts';
import { benchmarkReplicas } from './replicas.ts';
import { benchmarkRules } from './rules.ts';
import { benchmarkServer } from './server.ts';
import { benchmarkStudy } from './study.ts';

interface Options extends Partial<G1> {
  readonly peer?: string;
  readonly workspace?: string;
  readonly redis?: string;
  readonly rate: number;
  readonly seconds: number;
  readonly train?: boolean;
}

const program = new Command('npm run bench --');

function requiredOption(options: Options, name: 'clicks' | 'articles' | 'workspace' | 'redis'): string {
  return options[name] ?? program.error(`That suite needs --${name}.`, { exitCode: 2 });
}
const realLog = (options: Options): G1 => ({
  clicks: requiredOption(options, 'clicks'),
  articles: requiredOption(options, 'articles'),
});
const underLoad = (bench: Bench, options: Options) => ({
  ...bench,
  ...options,
  workspace: requiredOption(options, 'workspace'),
  clicks: [requiredOption(options, 'clicks')],
});

async function networks({ peer }: Options) {
  const [{ benchmarkAcr }, { benchmarkNar }] = await Promise.all([import('./acr.ts'), import('./nar.ts')]);
  const [acr, nar] = [await benchmarkAcr(), benchmarkNar()];
  const peerShapes = { ...acr.peerShapes, ...nar.peerShapes };
  const rates: Record<string, number> | undefined = peer && JSON.parse(readFileSync(peer, 'utf8'));
  const ratios = rates && Object.entries(peerShapes).map(([name, rate]) => [name, rate / rates[name]!]);
  return {
    peerShapes,
    defaults: { ...acr.defaults, ...nar.defaults },
    timesThePeer: ratios && Object.fromEntries(ratios),
  };
}

const SUITES: Readonly<Record<string, (bench: Bench, options: Options) => unknown>> = {
  networks: (_, options) => networks(options),
  commands: (bench) => benchmarkCommands(bench, 1),
  'commands-x10': (bench) => benchmarkCommands(bench, 10),
  embedding: (bench) => benchmarkEmbedding(bench),
  archive: (bench) => benchmarkArchive(bench),
  ingest: async (bench) => [await benchmarkIngest(bench, 3e6), await benchmarkIngest(bench, 30e6)],
  rules: (bench) => benchmarkRules(bench),
  study: (bench, options) => benchmarkStudy(bench, realLog(options)),
  hourly: (bench, options) => benchmarkHourlyJob(bench, realLog(options)),
  lateness: (bench, options) => benchmarkLateness(bench, realLog(options)),
  server: (bench, options) => benchmarkServer(underLoad(bench, options)),
  replicas: (bench, options) =>
    benchmarkReplicas({ ...underLoad(bench, options), redis: requiredOption(options, 'redis') }),
};

const rounded = (_: string, value: unknown) =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(3)) : value;

export async function runBenchmarks(cli: string): Promise<void> {
  const usual = ['networks', 'commands', 'commands-x10'];
  await program
    .addArgument(new Argument('[suites...]').choices(Object.keys(SUITES)).default(usual))
    .option('--peer <file>', "networks: a JSON file of another system's rates, to divide by")
    .option('--clicks <path>', 'study, hourly, lateness, server, replicas: a real click log')
    .option('--articles <path>', 'study, hourly, lateness: its articles')
    .option('--workspace <dir>', 'server, replicas: a trained workspace that --clicks goes on from')
    .option('--rate <n>', 'server, replicas: requests a second', parseWholeNumber, 2000)
    .option('--seconds <n>', 'server, replicas: how long the load lasts', parseWholeNumber, 60)
    .option('--redis <url>', 'replicas: a Redis that nothing else is using')
    .option('--train', 'server: keep "nar train" running meanwhile')
    .action(async (suites: string[], options: Options) => {
      for (const suite of suites) {
        const folder = mkdtempSync(join(tmpdir(), 'nextread-bench-'));
        try {
          process.stdout.write(
            `${JSON.stringify({ [suite]: await SUITES[suite]!({ cli, folder }, options) }, rounded)}\n`,
          );
        } finally {
          rmSync(folder, { recursive: true, force: true });
        }
      }
    })
    .parseAsync();
}
