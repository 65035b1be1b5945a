import { type EmbeddingStore, LiveArticle, type LiveContext } from '@nextread/nar';
import { type ListingState, whyUnlisted } from '@nextread/nar/serving';
import { type Article, InputError, keyOf } from '@nextread/shared';
import { embeddingRows } from '@nextread/shared/arrow';
import {
  findArticles,
  findVectors,
  hasCatalogue,
  idList,
  resolveArticleIds,
  scanNearest,
  type Workspace,
  wantedSpace,
  watermarkOf,
} from '@nextread/store/workspace';
import { type JobOptions, openWorkspace } from '../models/open-workspace.ts';
import { bansBeside } from '../rules/rule-set.ts';
import { type Catalogue, listedColumns, withdrawnNow } from './catalogue.ts';
import type { EditorialControls } from './editorial-controls.ts';
import { checkCount, DEFAULT_COUNT, type ListedArticle, listedItem } from './list.ts';

/** What a recommender has in memory. */
interface Loaded {
  readonly context: LiveContext;
  readonly catalogue: Catalogue;
  readonly editorial: EditorialControls;
}

/** `Recommender.similar` for one article. It needs no model, and loads none. */
export async function similar(
  options: JobOptions & { readonly id: string; readonly count?: number | undefined },
): Promise<{ items: ListedArticle[] }> {
  using workspace = await openWorkspace(options);
  const now = (workspace.settings.workspace.replay ? watermarkOf(workspace) : undefined) ?? workspace.clock();
  return { items: await similarArticles(workspace, options.id, options.count ?? DEFAULT_COUNT, now) };
}

/** Stands for an article that has left memory before its vector. */
const RETIRED: Article = { id: '', withdrawn: true };

/** The nearest articles to one, with their facts. */
type Search = (size: number) => Promise<readonly { article: Article; cosine: number }[]>;

/** Widens `search` until it has `count` articles that may be listed, or all. */
async function listNearest(
  search: Search,
  count: number,
  state: ListingState,
  isBanned: (article: Article) => boolean,
): Promise<ListedArticle[]> {
  checkCount(count);
  for (let size = 2 * count + 100; ; size *= 8) {
    const nearest = await search(size);
    const items = nearest
      .filter(({ article }) => !whyUnlisted(LiveArticle.of(withdrawnNow(article)), state) && !isBanned(article))
      .slice(0, count);
    if (items.length === count || nearest.length < size)
      return items.map(({ article, cosine }) => listedItem(article, cosine));
  }
}

/** The articles of the whole archive that are nearest to one by cosine, of those that may be listed at `present`. */
export async function similarArticles(
  workspace: Workspace,
  name: string,
  count: number,
  present: number,
): Promise<ListedArticle[]> {
  const space = wantedSpace(workspace);
  const names = [name, ...(await resolveArticleIds(workspace, [name]))];
  const vectors = new Map(space ? embeddingRows(await findVectors(workspace, space, idList([...new Set(names)]))) : []);
  const id = names.find((one) => vectors.has(one));
  if (!space || id === undefined)
    throw new InputError(
      `The article ${JSON.stringify(name)} has no vector. Check its id, and run "nextread acr embed" or "nextread ingest embeddings".`,
    );
  const read = (ids: readonly string[]) => findArticles(workspace, idList(ids), listedColumns(present));
  const search: Search = async (size) => {
    const nearest = await scanNearest(workspace, space, id, vectors.get(id)!, size);
    const articles = new Map((await read(nearest.map((other) => other.id))).map((article) => [article.id, article]));
    return nearest.map(({ id, cosine }) => ({ article: articles.get(id) ?? { id, absent: true }, cosine }));
  };
  const [current = { id }] = await read([id]);
  const state = { present, hasCatalogue: await hasCatalogue(workspace) };
  return listNearest(search, count, state, bansBeside(workspace, current, present));
}

/** The same by retrieval's own search, with no read from disk. `content` must hold every vector, and that of `id`. */
export function similarInMemory(
  { context, catalogue, editorial }: Loaded,
  content: EmbeddingStore,
  id: string,
  count: number,
): Promise<ListedArticle[]> {
  const factsOf = (key: number): Article | undefined => {
    const article = context.articles.get(key) ?? context.archive.get(key);
    return article && (catalogue.factsOf(article) ?? { id: article.id, absent: true });
  };
  const key = keyOf(id);
  const cosineOf = (other: number) => Math.min(1, content.dot(content.rowOf(key), content.rowOf(other)));
  const search: Search = async (size) =>
    content.search
      .nearest(key, size)
      .map((other) => ({ article: factsOf(other) ?? RETIRED, cosine: cosineOf(other) }))
      .sort((a, b) => b.cosine - a.cosine || (a.article.id < b.article.id ? -1 : 1));
  const rules = editorial.rules.active(context.present, undefined, factsOf(key));
  return listNearest(search, count, context, (article) => rules.factorOf(article) === 0);
}
