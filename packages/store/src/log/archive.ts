/** Moves the event log into the workspace. The log's position is committed with its rows, so each moves exactly once. */
import type { Manifest } from '../workspace/manifest.ts';
import { commitMatched } from '../workspace/rematch.ts';
import { Workspace } from '../workspace/workspace.ts';
import { type Entry, type EventLog, isEntry, type Position, START, sizeOf } from './event-log.ts';
import { FileLog } from './file-log.ts';
import { describeLoss, recordedLosses, recordLoss } from './losses.ts';
import { storeArticles, storeClicks, storeVectorRows, type VectorRow, versionsOf } from './tables.ts';

/** One commit takes about this many clicks, or a hundredth as many articles, which bounds its memory. */
const CLICKS_PER_COMMIT = 50_000;
const ARTICLE_WEIGHT = 100;

export const archivedUpTo = ({ archived }: Manifest, { name }: Pick<EventLog, 'name'>): Position =>
  archived?.positions[name] ?? START;

/** The posted vectors that are archived, but in no space yet. */
export async function waitingVectors(workspace: Workspace): Promise<VectorRow[]> {
  const waiting = workspace.manifest.archived?.waiting;
  return waiting ? (await workspace.load<{ rows: VectorRow[] }>(waiting)).rows : [];
}

/** Whether the disk is full, over a limit or read-only. DuckDB's errors have no code. */
const isWriteFailure = (error: unknown): error is Error =>
  /ENOSPC|EDQUOT|EFBIG|EROFS|EACCES|No space left|quota exceeded|File too large/.test(String(error));

/**
 * Brings into `workspace` whatever a server on this machine has acknowledged, whether or not that one still runs. Where
 * the disk takes no writes, it does so in an overlay. It resolves to what the user must be told.
 */
export async function collectPosted(workspace: Workspace): Promise<string[]> {
  const log = new FileLog(workspace.dir);
  const { done } = await log.scan(archivedUpTo(workspace.manifest, log)).next();
  try {
    if (!done) {
      // A commit through `workspace` would keep the settings that its job was given.
      using own = await Workspace.open(workspace.dir, { clock: workspace.clock });
      await archive(own, log);
    }
  } catch (failure) {
    if (!isWriteFailure(failure)) throw failure;
    workspace.refresh();
    const problems = await logProblems(workspace);
    const outcome = await workspace
      .overlay(failure, () => storeEntries(workspace, log))
      .then(
        () => 'is read in place',
        (error) => {
          if (isWriteFailure(error)) return 'is left out of this result';
          throw error;
        },
      );
    return [`The event log cannot be archived, and ${outcome}: ${failure.message}`, ...problems];
  }
  // The entries may also be missing because the server has just archived them.
  if (workspace.isBehind) workspace.refresh();
  return recordedLosses(workspace.dir);
}

/** The losses of the event log, as sentences: those on record, and those that archiving has yet to meet. It writes nothing. */
export async function logProblems(workspace: Workspace, stream?: EventLog): Promise<string[]> {
  for (;;) {
    const unrecorded: string[] = [];
    for (const log of [new FileLog(workspace.dir), ...(stream ? [stream] : [])])
      for await (const item of log.scan(archivedUpTo(workspace.manifest, log)))
        if (!isEntry(item)) unrecorded.push(describeLoss(item));
    // What another process has archived and trimmed meanwhile is not lost.
    if (unrecorded.length === 0 || !workspace.isBehind) return [...recordedLosses(workspace.dir), ...unrecorded];
    workspace.refresh();
  }
}

/** Archives the log up to its end, and trims it. Any process may, at any time. It resolves to the losses that it met. */
export async function archive(workspace: Workspace, log: EventLog): Promise<string[]> {
  using _lock = await workspace.lock('ingest');
  try {
    const losses = await storeEntries(workspace, log);
    await log.trim(archivedUpTo(workspace.manifest, log));
    return losses;
  } finally {
    // A server tries again and again, and each failure would leave its files.
    workspace.discard();
  }
}

async function storeEntries(workspace: Workspace, log: EventLog): Promise<string[]> {
  const losses: string[] = [];
  let position = archivedUpTo(workspace.manifest, log);
  let [entries, weight]: [Entry[], number] = [[], 0];
  for await (const item of log.scan(position)) {
    ({ position } = item);
    if (isEntry(item)) {
      entries.push(item);
      weight += item.event.type === 'clicks' ? sizeOf(item.event) : ARTICLE_WEIGHT;
    } else if (!workspace.hasOverlay) losses.push(await recordLoss(workspace.dir, log, item));
    if (weight < CLICKS_PER_COMMIT) continue;
    await commitEntries(workspace, log, entries, position);
    [entries, weight] = [[], 0];
  }
  if (position > archivedUpTo(workspace.manifest, log) || workspace.manifest.archived?.waiting)
    await commitEntries(workspace, log, entries, position);
  return losses;
}

async function commitEntries(
  workspace: Workspace,
  log: EventLog,
  entries: readonly Entry[],
  position: Position,
): Promise<void> {
  const events = entries.map(({ event }) => event);
  const clicks = events.flatMap((event) => (event.type === 'clicks' ? event.clicks : []));
  const { articles, vectors } = await versionsOf(
    workspace,
    events.filter((event) => event.type !== 'clicks'),
  );
  const rows = [...(await waitingVectors(workspace)), ...vectors];
  // Embedding an archive holds this lock for hours, and clicks must not wait for that.
  using lock = rows.length > 0 ? workspace.tryLock('vectors') : undefined;
  const before = workspace.manifest;
  const changes = [
    ...(clicks.length > 0 ? [await storeClicks(workspace, clicks)] : []),
    ...(articles.length > 0 ? [await storeArticles(workspace, articles)] : []),
    ...(lock ? await storeVectorRows(workspace, rows) : []),
  ];
  const stillWaiting = lock ? undefined : before.archived?.waiting;
  const waiting = !lock && vectors.length > 0 ? await workspace.save('models', 'posted', { rows }) : stillWaiting;
  const positions = { ...before.archived?.positions, [log.name]: position };
  await commitMatched(workspace, ...changes, () => ({ archived: { positions, waiting } }));
}
