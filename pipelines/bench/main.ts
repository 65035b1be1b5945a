/** `npm run bench`: runs the suites named, and prints one JSON object for each as it ends. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Argument, Command, Option } from 'commander';
import { parseWholeNumber } from '../src/cli/options.ts';
import { benchmarkCommands } from './commands.ts';
import { compare } from './compare.ts';
import { benchmarkEmptyRoute } from './empty-route.ts';
import {
  benchmarkArchive,
  benchmarkBusyHour,
  benchmarkEmbedding,
  benchmarkHourlyJob,
  benchmarkIngest,
  benchmarkLateness,
  type G1,
} from './jobs.ts';
import type { Bench } from './process.ts';
import { benchmarkReplicas } from './replicas.ts';
import { benchmarkRules } from './rules.ts';
import { BESIDE, type Beside, benchmarkServer } from './server.ts';
import { benchmarkStudy } from './study.ts';

interface Options extends Partial<G1> {
  readonly peer?: string;
  readonly workspace?: string;
  readonly redis?: string;
  readonly rate: number;
  readonly seconds: number;
  readonly beside?: Beside;
  readonly rules?: boolean;
  readonly against?: string;
  readonly rounds: number;
  readonly clicksPerHour: number;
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
  'busy-hour': (bench, { clicksPerHour }) => benchmarkBusyHour(bench, clicksPerHour),
  lateness: (bench, options) => benchmarkLateness(bench, realLog(options)),
  server: (bench, options) => benchmarkServer(underLoad(bench, options)),
  'empty-route': (_, options) => benchmarkEmptyRoute(options),
  replicas: (bench, options) =>
    benchmarkReplicas({ ...underLoad(bench, options), redis: requiredOption(options, 'redis') }),
};

const IN_PROCESS = ['networks', 'rules', 'empty-route'];

async function runSuite(suite: string, cli: string, options: Options): Promise<unknown> {
  const folder = mkdtempSync(join(tmpdir(), 'nextread-bench-'));
  try {
    return await SUITES[suite]!({ cli, folder }, options);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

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
    .addOption(new Option('--beside <job>', 'server: a job to keep running meanwhile').choices(BESIDE))
    .option('--rules', "server: with 200 editors' rules, in a build that has rules")
    .option('--clicks-per-hour <n>', 'busy-hour: its size', parseWholeNumber, 420_000)
    .option('--against <cli.js>', 'run each suite on that build first, and give the ratios of their costs')
    .option('--rounds <n>', 'with --against: how often to run the two builds, for the medians', parseWholeNumber, 1)
    .action(async (suites: string[], options: Options) => {
      const { against } = options;
      for (const suite of suites) {
        if (against && IN_PROCESS.includes(suite))
          program.error(`The suite ${suite} does not run the command, so it takes no --against.`, { exitCode: 2 });
        const run = (build: string) => runSuite(suite, build, options);
        const result = await (against ? compare(run, cli, resolve(against), options.rounds) : run(cli));
        process.stdout.write(`${JSON.stringify({ [suite]: result }, rounded)}\n`);
      }
    })
    .parseAsync();
}
