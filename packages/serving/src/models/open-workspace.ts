import { chosenRankers, readsText } from '@nextread/nar';
import { type Clock, InputError, type Progress, type Settings, type SettingsInput } from '@nextread/shared';
import { parseTime } from '@nextread/store/files';
import { collectPosted } from '@nextread/store/log';
import { type OpenOptions, Workspace } from '@nextread/store/workspace';
import { resolveCustomCode } from './custom-code.ts';

export interface JobOptions {
  /** The workspace. */
  readonly dir: string;
  /** Laid over the workspace's own. A job that writes keeps them, if it succeeds. */
  readonly settings?: SettingsInput | undefined;
  readonly progress?: Progress | undefined;
  /** Stands in for `Date.now`. */
  readonly clock?: Clock | undefined;
  /** Told of each fault in the click log. By default they go to standard error. */
  readonly warn?: ((message: string) => void) | undefined;
}

/** A `Date`, or ISO 8601. */
export type Time = Date | string;

/** The rankers that the hourly job scores, the one that serves first. It throws on a name that is wrong. */
export function rankersOf(settings: Settings): string[] {
  const names = [...new Set([settings.workspace.ranker, ...chosenRankers(settings)])];
  const unfit = names.find((name) => readsText(name, settings));
  if (unfit)
    throw new InputError(`The ranker ${unfit} reads topics or words, which only "nextread evaluate" provides.`);
  return names;
}

const toStandardError = (message: string): void => void process.stderr.write(`nextread: ${message}\n`);

/** Opens a job's workspace, with all that a server has acknowledged. Wrong settings are refused before a job could keep them. */
export async function openWorkspace(
  { dir, settings, clock, warn = toStandardError }: JobOptions,
  more: OpenOptions = {},
): Promise<Workspace> {
  const workspace = await Workspace.open(dir, { settings: await resolveCustomCode(settings), clock, ...more });
  try {
    rankersOf(workspace.settings);
    for (const problem of await collectPosted(workspace)) warn(problem);
    return workspace;
  } catch (error) {
    workspace[Symbol.dispose]();
    throw error;
  }
}

export async function timeOf(time: Time | undefined, { timezone }: Settings): Promise<number | undefined> {
  return typeof time === 'string' ? parseTime(time, timezone) : time?.getTime();
}

export const isoTime = (time: number | undefined): string | null =>
  time === undefined ? null : new Date(time).toISOString();
