/** Every command as a whole process, the library, and the server, on one simulated site. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { HOUR } from '@nextread/shared';
import { simulateNewsroom, writeNewsroom } from '../src/simulator/index.ts';
import type { Bench } from './process.ts';
import { type Cost, runCli } from './process.ts';
import { benchmarkServer } from './server.ts';

const START = Date.UTC(2025, 2, 3, 6);
const HOURS = 8;
const LIBRARY_CALLS = 1000;

/** At a `scale` of 1 the site has 2,000 clicks and 10 new articles an hour, 4,000 readers and an archive of 1,000. */
export async function benchmarkCommands(bench: Bench, scale: number) {
  const folder = join(bench.folder, `site-${scale}`);
  const size = {
    clicksPerHour: 2000 * scale,
    articlesPerHour: 10 * scale,
    readers: 4000 * scale,
    archive: 1000 * scale,
  };
  const newsroom = simulateNewsroom({ ...size, start: START, hours: HOURS + 2, bodyWords: 200 });
  const hours = [...newsroom.hours()];
  const { clicks, articles } = await writeNewsroom(
    { articles: () => newsroom.articles(), hours: () => hours.slice(0, HOURS) },
    folder,
  );
  const later = await writeNewsroom({ articles: () => [], hours: () => hours.slice(HOURS) }, join(folder, 'later'));
  const recent = hours[HOURS - 1]!.clicks;
  const { articleId, userId = '' } = recent.findLast((click) => click.userId)!;

  const readers = join(folder, 'readers.txt');
  const readerIds = new Set(
    hours.slice(0, HOURS).flatMap((hour) => hour.clicks.flatMap((click) => click.userId ?? [])),
  );
  writeFileSync(readers, [...readerIds].slice(0, 1000).join('\n'));

  const dir = join(folder, 'workspace');
  const commands: Record<string, Cost> = {};
  const time = (name: string, ...args: string[]) => {
    const { stdout: _, ...cost } = runCli(bench.cli, [...name.replace(/,.*/, '').split(' '), ...args]);
    commands[name] = cost;
  };
  const until = (hour: number) => ['--until', new Date(START + hour * HOUR).toISOString()];
  time('inspect', clicks, articles);
  time('evaluate', '--clicks', clicks, '--articles', articles, '--out', join(folder, 'study'));
  time('ingest clicks', clicks, '--dir', dir);
  time('ingest articles', articles, '--dir', dir);
  time('acr train', '--dir', dir);
  time('acr embed', '--dir', dir);
  time('nar train, catching up', '--dir', dir, ...until(HOURS - 1));
  time('nar train, one hour', '--dir', dir, ...until(HOURS));
  time('recommend', '--dir', dir, '--session', articleId);
  time('similar', articleId, '--dir', dir);
  time('status', '--dir', dir);
  time('report', '--dir', dir, '--out', join(folder, 'report'));
  // Version 0.1.0 lacks these.
  if (runCli(bench.cli, ['--help']).stdout.includes('backup')) {
    time('why', articleId, '--dir', dir);
    time('export', '--dir', dir, '--user', userId);
    time('recommend, 1,000 readers', '--dir', dir, '--users', readers, '--out', join(folder, 'lists.jsonl'));
    time('backup', '--dir', dir, '--out', join(folder, 'backup'));
  }
  time('verify', '--dir', dir);
  time('rollback', '--dir', dir);
  time('promote', '--dir', dir);
  time('forget', '--dir', dir, '--user', userId);

  const library = libraryMilliseconds(
    bench,
    dir,
    recent.map((click) => click.articleId),
  );
  const server = await benchmarkServer({
    ...bench,
    folder,
    workspace: dir,
    clicks: [later.clicks],
    rate: 1000,
    seconds: 10,
  });
  return { commands, libraryMillisecondsPerRecommendation: library, server };
}

/**
 * The mean time of one recommendation, asked for one at a time. It runs in a process of its own, since two builds in one
 * would share the native libraries of the first.
 */
function libraryMilliseconds({ cli }: Bench, dir: string, ids: readonly string[]): number {
  const program = `
    import { json } from 'node:stream/consumers';
    const { library, dir, ids } = await json(process.stdin);
    const { Recommender } = await import(library);
    using recommender = await Recommender.open({ dir });
    const started = performance.now();
    for (let call = 0; call < ${LIBRARY_CALLS}; call++) await recommender.recommend({ session: [ids[call % ids.length]] });
    process.stdout.write(String((performance.now() - started) / ${LIBRARY_CALLS}));`;
  const input = JSON.stringify({ library: new URL('index.js', pathToFileURL(cli)), dir, ids });
  return Number(execFileSync(process.execPath, ['--input-type=module', '--eval', program], { input }));
}
