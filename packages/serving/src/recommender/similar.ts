/** The articles of the whole catalogue that are nearest to one by cosine, of those that may be listed. */
import { setImmediate } from 'node:timers/promises';
import { LiveArticle } from '@nextread/nar';
import { type ListingState, whyUnlisted } from '@nextread/nar/serving';
import { type Article, InputError } from '@nextread/shared';
import { embeddingRows } from '@nextread/shared/arrow';
import {
  findArticles,
  findVectors,
  hasCatalogue,
  idList,
  type Neighbour,
  resolveArticleIds,
  scanNearest,
  wantedSpace,
  watermarkOf,
} from '@nextread/store/workspace';
import { type Indexes, listedColumns } from '../indexes/index.ts';
import { type JobOptions, openWorkspace } from '../models/open-workspace.ts';
import { bansBeside } from '../rules/rule-set.ts';
import { withdrawnNow } from './catalogue.ts';
import type { EditorialControls } from './editorial-controls.ts';
import { checkCount, DEFAULT_COUNT, type ListedArticle, listedItem } from './list.ts';

type Near = { readonly article: Article; readonly cosine: number };
/** The `size` nearest articles, the nearest first. */
type Search = (size: number) => Promise<Iterable<Near>>;

/** An index looks no further than this, so that no request reads a whole catalogue of articles that have expired. */
const MAX_SEARCHED = 30_000;
/** The event loop runs after this many articles have been checked. */
const CHECKED_AT_ONCE = 1000;

const noVector = (name: string): InputError =>
  new InputError(
    `The article ${JSON.stringify(name)} has no vector. Check its id, and run "nextread acr embed" or "nextread ingest embeddings".`,
  );

/** Widens `search` until it has `count` articles that may be listed, or all. */
async function listNearest(
  search: Search,
  count: number,
  state: ListingState,
  isBanned: (article: Article) => boolean,
): Promise<ListedArticle[]> {
  checkCount(count);
  for (let size = 2 * count + 50; ; size *= 8) {
    const items: ListedArticle[] = [];
    let seen = 0;
    for (const { article, cosine } of await search(size)) {
      if (!whyUnlisted(LiveArticle.of(withdrawnNow(article)), state) && !isBanned(article))
        items.push(listedItem(article, cosine));
      if (items.length === count) return items;
      if (++seen % CHECKED_AT_ONCE === 0) await setImmediate();
    }
    if (seen < size) return items;
  }
}

/** `Recommender.similar` for one article. It loads no model and builds no index, but reads every vector. */
export async function similar(
  options: JobOptions & { readonly id: string; readonly count?: number | undefined },
): Promise<{ items: ListedArticle[] }> {
  using workspace = await openWorkspace(options);
  const present = (workspace.settings.workspace.replay ? watermarkOf(workspace) : undefined) ?? workspace.clock();
  const space = wantedSpace(workspace);
  const names = [options.id, ...(await resolveArticleIds(workspace, [options.id]))];
  const vectors = new Map(space ? embeddingRows(await findVectors(workspace, space, idList([...new Set(names)]))) : []);
  const id = names.find((one) => vectors.has(one));
  if (!space || id === undefined) throw noVector(options.id);
  const read = (ids: readonly string[]) => findArticles(workspace, idList(ids), listedColumns(present));
  const search: Search = async (size) => {
    const nearest = await scanNearest(workspace, space, id, vectors.get(id)!, size);
    const articles = new Map((await read(nearest.map((other) => other.id))).map((article) => [article.id, article]));
    return nearest.map(({ id, cosine }) => ({ article: articles.get(id) ?? { id, absent: true }, cosine }));
  };
  const [current = { id }] = await read([id]);
  const state = { present, hasCatalogue: await hasCatalogue(workspace) };
  const isBanned = bansBeside(workspace, current, present);
  return { items: await listNearest(search, options.count ?? DEFAULT_COUNT, state, isBanned) };
}

/** The same from indexes that are up to date, for the first of `names` that has a vector. */
export function similarIn(
  { context, indexes, editorial }: { context: ListingState; indexes: Indexes; editorial: EditorialControls },
  names: readonly string[],
  count: number,
): Promise<ListedArticle[]> {
  const { articles, vectors } = indexes;
  const id = names.find((name) => vectors?.has(name));
  if (id === undefined) throw noVector(names[0]!);
  const articleOf = (id: string): Article => articles.get(id, context.present) ?? { id, absent: true };
  function* withArticles(neighbours: readonly Neighbour[]): Generator<Near> {
    for (const other of neighbours) yield { article: articleOf(other.id), cosine: other.cosine };
  }
  const search: Search = async (size) => withArticles(await vectors!.nearest(id, Math.min(size, MAX_SEARCHED)));
  const rules = editorial.rules.active(context.present, undefined, articleOf(id));
  return listNearest(search, count, context, (article) => rules.factorOf(article) === 0);
}
