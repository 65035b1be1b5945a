/** What `serve --jobs --feed` runs beside the server, in place of cron. */
import { setTimeout } from 'node:timers/promises';
import { openWorkspace } from '@nextread/serving/models';
import { HOUR, SECOND, type SettingsInput } from '@nextread/shared';
import { Workspace } from '@nextread/store/workspace';
import { runChildJob } from './child-job.ts';
import { DueJobs, JOBS } from './due-jobs.ts';

export interface SchedulerOptions {
  /** The CLI's script. */
  readonly cli: string;
  readonly dir: string;
  readonly feeds: readonly string[];
  readonly jobs: boolean;
  /** Told how each run ended. */
  readonly log: (entry: { job: string; seconds: number; error?: string }) => void;
}

/** Makes the workspace if there is none, and keeps `settings` in it for the jobs. */
export async function prepareWorkspace(dir: string, settings: SettingsInput): Promise<void> {
  using workspace = await openWorkspace({ dir, settings }, { create: true });
  await workspace.commit();
}

/** Polls the feeds, and runs each job when it has work. The function returned stops it, and kills the jobs under way. */
export async function startScheduler({ cli, dir, feeds, jobs, log }: SchedulerOptions): Promise<() => Promise<void>> {
  const workspace = await Workspace.open(dir);
  const options = workspace.settings.jobs;
  workspace[Symbol.dispose]();
  const stop = new AbortController();
  const { signal } = stop;
  /** For each job that failed last time: how long it is left alone, which doubles up to an hour, and until when. */
  const backoffs = new Map<string, { readonly pause: number; readonly until: number }>();

  /** `argsIfDue` gives the command, if there is work for it. */
  async function attempt(job: string, minutes: number, pause: number, argsIfDue: () => Promise<string[] | undefined>) {
    const start = performance.now();
    const backoff = backoffs.get(job);
    if (signal.aborted || start < (backoff?.until ?? 0)) return;
    const seconds = () => Math.round(performance.now() - start) / SECOND;
    try {
      const args = await argsIfDue();
      if (!args) return;
      await runChildJob({ args: [cli, ...args], minutes, signal });
      backoffs.delete(job);
      if (!signal.aborted) log({ job, seconds: seconds() });
    } catch (error) {
      const next = Math.min(HOUR, 2 * (backoff?.pause ?? pause / 2));
      backoffs.set(job, { pause: next, until: performance.now() + next });
      log({ job, seconds: seconds(), error: (error as Error).message });
    }
  }

  async function every(seconds: number, round: (pause: number) => Promise<void>): Promise<void> {
    do await round(seconds * SECOND);
    while (await setTimeout(seconds * SECOND, true, { signal }).catch(() => false));
  }

  const due = new DueJobs();
  // A feed is named by its number, since its URL may hold a token.
  const pollers = feeds.map((url, index) =>
    every(options.feedSeconds, (pause) =>
      attempt(`feed ${index + 1}`, options.feedMinutes, pause, async () => [
        'ingest',
        `--dir=${dir}`,
        '--',
        'articles',
        url,
      ]),
    ),
  );
  const runner = every(options.checkSeconds, async (pause) => {
    for (const job of jobs ? JOBS : [])
      await attempt(job, options.jobMinutes, pause, async () => {
        using current = await Workspace.open(dir);
        return (await due.isDue(job, current)) ? [...job.split(' '), `--dir=${dir}`] : undefined;
      });
  });
  return async () => {
    stop.abort();
    await Promise.all([...pollers, runner]);
  };
}
