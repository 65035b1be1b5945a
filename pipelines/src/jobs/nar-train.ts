/** The hourly job. It feeds `processHour` as `evaluate` does, from wherever the last run stopped. */
import { type HourRecord, LiveContext, type Verdict } from '@nextread/nar';
import {
  feedHour,
  isoTime,
  type JobOptions,
  knownIds,
  loadContext,
  openBacklog,
  openWorkspace,
  Rollout,
  replaceRecords,
  startingAt,
  type Time,
  timeOf,
} from '@nextread/serving/models';
import { type Switch, switchOf } from '@nextread/serving/status';
import { HOUR, NextreadError, type Progress, SECOND, startOfHour } from '@nextread/shared';
import {
  applyRetention,
  type Checkpoint,
  completeUntil,
  firstHour,
  hasNewClicks,
  type Workspace,
  wantedSpace,
  withoutUnusedSpaces,
} from '@nextread/store/workspace';
import { threadHost } from '../networks/thread.ts';

export interface NarOptions extends JobOptions {
  /** Trains on no hour that ends later. A time in the past also vouches that the log is whole up to it. */
  readonly until?: Time | undefined;
  /** Retrains from the newest checkpoint at or before this time, or else from the first click. */
  readonly rebuildFrom?: Time | undefined;
}

export interface NarTraining {
  /** The hours with clicks that this run trained on, and their clicks. */
  readonly hours: number;
  readonly clicks: number;
  /** The clicks of earlier hours that it fed to the context. */
  readonly lateClicks: number;
  /** The new weights that the gate discarded. */
  readonly refused: readonly { readonly hour: string; readonly ranker: string; readonly verdict: Verdict }[];
  readonly trainedUntil: string | null;
  readonly switch: Switch | null;
}

type Work = Pick<NarTraining, 'hours' | 'clicks' | 'lateClicks' | 'refused'>;
const NO_WORK: Work = { hours: 0, clicks: 0, lateClicks: 0, refused: [] };

/** Scores, and then trains on, every complete hour that has not been done. */
export async function trainNar(options: NarOptions): Promise<NarTraining> {
  using workspace = await openWorkspace(options);
  const limit = await timeOf(options.until, workspace.settings);
  const rebuildFrom = await timeOf(options.rebuildFrom, workspace.settings);
  using lock = workspace.tryLock('train');
  if (!lock) throw new NextreadError(`Another "nar train" is already running on ${options.dir}, so this one leaves.`);

  const { checkpoints } = workspace.manifest;
  const base = checkpoints.findLast(({ cursor }) => cursor.until <= (rebuildFrom ?? Infinity));
  const isRebuild = base !== checkpoints.at(-1);
  // Hours that were once closed stay so, whether traffic or an --until closed them.
  const closed = Math.min(checkpoints.at(-1)?.cursor.until ?? -Infinity, startOfHour(limit ?? Infinity));
  const until = Math.max(completeUntil(workspace, limit), closed, base?.cursor.until ?? -Infinity);
  const origin = base?.origin ?? (until > -Infinity ? await firstHour(workspace, until) : undefined);

  let work = NO_WORK;
  if (base && !isRebuild && (await isIdle(workspace, base, until))) {
    const moved = { ...base, cursor: { ...base.cursor, until } };
    await workspace.commit((latest) => ({ checkpoints: latest.checkpoints.with(-1, moved) }));
  } else if (origin === undefined) await workspace.commit();
  else work = await catchUp(workspace, { base, origin, until }, options.progress);

  await applyRetention(workspace);
  const trainedUntil = isoTime(workspace.manifest.checkpoints.at(-1)?.cursor.until);
  return { ...work, trainedUntil, switch: switchOf(workspace) };
}

/** Whether the hours up to `until` are empty, so that no checkpoint need be loaded. Late clicks wait for the next. */
async function isIdle(workspace: Workspace, base: Checkpoint, until: number): Promise<boolean> {
  return !(await hasNewClicks(workspace, { ...base, until })) && !Rollout.isOutdated(workspace, base);
}

async function catchUp(
  workspace: Workspace,
  { base, origin, until }: { base: Checkpoint | undefined; origin: number; until: number },
  progress?: Progress,
): Promise<Work> {
  const options = workspace.settings.workspace;
  const { checkpoints: stored } = workspace.manifest;
  const replacedUntil = stored.at(-1)?.cursor.until ?? -Infinity;
  const space = wantedSpace(workspace);
  const cursor = base?.cursor ?? startingAt(workspace, origin);
  // The network thread starts up while the context loads.
  const opening = Rollout.open(workspace, base, threadHost, progress);
  const loading = base ? loadContext(workspace, base) : new LiveContext(workspace.settings);
  const [context, rollout] = await Promise.all([loading, opening]).finally(() =>
    Promise.allSettled([loading, opening]),
  );
  const backlog = await openBacklog(workspace, context, { cursor, origin, until });
  await rollout.update([...knownIds(context), ...backlog.ids]);

  const work = { ...NO_WORK, refused: [...NO_WORK.refused] };
  let saved = { until: cursor.until, at: performance.now() };
  let records: HourRecord[] = [];
  // A rebuild drops the checkpoints after its base.
  let checkpoints = base ? stored.slice(0, stored.indexOf(base) + 1) : [];

  async function checkpoint(end: number): Promise<void> {
    const next: Checkpoint = {
      cursor: backlog.cursorAt(end),
      origin,
      lateClicks: (base?.lateClicks ?? 0) + work.lateClicks,
      context: await workspace.save('checkpoints', 'context', context.save()),
      historiesFrom: context.historiesFrom,
      areSessionsCapped: context.sessions.size >= context.settings.context.maxSessions,
      ...(await rollout.save(context)),
    };
    const parts = await replaceRecords(workspace, saved.until, records);
    checkpoints = [...checkpoints.filter(({ cursor }) => cursor.until < end), next].slice(-options.checkpoints);
    await workspace.commit(() => ({ records: parts, checkpoints }), withoutUnusedSpaces(space));
    saved = { until: end, at: performance.now() };
    records = [];
  }

  const reportProgress = () =>
    progress?.({ task: 'Training', done: work.clicks + work.lateClicks, total: backlog.clicks, unit: 'clicks' });
  reportProgress();
  for await (const hour of backlog.hours()) {
    if (hour.start < cursor.until) {
      await feedHour(context, hour);
      work.lateClicks += hour.clicks.length;
      continue;
    }
    const record = rollout.processHour(context, { ...hour, number: (hour.start - origin) / HOUR });
    records.push(record);
    work.hours++;
    work.clicks += record.clicks;
    for (const { ranker, verdict } of record.rankers)
      if (verdict && verdict !== 'accepted') work.refused.push({ hour: isoTime(hour.start)!, ranker, verdict });
    reportProgress();

    // The last but one hour gives `rollback` something to return to. A rebuild must not put half-trained weights live.
    const isDue = hour.left === 1 || performance.now() - saved.at >= options.checkpointSeconds * SECOND;
    if (isDue && hour.left > 0 && hour.start + 2 * HOUR >= replacedUntil) await checkpoint(hour.start + HOUR);
  }
  await checkpoint(until);
  return work;
}
