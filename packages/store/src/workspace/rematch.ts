/** Keeps stored clicks matched to the catalogue, so that it makes no difference which of the two was ingested first. */
import { ScratchTable } from '../files/scratch-table.ts';
import { matchedClicks, matchUrls, namedBy, parseUrls, resolveClicks, withMatches } from '../files/url-matching.ts';
import { storedClicks, withPages, writeClickPart } from './clicks.ts';
import type { Change, ClickPart } from './manifest.ts';
import { readParts } from './parts.ts';
import { StoredUrls } from './urls.ts';
import { applied, type Workspace } from './workspace.ts';

/** Resolves the URLs in a table of new clicks, and counts the duplicates that it deletes. */
export function resolveNewClicks(workspace: Workspace, table: string): Promise<number> {
  return resolveClicks(workspace.database, table, async () => {
    // Version 0.1.0 stored URLs as they came, and new clicks are about to be compared with those.
    if (!workspace.manifest.urls && workspace.manifest.clicks.parts.length > 0) await commitMatched(workspace);
    return StoredUrls.open(workspace);
  });
}

/**
 * Commits `changes`, together with the URLs that they bring and the stored clicks that match differently for them.
 * The caller has the `ingest` lock.
 */
export async function commitMatched(workspace: Workspace, ...changes: Change[]): Promise<void> {
  const next = applied(workspace.manifest, changes);
  await using catalogue = await StoredUrls.open(workspace, next);
  const stale = next.urls
    ? await partsWithKeys(workspace, next.clicks.parts, catalogue.changedKeys)
    : workspace.manifest.clicks.parts;
  const parts: ClickPart[] = [];
  for (const part of next.clicks.parts)
    parts.push(stale.includes(part) ? await rematched(workspace, part, catalogue) : part);
  const urls = await catalogue.store();
  await workspace.commit(...changes, ({ clicks }) => ({ urls, clicks: { ...clicks, parts } }));
}

/** The `parts` that have a page with one of `keys`, which is a relation. */
async function partsWithKeys(workspace: Workspace, parts: readonly ClickPart[], keys: string | undefined) {
  const { database } = workspace;
  const withUrls = parts.filter(({ pageKeys }) => pageKeys);
  if (keys === undefined || withUrls.length === 0) return [];
  await using changed = await ScratchTable.create(database, `AS FROM ${keys}`);
  const files = readParts(
    workspace,
    withUrls.map(({ pageKeys }) => pageKeys!),
  );
  const found = await database.all<{ part: number }>(
    `SELECT DISTINCT file_index AS part FROM ${files} WHERE key IN (FROM ${changed})`,
  );
  return found.map(({ part }) => withUrls[part]!);
}

async function rematched(workspace: Workspace, part: ClickPart, catalogue: StoredUrls): Promise<ClickPart> {
  const { database } = workspace;
  const clicks = withPages(storedClicks(workspace, [part]));
  await using parsed = await parseUrls(database, namedBy(clicks));
  if ((await database.count(parsed.name)) === 0) return part;
  await using matches = await matchUrls(database, parsed, catalogue);
  const differs = 'matches.article_id <> clicks.article_id OR matches.page IS DISTINCT FROM clicks.page';
  if ((await database.count(`${withMatches(clicks, matches)} WHERE ${differs}`)) === 0) return part;
  await workspace.verify([part]);
  return (await writeClickPart(workspace, matchedClicks(clicks, matches)))[0]!;
}
