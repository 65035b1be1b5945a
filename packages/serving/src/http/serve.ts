import { setTimeout } from 'node:timers/promises';
import { SECOND } from '@nextread/shared';
import { AnswerLog, type LoggedAnswer, lockServing, openLog } from '@nextread/store/log';
import { type RedisChoice, redisAddress } from '@nextread/store/redis';
import { Workspace } from '@nextread/store/workspace';
import { Indexes } from '../indexes/index.ts';
import { resolveCustomCode } from '../models/custom-code.ts';
import { type JobOptions, openWorkspace } from '../models/open-workspace.ts';
import { IndexUpdater } from '../server/index-updater.ts';
import { LoadShedder } from '../server/load-shedder.ts';
import { LogArchiver } from '../server/log-archiver.ts';
import { createMetrics, type Metrics } from '../server/metrics.ts';
import { BACKLOG, RequestBatcher } from '../server/request-batcher.ts';
import { StateReloader } from '../server/state-reloader.ts';
import { addRoutes, createApp } from './app.ts';
import { type GivenKeys, Keys } from './keys.ts';

/** How often it looks for a new checkpoint, in milliseconds. */
const WATCH_INTERVAL = 100;
/** How long the start waits for the index of articles, since building it would slow the first requests. */
const INDEX_WAIT = 5 * SECOND;
/** How long the requests under way may take once it is closing. */
const DRAIN_TIMEOUT = 10 * SECOND;

export interface ServeOptions extends JobOptions, RedisChoice {
  readonly keys?: GivenKeys | undefined;
}

export interface Server {
  readonly url: string;
  /** Stops listening, answers the requests under way, and closes everything. */
  close(): Promise<void>;
}

/** Serves a workspace over HTTP. It resolves once it has caught up with every click. `settings` are never kept. */
export async function serve({ dir, settings: given, keys: givenKeys, redis, clock }: ServeOptions): Promise<Server> {
  const once = await resolveCustomCode(given);
  /** What to undo, the last first. */
  const closers: (() => unknown)[] = [];
  async function close(): Promise<void> {
    while (closers.length > 0) await closers.pop()!();
  }

  try {
    const problems: string[] = [];
    // That archives what the last server left, if the disk has room. If not, following the log takes it in.
    (await openWorkspace({ dir, clock, warn: (problem) => problems.push(problem) }, { once }))[Symbol.dispose]();
    const workspace = await Workspace.open(dir, { once, clock });
    const { settings } = workspace;
    closers.push(() => workspace[Symbol.dispose]());
    const address = redisAddress({ redis }, settings);
    closers.push(lockServing(workspace, address !== undefined)[Symbol.dispose]);
    const log = await openLog(workspace, address);
    closers.push(() => log.close());
    const keys = new Keys(workspace.dir, givenKeys);

    const app = createApp(settings);
    // The server's own log may be on the disk that is full.
    const ignore = () => {};
    process.stderr.on('error', ignore);
    closers.push(() => process.stderr.off('error', ignore));
    let metrics: Metrics | undefined;
    const faultOf = (task: string) => (err: unknown) => {
      app.log.error({ err, task }, 'background work failed');
      metrics?.faults.inc({ task });
    };
    const report = (problem: string) => {
      app.log.error(problem);
      metrics?.faults.inc({ task: 'archive' });
    };
    const archiver = new LogArchiver(workspace, log, report);
    const indexes = new Indexes();
    closers.push(() => indexes[Symbol.dispose]());
    const reloader = await StateReloader.start(
      log,
      indexes,
      () => Workspace.open(workspace.dir, { once, clock }),
      faultOf('follow'),
    );
    const answers = new AnswerLog(workspace.dir, settings);
    closers.push(
      () => reloader.close(),
      // A shared log goes on bringing entries until it is closed.
      () => archiver.close().then(() => log.close()),
      () => answers.close(),
    );
    metrics = createMetrics(reloader);
    problems.forEach(report);
    const { batches, answers: served, swaps } = metrics;

    function record(batch: readonly LoggedAnswer[]): void {
      batches.observe(batch.length);
      for (const { group, source } of batch) served.inc({ group, source });
      try {
        answers.write(batch);
      } catch (error) {
        faultOf('answer log')(error);
      }
    }
    const batcher = new RequestBatcher(reloader, record, new LoadShedder(settings.server.maxWaitMilliseconds));
    app.server.on('connection', () => batcher.delay());
    // A click that another replica has just acknowledged may not have been read yet, or be waiting for its article.
    if (address)
      app.addHook('preHandler', async () => {
        await log.catchUp?.();
        await reloader.caughtUp();
      });
    const indexUpdater = new IndexUpdater(indexes, reloader, archiver);
    addRoutes(app, keys, {
      settings,
      log,
      reloader,
      batcher,
      archiver,
      indexUpdater,
      metrics,
      answers,
      faultOf,
      job: { dir, redis: redis ?? settings.redis.url, clock },
    });

    async function watch(): Promise<void> {
      archiver.release();
      if (!(await reloader.update())) return;
      swaps.inc();
      app.log.info({ model: reloader.state.recommender.model }, 'swapped in the changed workspace');
    }
    const indexArticles = () => indexUpdater.updateArticles().catch(faultOf('article index'));
    await Promise.race([indexArticles(), setTimeout(INDEX_WAIT, undefined, { ref: false })]);
    closers.push(
      repeat(WATCH_INTERVAL, indexArticles),
      repeat(settings.server.archiveSeconds * SECOND, () => archiver.archive().catch(faultOf('archive'))),
      repeat(WATCH_INTERVAL, () => watch().catch(faultOf('swap'))),
    );

    const url = await app.listen({ host: settings.server.host, port: settings.server.port, backlog: BACKLOG });
    closers.push(async () => {
      app.log.info('draining');
      // A connection that is kept alive would hold the server open, so each is closed as soon as it is idle.
      const deadline = Date.now() + DRAIN_TIMEOUT;
      const stop = repeat(WATCH_INTERVAL, async () =>
        Date.now() < deadline ? app.server.closeIdleConnections() : app.server.closeAllConnections(),
      );
      await app.close().finally(stop);
    });
    app.log.info({ model: reloader.state.recommender.model, keyFiles: keys.files }, 'ready');
    return { url, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Runs `task` again and again, with a pause before each run. The function returned stops it, after the run under way. */
function repeat(pause: number, task: () => Promise<unknown>): () => Promise<void> {
  const stop = new AbortController();
  const running = (async () => {
    while (await setTimeout(pause, true, { signal: stop.signal }).catch(() => false)) await task();
  })();
  return () => {
    stop.abort();
    return running;
  };
}
