/** Moves the click log into the workspace. The log's position is committed with its rows, so each moves exactly once. */
import { type Manifest, Workspace } from '@nextread/shared/workspace';
import { type ClickLog, type Entry, type Position, START, sizeOf } from './click-log.ts';
import { FileLog } from './file-log.ts';
import { storeArticles, storeClicks, storeVectorRows, type VectorRow, versionsOf } from './tables.ts';

/** One commit takes about this many clicks, or a hundredth as many articles, which bounds its memory. */
const CLICKS_PER_COMMIT = 50_000;
const ARTICLE_WEIGHT = 100;

export const archivedUpTo = ({ archived }: Manifest, { name }: ClickLog): Position =>
  archived?.positions[name] ?? START;

/** The posted vectors that are archived, but in no space yet. */
export async function waitingVectors(workspace: Workspace): Promise<VectorRow[]> {
  const waiting = workspace.manifest.archived?.waiting;
  return waiting ? (await workspace.load<{ rows: VectorRow[] }>(waiting)).rows : [];
}

/** Brings into `workspace` whatever a server on this machine has acknowledged, whether or not that one still runs. */
export async function collectPosted(workspace: Workspace): Promise<void> {
  const log = new FileLog(workspace.dir);
  const { done } = await log.replay(archivedUpTo(workspace.manifest, log)).next();
  if (!done) {
    // A commit through `workspace` would keep the settings that its job was given.
    using own = await Workspace.open(workspace.dir, { clock: workspace.clock });
    await archive(own, log);
  }
  // The entries may also be missing because the server has just archived them.
  if (workspace.isBehind) workspace.refresh();
}

/** Archives the log up to its end, and trims it. Any process may, at any time. */
export async function archive(workspace: Workspace, log: ClickLog): Promise<void> {
  using _lock = await workspace.lock('ingest');
  let [entries, weight]: [Entry[], number] = [[], 0];
  for await (const entry of log.replay(archivedUpTo(workspace.manifest, log))) {
    entries.push(entry);
    weight += entry.event.type === 'clicks' ? sizeOf(entry.event) : ARTICLE_WEIGHT;
    if (weight < CLICKS_PER_COMMIT) continue;
    await commitEntries(workspace, log, entries);
    [entries, weight] = [[], 0];
  }
  if (entries.length > 0 || workspace.manifest.archived?.waiting) await commitEntries(workspace, log, entries);
  await log.trim(archivedUpTo(workspace.manifest, log));
}

async function commitEntries(workspace: Workspace, log: ClickLog, entries: readonly Entry[]): Promise<void> {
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
  const position = entries.at(-1)?.position ?? archivedUpTo(before, log);
  const positions = { ...before.archived?.positions, [log.name]: position };
  await workspace.commit(...changes, (after) => {
    const batches = (before.archived?.batches ?? 0) + batchesOf(after) - batchesOf(before);
    return { archived: { positions, batches, waiting } };
  });
}

const batchesOf = ({ clicks, articles }: Manifest): number => clicks.batches + articles.batches;

/** How many batches of clicks and articles came from files, and so never passed through the log. */
export const ingestedBatches = (manifest: Manifest): number => batchesOf(manifest) - (manifest.archived?.batches ?? 0);
