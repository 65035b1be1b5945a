import { LiveArticle } from '@nextread/nar';
import { whyUnlisted } from '@nextread/nar/serving';
import { InputError } from '@nextread/shared';
import { embeddingRows } from '@nextread/shared/arrow';
import { literal } from '@nextread/store/files';
import {
  findArticles,
  findVectors,
  hasCatalogue,
  idList,
  storedVectors,
  type Workspace,
  wantedSpace,
  watermarkOf,
} from '@nextread/store/workspace';
import { type JobOptions, openWorkspace } from '../models/open-workspace.ts';
import { listedColumns, withdrawnNow } from './catalogue.ts';
import { checkCount, DEFAULT_COUNT, type ListedArticle } from './list.ts';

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
    const nearest = await workspace.database.all<ListedArticle>(`
      SELECT article_id, list_cosine_similarity(embedding, ${literal(`[${own[1]}]`)}::FLOAT[]) AS score
      FROM ${storedVectors(workspace, space)}
      WHERE article_id <> ${literal(id)} ORDER BY score DESC, article_id LIMIT ${size}`);
    const found = await findArticles(workspace, idList(nearest.map((item) => item.article_id)), listedColumns(present));
    const articles = new Map(found.map((article) => [article.id, article]));
    const items = nearest.flatMap((item) => {
      const article = articles.get(item.article_id) ?? { id: item.article_id, absent: true };
      return whyUnlisted(LiveArticle.of(withdrawnNow(article)), state)
        ? []
        : { ...item, title: article.title, url: article.url };
    });
    if (items.length >= count || nearest.length < size) return items.slice(0, count);
  }
}
