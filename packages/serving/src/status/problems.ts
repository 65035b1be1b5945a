/** What is stale or wrong in a workspace, and what to do about it. */
import { HOUR } from '@nextread/shared';
import { logProblems } from '@nextread/store/log';
import { completeUntil, type Workspace, watermarkOf } from '@nextread/store/workspace';
import { isoTime } from '../models/index.ts';
import { reachedCaps } from './caps.ts';
import { openedEmbargoes, sharedReaderIds } from './data-checks.ts';
import { describeOverdue, switchOf } from './switch.ts';

/** What to do about each kind of problem. */
export const REMEDIES = {
  log_loss: 'Check the disk that holds the workspace.',
  no_clicks: 'Add the page script to your articles, post clicks, or run "nextread ingest clicks".',
  stale_data: 'Check that your site still sends clicks, or that your export still runs.',
  no_model: 'Run the server with --jobs, or run "nextread nar train". It needs one complete hour of clicks.',
  stale_model: 'Run the server with --jobs, or run "nextread nar train" every hour. If one does run, read its log.',
  refused_weights: 'The last good weights still serve. Look for a fault in the clicks since then, such as a crawler.',
  old_rollback: 'Promote the newest model, once the cause of the rollback is gone.',
  overdue_switch: 'Compare the two models in the report, and promote the new one if you accept it.',
  opened_embargo: 'It is in no list until then. Correct its date, or take the page down.',
} as const;

export type ProblemKind = keyof typeof REMEDIES;

export interface Problem {
  readonly kind: ProblemKind;
  readonly text: string;
}

const ofKind = (kind: ProblemKind, texts: readonly string[]): Problem[] => texts.map((text) => ({ kind, text }));

export const findProblems = async (workspace: Workspace): Promise<Problem[]> => [
  ...ofKind('log_loss', await logProblems(workspace)),
  ...staleness(workspace),
  ...ofKind('opened_embargo', await openedEmbargoes(workspace)),
];

/** The data is judged by the wall clock, and the model by the data. */
function* staleness(workspace: Workspace): Generator<Problem> {
  const { manifest, settings } = workspace;
  const isStale = (time: number, now: number) => now - time > settings.workspace.staleHours * HOUR;
  const latest = watermarkOf(workspace);
  if (latest === undefined) yield { kind: 'no_clicks', text: 'There are no clicks.' };
  else if (isStale(latest, workspace.clock()))
    yield { kind: 'stale_data', text: `The data is stale: traffic ends at ${isoTime(latest)}.` };

  const newest = manifest.checkpoints.at(-1);
  if (!newest) {
    yield { kind: 'no_model', text: 'No model has been trained.' };
    return;
  }
  const { cursor, refusedSince } = newest;
  const complete = completeUntil(workspace);
  const stale = (kind: ProblemKind, cause: string) => ({ kind, text: `The model is stale: ${cause}.` });
  if (isStale(cursor.until, complete))
    yield stale(
      'stale_model',
      `it is trained until ${isoTime(cursor.until)}, and hours are complete until ${isoTime(complete)}`,
    );
  if (refusedSince !== undefined && isStale(refusedSince, cursor.until))
    yield stale('refused_weights', `the gate has refused all new weights since ${isoTime(refusedSince)}`);
  if (manifest.pin && isStale(manifest.pin.until, cursor.until))
    yield stale('old_rollback', `a rollback pins the weights of ${isoTime(manifest.pin.until)}`);
  const pending = switchOf(workspace);
  if (pending?.overdue) yield { kind: 'overdue_switch', text: describeOverdue(pending) };
}

/** What is odd in the data, but is handled, a sentence each. */
export const findNotices = async (workspace: Workspace): Promise<string[]> => [
  ...(await sharedReaderIds(workspace)),
  ...reachedCaps(workspace),
];
