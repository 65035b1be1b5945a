/** The hours' records, from which reports are added up. */
import { gunzipSync, gzipSync } from 'node:zlib';
import type { HourRecord } from '@nextread/nar';
import { type Manifest, partsToMerge, type Workspace } from '@nextread/store/workspace';

const LARGE_PART = 512;

export async function readRecords(workspace: Workspace, parts = workspace.manifest.records): Promise<HourRecord[]> {
  const records: HourRecord[][] = [];
  for (const part of parts) {
    const { zipped } = await workspace.load<{ zipped: Uint8Array }>(part);
    records.push(JSON.parse(gunzipSync(zipped).toString()));
  }
  // Version 0.1 could count listed articles that had left the pool, and so store a coverage above 1.
  for (const { coverage } of records.flat().flatMap(({ results }) => results))
    coverage.count = Math.max(coverage.count, coverage.total);
  return records.flat().sort((a, b) => a.start - b.start);
}

/** The stored parts once `fresh` has replaced every record from `from` on. The caller has the `train` lock. */
export async function replaceRecords(
  workspace: Workspace,
  from: number,
  fresh: readonly HourRecord[],
): Promise<Manifest['records']> {
  const { records: parts } = workspace.manifest;
  const merged = partsToMerge(parts, LARGE_PART);
  const rewritten = parts.filter((part) => part.to >= from || merged.includes(part));
  const read = await readRecords(
    workspace,
    rewritten.filter((part) => part.from < from),
  );
  const records = [...read.filter(({ start }) => start < from), ...fresh];
  const result = parts.filter((part) => !rewritten.includes(part));
  for (let at = 0; at < records.length; at += LARGE_PART) {
    const some = records.slice(at, at + LARGE_PART);
    const file = await workspace.save('records', 'hours', { zipped: new Uint8Array(gzipSync(JSON.stringify(some))) });
    result.push({ ...file, rows: some.length, from: some[0]!.start, to: some.at(-1)!.start });
  }
  return result;
}
