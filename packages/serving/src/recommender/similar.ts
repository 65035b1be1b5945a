import { LiveArticle, type LiveContext } from '@nextread/nar';
import { whyUnlisted } from '@nextread/nar/serving';
import { type Article, InputError, keyOf } from '@nextread/shared';
import { embeddingRows } from '@nextread/shared/arrow';
import {
  countVectors,
  findArticles,
  findVectors,
  hasCatalogue,
  idList,
  type Neighbour,
  type Space,
  scanNearest,
  type Workspace,
  wantedSpace,
  watermarkOf,
} from '@nextread/store/workspace';
import type { ModelSet } from '../models/model-set.ts';
import { type JobOptions, openWorkspace } from '../models/open-workspace.ts';
import { bansBeside } from '../rules/rule-set.ts';
import { listedColumns, withdrawnNow } from './catalogue.ts';
import { checkCount, DEFAULT_COUNT, type ListedArticle, listedItem } from './list.ts';

/** What a recommender has in memory. */
interface Loaded {
  readonly models: ModelSet | undefined;
  readonly context: LiveContext;
}

/** `Recommender.similar` for one article. It needs no model, and loads none. */
export async function similar(
  options: JobOptions & { readonly id: string; readonly count?: number | undefined },
): Promise<{ items: ListedArticle[] }> {
  using workspace = await openWorkspace(options);
  const now = (workspace.settings.workspace.replay ? watermarkOf(workspace) : undefined) ?? workspace.clock();
  return { items: await similarArticles(workspace, options.id, options.count ?? DEFAULT_COUNT, now) };
}

/** The articles of the whole archive that are nearest to one by cosine, of those that may be listed at `present`. */
export async function similarArticles(
  workspace: Workspace,
  id: string,
  count: number,
  present: number,
  loaded?: Loaded,
): Promise<ListedArticle[]> {
  checkCount(count);
  const space = wantedSpace(workspace);
  const [own] = space ? embeddingRows(await findVectors(workspace, space, idList([id]))) : [];
  if (!space || !own)
    throw new InputError(
      `The article ${JSON.stringify(id)} has no vector. Check its id, and run "nextread acr embed" or "nextread ingest embeddings".`,
    );
  const state = { present, hasCatalogue: await hasCatalogue(workspace) };
  for (let size = 2 * count + 100; ; size *= 8) {
    const nearest =
      (loaded && (await searchLoaded(workspace, space, loaded, id, size))) ??
      (await scanNearest(workspace, space, id, own[1], size));
    const found = await findArticles(
      workspace,
      idList([id, ...nearest.map((other) => other.id)]),
      listedColumns(present),
    );
    const articles = new Map(found.map((article) => [article.id, article]));
    const articleOf = (id: string): Article => articles.get(id) ?? { id, absent: true };
    const isBanned = bansBeside(workspace, articleOf(id), present);
    const items = nearest.flatMap(({ id, cosine }) => {
      const article = articleOf(id);
      return whyUnlisted(LiveArticle.of(withdrawnNow(article)), state) || isBanned(article)
        ? []
        : listedItem(article, cosine);
    });
    if (items.length >= count || nearest.length < size) return items.slice(0, count);
  }
}

const vectorCounts = new WeakMap<Space, number>();

/** Uses retrieval's own search. Undefined unless that covers all of `space`, as it stands. */
async function searchLoaded(
  workspace: Workspace,
  space: Space,
  { models, context }: Loaded,
  id: string,
  count: number,
): Promise<Neighbour[] | undefined> {
  if (!models?.isUpToDateWith(space)) return undefined;
  if (!vectorCounts.has(space)) vectorCounts.set(space, await countVectors(workspace, space));
  const { content } = models;
  if (content.size !== vectorCounts.get(space)) return undefined;
  const own = content.rowOf(keyOf(id));
  const neighbours: Neighbour[] = [];
  for (const key of content.search.nearest(keyOf(id), count)) {
    const article = context.articles.get(key) ?? context.archive.get(key);
    if (!article) return undefined;
    neighbours.push({ id: article.id, cosine: Math.min(1, content.dot(own, content.rowOf(key))) });
  }
  return neighbours.sort((a, b) => b.cosine - a.cosine || (a.id < b.id ? -1 : 1));
}
