/** Adds users' files to a workspace, each kind in one commit. */
import { join } from 'node:path';
import { InputError } from '@nextread/shared';
import { type ReadOptions, shownUrl } from '../feeds/index.ts';
import { type StagedArticles, stageArticles } from '../files/articles.ts';
import { deleteDuplicates } from '../files/click-identity.ts';
import { checkMatch, deleteUnknown, stageClicks } from '../files/clicks.ts';
import { currentEmbeddings, dimensionOf, stageEmbeddings } from '../files/embeddings.ts';
import { reconcileFeedRows } from '../files/feed-rows.ts';
import { afterDropping, checkNotEmpty, type ReadSummary } from '../files/summary.ts';
import { type MatchReport, mayBeUrl, reportMatch } from '../files/url-matching.ts';
import { addArticles, articleVersions, catalogueIds, stableHash } from './articles.ts';
import { addClicks, clickCount, storedClicks } from './clicks.ts';
import type { Change, Space } from './manifest.ts';
import { commitMatched, resolveNewClicks } from './rematch.ts';
import { checkImportName, findSpace, withSpace } from './spaces.ts';
import { StoredUrls } from './urls.ts';
import { addVectors, MAX_STORED_DIMENSION, storeVectors, vectorIndex, writeVectors } from './vectors.ts';
import type { Workspace } from './workspace.ts';

/**
 * `kept` counts the rows that were added. Where there is a catalogue, the match is reported for the clicks that were
 * read, or for stored clicks on URLs when the first articles come.
 */
export interface Ingested extends ReadSummary, Partial<MatchReport> {
  /** Of the clicks added, those on an article that the catalogue lacks. Absent without a catalogue. */
  readonly unmatched?: number;
  /** How many of the URLs said that they had not changed, if any did. */
  readonly unchanged?: number;
}

const NO_PAGE_VIEW = ['other event', 'bot', 'not successful', 'not a page'];

/** An export with no rows, or with only bots or other events, is a quiet hour. One whose rows are all bad is a fault. */
function checkSomeKept(summary: ReadSummary, files: readonly string[]): void {
  const isQuiet =
    summary.kind === 'clicks' && Object.keys(summary.dropped).every((reason) => NO_PAGE_VIEW.includes(reason));
  if (summary.rows > 0 && !isQuiet) checkNotEmpty(summary, files.map(shownUrl));
}

const afterDroppingAll = (summary: ReadSummary, dropped: Record<string, number>): ReadSummary =>
  Object.entries(dropped).reduce((rest, [reason, rows]) => afterDropping(rest, reason, rows), summary);

export async function ingestClicks(workspace: Workspace, files: readonly string[]): Promise<Ingested> {
  const { database, settings } = workspace;
  const saltFile = join(workspace.dir, 'reader-salt');
  const { table, summary, impliedArticles } = await stageClicks(database, files, settings, { saltFile });
  checkSomeKept(summary, files);
  using _lock = await workspace.lock('ingest');

  const isImplied = (await database.count(impliedArticles)) > 0;
  const duplicate = await (isImplied ? deleteDuplicates(database, table) : resolveNewClicks(workspace, table));
  const known = catalogueIds(workspace);
  // What an event log says of an article never replaces the catalogue's own row.
  if (isImplied) await database.run(`DELETE FROM ${impliedArticles} WHERE article_id IN ${known}`);
  const implied = isImplied ? [(await addArticles(workspace, { table: impliedArticles })).change] : [];

  const isMatched = !isImplied && summary.kept > 0 && (await database.count(known)) > 0;
  // Later clicks may well come before their articles do, so only the first are refused for matching none.
  if (isMatched && clickCount(workspace) === 0) await checkMatch(database, table, known);
  const report = isMatched && (await reportMatch(database, table, known));
  const refused =
    isMatched && settings.input.unknownArticles === 'drop' ? await deleteUnknown(database, table, known) : 0;

  const { change, dropped } = await addClicks(workspace, table);
  const match = isMatched && { unmatched: await database.count(`${table} WHERE article_id NOT IN ${known}`) };
  await commitMatched(workspace, change, ...implied);
  return { ...afterDroppingAll(summary, { duplicate, 'unknown article': refused, ...dropped }), ...match, ...report };
}

/** `signal` cancels any download. */
export async function ingestArticles(
  workspace: Workspace,
  files: readonly string[],
  { signal }: Pick<ReadOptions, 'signal'> = {},
): Promise<Ingested> {
  const { database, settings, clock, manifest } = workspace;
  const { states, unchanged, ...staged } = await stageArticles(database, files, settings, {
    states: manifest.feeds,
    clock,
    signal,
  });
  const digests = Object.keys(states);
  const isNewUrl = digests.some((digest) => !manifest.feeds?.[digest]);
  // The changes since an earlier read may all be to entries that are no articles.
  if (isNewUrl || digests.length === 0) checkSomeKept(staged.summary, files);
  using _lock = await workspace.lock('ingest');
  const isFirst = workspace.manifest.articles.parts.length === 0;
  const reconciled = staged.origins.some(Boolean) ? await reconcileWithStored(workspace, staged) : staged.summary;
  const { change, dropped } = await addArticles(workspace, staged);
  const summary = afterDroppingAll(reconciled, dropped);
  // A feed whose bytes change with every request, and whose items do not, must not cause a commit each time.
  const isChanged = isNewUrl || (summary.kept > 0 && digests.length > 0);
  const remember: Change = ({ feeds }) => (isChanged ? { feeds: { ...feeds, ...states } } : {});
  await commitMatched(workspace, change, remember);
  const hasReport = isFirst && summary.kept > 0 && workspace.manifest.clicks.parts.some(({ pageKeys }) => pageKeys);
  const report = hasReport && (await reportMatch(database, storedClicks(workspace), catalogueIds(workspace)));
  return { ...summary, ...report, ...(unchanged > 0 && { unchanged }) };
}

async function reconcileWithStored(workspace: Workspace, staged: StagedArticles): Promise<ReadSummary> {
  await using urls = await StoredUrls.open(workspace);
  return await reconcileFeedRows(workspace.database, staged, {
    versions: articleVersions(workspace),
    index: urls.index,
  });
}

export async function ingestEmbeddings(
  workspace: Workspace,
  files: readonly string[],
  name = 'imported',
): Promise<Ingested> {
  const { database } = workspace;
  checkImportName(name);
  const { table, summary } = await stageEmbeddings(database, files, workspace.settings);
  checkSomeKept(summary, files);
  if (summary.kept === 0) return summary;
  const dimension = await dimensionOf(database, table);
  const refuse = (reason: string) =>
    new InputError(`${files[0]}: the embeddings have ${dimension} numbers, ${reason}.`);
  if (dimension > MAX_STORED_DIMENSION) throw refuse(`and a workspace takes at most ${MAX_STORED_DIMENSION}`);

  const added = await storeEmbeddings(workspace, table, { name, dimension }, refuse);
  if ((await database.count(`${table} WHERE ${mayBeUrl('article_id')}`)) > 0) {
    using _lock = await workspace.lock('ingest');
    await commitMatched(workspace);
  }
  const distinct = await database.count(`(SELECT DISTINCT article_id FROM ${table})`);
  return afterDroppingAll(summary, { superseded: summary.kept - distinct, 'already stored': distinct - added });
}

/** Commits the vectors of `table` that the space lacks, and counts them. */
async function storeEmbeddings(
  workspace: Workspace,
  table: string,
  { name, dimension }: Pick<Space, 'name' | 'dimension'>,
  refuse: (reason: string) => Error,
): Promise<number> {
  const { database } = workspace;
  using _lock = await workspace.lock('vectors');
  const space = findSpace(workspace.manifest, name) ?? { name, dimension, parts: [], batches: 0 };
  if (space.dimension !== dimension)
    throw refuse(`but those of the space "${name}" have ${space.dimension}. Name a new space with --space`);
  const fresh = `(
    FROM (SELECT *, ${stableHash(['embedding'])} AS source_hash FROM ${currentEmbeddings(table)})
    ANTI JOIN ${vectorIndex(workspace, space, table)} USING (article_id, source_hash))`;
  const file = await storeVectors(workspace, (path) => writeVectors(database, fresh, path));
  await workspace.commit(withSpace(await addVectors(workspace, space, [file])));
  return file.rows;
}
