/** Stored clicks. `source_file` is the batch, so that clicks of one time keep the order of their ingestion. */
import { HOUR } from '@nextread/shared';
import { deleteStored } from '../files/click-identity.ts';
import { writeClicks } from '../files/clicks.ts';
import { literal } from '../files/database.ts';
import { CLICKS, columnDefinitions } from '../files/schemas.ts';
import { parseUrls } from '../files/url-matching.ts';
import type { Change, ClickPart, StoredFile } from './manifest.ts';
import { deleteCovered } from './page-views.ts';
import { compact, idList, noRows, readParts, rowsIn } from './parts.ts';
import { forgottenDigests, readerDigest } from './readers.ts';
import { advanced, CLOCK_SKEW, READER_HASHES, type SessionStart, startsWanted } from './watermark.ts';
import type { Workspace } from './workspace.ts';

const LARGE_PART = 1_000_000;

export const clickCount = ({ manifest }: Workspace): number => rowsIn(manifest.clicks.parts);

/** A relation of the clicks in `parts`. */
export const storedClicks = (workspace: Workspace, parts = workspace.manifest.clicks.parts): string =>
  parts.length > 0 ? readParts(workspace, parts) : noRows(columnDefinitions(CLICKS));

/** `clicks` with the column `page`, which the parts of version 0.1.0 lack. */
export const withPages = (clicks: string): string =>
  `(FROM ${clicks} UNION ALL BY NAME FROM ${noRows('page VARCHAR')})`;

async function writePageKeys(workspace: Workspace, clicks: string): Promise<Pick<ClickPart, 'pageKeys'>> {
  const { database } = workspace;
  await using parsed = await parseUrls(database, `(SELECT page AS text FROM ${withPages(clicks)})`);
  if ((await database.count(parsed.name)) === 0) return {};
  const write = (path: string) =>
    database.run(`COPY (SELECT DISTINCT unnest(keys) AS key FROM ${parsed}) TO ${literal(path)} (FORMAT parquet)`);
  return { pageKeys: await workspace.store('clicks', write, 'pages') };
}

/** One part, or none where `clicks` is empty. */
export async function writeClickPart(workspace: Workspace, clicks: string): Promise<ClickPart[]> {
  const { database } = workspace;
  const facts = await database.one<Omit<ClickPart, keyof StoredFile>>(`
    SELECT count(*) AS rows, max(source_file) AS batch, min(timestamp) AS "from", max(timestamp) AS "to" FROM ${clicks}`);
  if (facts.rows === 0) return [];
  const stored = await workspace.store('clicks', (path) => writeClicks(database, clicks, path));
  return [{ ...stored, ...facts, ...(await writePageKeys(workspace, clicks)) }];
}

/** A relation of the stored clicks from `from` to `to`, both included. */
export function clicksWithin(workspace: Workspace, from: number, to: number): string {
  const parts = workspace.manifest.clicks.parts.filter((part) => part.to >= from && part.from <= to);
  return `(FROM ${storedClicks(workspace, parts)} WHERE timestamp BETWEEN ${from} AND ${to})`;
}

/** The watermark's time. Undefined until there are clicks. */
export function watermarkOf({ manifest, clock }: Workspace): number | undefined {
  const { time } = manifest.clicks.watermark;
  return time === undefined ? undefined : Math.min(time, clock());
}

/**
 * The latest starts of sessions in `table`, and among the stored clicks that the wall clock has only now reached. Where a
 * log has no session ids, a reader's first click in each hour stands in.
 */
async function sessionStarts(workspace: Workspace, table: string, count: number, now: number): Promise<SessionStart[]> {
  const reached = clicksWithin(workspace, (workspace.manifest.clicks.addedAt ?? now) + CLOCK_SKEW + 1, now);
  const { json } = await workspace.database.one<{ json: string | null }>(`
    SELECT to_json(list({time: time, reader: reader} ORDER BY time, reader)) AS json FROM (
      SELECT min(timestamp) AS time, min(hash(coalesce(user_id, session_id)) % ${READER_HASHES}) AS reader
      FROM (FROM ${table} UNION ALL BY NAME FROM ${reached})
      GROUP BY hash(user_id, session_id, CASE WHEN session_id IS NULL THEN timestamp // ${HOUR} END)
      HAVING time <= ${now + CLOCK_SKEW} ORDER BY time DESC LIMIT ${count})`);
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
    'already stored': await deleteStored(database, table, (from, to) => clicksWithin(workspace, from, to)),
    'counted by the page script': await deleteCovered(database, table, (from, to) => clicksWithin(workspace, from, to)),
  };
  const numbered = `(SELECT * REPLACE (source_file + ${clicks.batches} AS source_file) FROM ${table})`;
  const [part] = await writeClickPart(workspace, numbered);
  if (!part) return { change: () => ({}), dropped };

  const addedAt = workspace.clock();
  const starts = await sessionStarts(workspace, table, startsWanted(part.rows), addedAt);
  const watermark = advanced(clicks.watermark, starts, addedAt);
  const parts = await compact(workspace, [...clicks.parts, part], LARGE_PART, (some) =>
    writeClickPart(workspace, storedClicks(workspace, some)),
  );
  return { change: () => ({ clicks: { ...clicks, parts, batches: part.batch + 1, watermark, addedAt } }), dropped };
}

/** The parts, with those that hold a click that meets `condition` written again without it. */
async function partsWithout(workspace: Workspace, condition: string): Promise<ClickPart[]> {
  const parts: ClickPart[] = [];
  for (const part of workspace.manifest.clicks.parts) {
    const clicks = storedClicks(workspace, [part]);
    if ((await workspace.database.count(`${clicks} WHERE ${condition}`)) === 0) parts.push(part);
    else {
      await workspace.verify([part]);
      parts.push(...(await writeClickPart(workspace, `(FROM ${clicks} WHERE (${condition}) IS NOT TRUE)`)));
    }
  }
  return parts;
}

/** The ids of the sessions in which a reader has stored clicks. */
export async function sessionIdsOf(workspace: Workspace, userId: string): Promise<string[]> {
  const { json } = await workspace.database.one<{ json: string | null }>(`
    SELECT to_json(list(DISTINCT session_id)) AS json FROM ${storedClicks(workspace)}
    WHERE user_id = ${literal(userId)} AND session_id IS NOT NULL`);
  return JSON.parse(json ?? '[]');
}

/** SQL for whether a stored click is a reader's. Those of their sessions from before a login are. */
export async function isReadersClick(workspace: Workspace, userId: string): Promise<string> {
  const isBeforeLogin = `user_id IS NULL AND session_id IN ${idList(await sessionIdsOf(workspace, userId))}`;
  return `user_id = ${literal(userId)} OR (${isBeforeLogin})`;
}

/** Removes a reader's clicks, and has later ingests drop them. */
export async function withoutReader(workspace: Workspace, userId: string): Promise<Change> {
  const parts = await partsWithout(workspace, await isReadersClick(workspace, userId));
  const digests = [...new Set([...(await forgottenDigests(workspace)), readerDigest(userId)])];
  const forgotten = await workspace.save('readers', 'forgotten', { digests });
  return ({ clicks }) => ({ clicks: { ...clicks, parts, forgotten } });
}

/** Removes the clicks before `time`, and has later ingests drop them. */
export async function withoutClicksBefore(workspace: Workspace, time: number): Promise<Change> {
  const parts = await partsWithout(workspace, `timestamp < ${time}`);
  return ({ clicks }) => ({ clicks: { ...clicks, parts, retainedFrom: time } });
}
