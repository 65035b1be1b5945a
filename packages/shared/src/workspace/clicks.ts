/** Stored clicks. `source_file` is the batch, so that clicks of one time keep the order of their ingestion. */
import { DAY, HOUR } from '../domain.ts';
import { CLICK_IDENTITY, writeClicks } from '../files/clicks.ts';
import { literal } from '../files/database.ts';
import { CLICKS, columnDefinitions } from '../files/schemas.ts';
import type { Change, Span, StoredClicks, StoredFile } from './manifest.ts';
import { compact, idList, noRows, readParts, rowsIn } from './parts.ts';
import { forgottenDigests, readerDigest } from './readers.ts';
import { afterStarts, latestBelievable, startsWanted } from './traffic.ts';
import type { Workspace } from './workspace.ts';

type ClickPart = StoredClicks['parts'][number];

const LARGE_PART = 1_000_000;
/** A click with an id may come again with another time: that of a retry, or of an export in another zone. */
const RETRY_REACH = 2 * DAY;

export const clickCount = ({ manifest }: Workspace): number => rowsIn(manifest.clicks.parts);

/** A relation of the clicks in `parts`. */
export const storedClicks = (workspace: Workspace, parts = workspace.manifest.clicks.parts): string =>
  parts.length > 0 ? readParts(workspace, parts) : noRows(columnDefinitions(CLICKS));

/** One part, or none where `clicks` is empty. */
async function writePart(workspace: Workspace, clicks: string): Promise<ClickPart[]> {
  const { database } = workspace;
  const facts = await database.one<Omit<ClickPart, keyof StoredFile>>(`
    SELECT count(*) AS rows, max(source_file) AS batch, min(timestamp) AS "from", max(timestamp) AS "to" FROM ${clicks}`);
  if (facts.rows === 0) return [];
  return [{ ...(await workspace.store('clicks', (path) => writeClicks(database, clicks, path))), ...facts }];
}

/** Deletes from `table` the clicks that are stored already, and counts them. */
async function dropStored(workspace: Workspace, table: string): Promise<number> {
  const { database, manifest } = workspace;
  if (manifest.clicks.parts.length === 0) return 0;
  const { from, to, named } = await database.one<Span & { named: number }>(
    `SELECT min(timestamp) AS "from", max(timestamp) AS "to", count(click_id) AS named FROM ${table}`,
  );
  const reach = named > 0 ? RETRY_REACH : 0;
  const parts = manifest.clicks.parts.filter((part) => part.to >= from - reach && part.from <= to + reach);
  const stored = `${storedClicks(workspace, parts)} WHERE timestamp BETWEEN ${from - reach} AND ${to + reach}`;
  const keys = CLICK_IDENTITY.map((_, at) => `key_${at}`);
  const identity = CLICK_IDENTITY.map((sql, at) => `${sql} AS ${keys[at]}`);
  return database.run(`DELETE FROM ${table} WHERE rowid IN (
    SELECT place FROM (SELECT rowid AS place, ${identity} FROM ${table}) AS fresh
    SEMI JOIN (SELECT ${identity} FROM ${stored}) AS stored
    ON ${keys.map((key) => `fresh.${key} IS NOT DISTINCT FROM stored.${key}`).join(' AND ')})`);
}

/** The latest starts of sessions. Where a log has no session ids, a reader's first click in each hour stands in. */
async function sessionStarts({ database }: Workspace, clicks: string, count: number): Promise<number[]> {
  const { json } = await database.one<{ json: string | null }>(`
    SELECT to_json(list(start ORDER BY start)) AS json FROM (
      SELECT min(timestamp) AS start FROM ${clicks}
      GROUP BY hash(user_id, session_id, CASE WHEN session_id IS NULL THEN timestamp // ${HOUR} END)
      HAVING start <= ${latestBelievable(Date.now())} ORDER BY start DESC LIMIT ${count})`);
  return JSON.parse(json ?? '[]');
}

/**
 * Stores a table of distinct clicks. Those that must not be stored are deleted from it, and counted by reason.
 * The caller has the `ingest` lock, as for every change in this file.
 */
export async function addClicks(
  workspace: Workspace,
  table: string,
): Promise<{ change: Change; dropped: Record<string, number> }> {
  const { database } = workspace;
  const { clicks } = workspace.manifest;
  const drop = (condition: string) => database.run(`DELETE FROM ${table} WHERE ${condition}`);
  const digests = await forgottenDigests(workspace);
  const dropped = {
    'forgotten reader': digests.length > 0 ? await drop(`sha256(user_id) IN ${idList(digests)}`) : 0,
    'past retention': clicks.retainedFrom === undefined ? 0 : await drop(`timestamp < ${clicks.retainedFrom}`),
    'already stored': await dropStored(workspace, table),
  };
  const numbered = `(SELECT * REPLACE (source_file + ${clicks.batches} AS source_file) FROM ${table})`;
  const [part] = await writePart(workspace, numbered);
  if (!part) return { change: () => ({}), dropped };

  const traffic = afterStarts(clicks.traffic, await sessionStarts(workspace, table, startsWanted(part.rows)));
  const parts = await compact(workspace, [...clicks.parts, part], LARGE_PART, (some) =>
    writePart(workspace, storedClicks(workspace, some)),
  );
  return { change: () => ({ clicks: { ...clicks, parts, batches: part.batch + 1, traffic } }), dropped };
}

/** The parts, with those that hold a click that meets `condition` written again without it. */
async function partsWithout(workspace: Workspace, condition: string): Promise<ClickPart[]> {
  const parts: ClickPart[] = [];
  for (const part of workspace.manifest.clicks.parts) {
    const clicks = storedClicks(workspace, [part]);
    if ((await workspace.database.count(`${clicks} WHERE ${condition}`)) === 0) parts.push(part);
    else {
      await workspace.verify([part]);
      parts.push(...(await writePart(workspace, `(FROM ${clicks} WHERE (${condition}) IS NOT TRUE)`)));
    }
  }
  return parts;
}

/** Removes a reader's clicks, and has later ingests turn them away. */
export async function withoutReader(workspace: Workspace, userId: string): Promise<Change> {
  const parts = await partsWithout(workspace, `user_id = ${literal(userId)}`);
  const digests = [...new Set([...(await forgottenDigests(workspace)), readerDigest(userId)])];
  const forgotten = await workspace.save('readers', 'forgotten', { digests });
  return ({ clicks }) => ({ clicks: { ...clicks, parts, forgotten } });
}

/** Removes the clicks before `time`, and has later ingests turn them away. */
export async function withoutClicksBefore(workspace: Workspace, time: number): Promise<Change> {
  const parts = await partsWithout(workspace, `timestamp < ${time}`);
  return ({ clicks }) => ({ clicks: { ...clicks, parts, retainedFrom: time } });
}
