import { isoTime, type JobOptions, openWorkspace, servingRelease } from '@nextread/serving/models';
import { HOUR } from '@nextread/shared';
import { logProblems } from '@nextread/store/log';
import {
  articleCount,
  clickCount,
  completeUntil,
  lateClickCount,
  vectorCount,
  type Workspace,
  wantedSpace,
  watermarkOf,
} from '@nextread/store/workspace';
import { openedEmbargoes, sharedReaderIds } from './data-checks.ts';

/** A model for a new vector space that has yet to pass the gate. */
export interface Switch {
  readonly space: string | null;
  readonly since: string;
  readonly overdue: boolean;
}

/** Times are ISO 8601. */
export interface Status {
  readonly clicks: number;
  /** Those that came after their hour had been trained on. */
  readonly lateClicks: number;
  readonly articles: number;
  /** The vectors in `space`, the one that models should be on. */
  readonly embedded: number;
  readonly space: string | null;
  /** The watermark. */
  readonly dataUntil: string | null;
  readonly trainedUntil: string | null;
  readonly serving: {
    readonly ranker: string;
    readonly space: string | null;
    readonly trainedUntil: string;
    readonly pinned: boolean;
  } | null;
  readonly switch: Switch | null;
  readonly checkpoints: readonly string[];
  /** What is stale or wrong, a sentence each. */
  readonly problems: readonly string[];
  /** What is odd in the data, but is handled. */
  readonly notices: readonly string[];
}

export async function status(options: JobOptions): Promise<Status> {
  using workspace = await openWorkspace(options);
  const { manifest, settings } = workspace;
  const space = wantedSpace(workspace) ?? manifest.spaces.at(-1);
  const release = servingRelease(manifest);
  return {
    clicks: clickCount(workspace),
    lateClicks: await lateClickCount(workspace),
    articles: await articleCount(workspace),
    embedded: space ? await vectorCount(workspace, space) : 0,
    space: space?.name ?? null,
    dataUntil: isoTime(watermarkOf(workspace)),
    trainedUntil: isoTime(manifest.checkpoints.at(-1)?.cursor.until),
    serving: release
      ? {
          ranker: settings.workspace.ranker,
          space: release.models.space ?? null,
          trainedUntil: isoTime(release.until)!,
          pinned: manifest.pin !== undefined,
        }
      : null,
    switch: switchOf(workspace),
    checkpoints: manifest.checkpoints.map(({ cursor }) => isoTime(cursor.until)!),
    problems: [...(await logProblems(workspace)), ...problemsOf(workspace), ...(await openedEmbargoes(workspace))],
    notices: await sharedReaderIds(workspace),
  };
}

export function switchOf({ manifest, settings }: Workspace): Switch | null {
  const newest = manifest.checkpoints.at(-1);
  if (!newest?.challenger) return null;
  const { space = null, since } = newest.challenger;
  return {
    space,
    since: isoTime(since)!,
    overdue: newest.cursor.until - since >= settings.workspace.switchHours * HOUR,
  };
}

export const describeOverdue = ({ space, since }: Switch): string =>
  `The model for the space ${space} has not passed the gate since ${since}. "nextread promote" forces it.`;

/** The data is judged by the wall clock, and the model by the data. */
function problemsOf(workspace: Workspace): string[] {
  const { manifest, settings } = workspace;
  const isStale = (time: number, now: number) => now - time > settings.workspace.staleHours * HOUR;
  const latest = watermarkOf(workspace);
  const newest = manifest.checkpoints.at(-1);
  const complete = completeUntil(workspace);
  const problems: string[] = [];
  if (latest === undefined) problems.push('There are no clicks.');
  else if (isStale(latest, workspace.clock())) problems.push(`The data is stale: traffic ends at ${isoTime(latest)}.`);
  if (!newest) return [...problems, 'No model has been trained.'];

  const { cursor, refusedSince } = newest;
  if (isStale(cursor.until, complete))
    problems.push(
      `The model is stale: it is trained until ${isoTime(cursor.until)}, and hours are complete until ${isoTime(complete)}.`,
    );
  if (refusedSince !== undefined && isStale(refusedSince, cursor.until))
    problems.push(`The model is stale: the gate has refused all new weights since ${isoTime(refusedSince)}.`);
  if (manifest.pin && isStale(manifest.pin.until, cursor.until))
    problems.push(`The model is stale: a rollback pins the weights of ${isoTime(manifest.pin.until)}.`);
  const pending = switchOf(workspace);
  return pending?.overdue ? [...problems, describeOverdue(pending)] : problems;
}
