import { InputError } from '@nextread/shared';
import { embeddingRows } from '@nextread/shared/arrow';
import { literal } from '@nextread/shared/files';
import {
  articleVersions,
  asStored,
  findArticles,
  findVectors,
  IS_POSTED,
  idList,
  storedArticles,
  storedVectors,
  type Workspace,
  wantedSpace,
} from '@nextread/shared/workspace';
import { type JobOptions, openWorkspace } from '../jobs/options.ts';
import { presentTime } from './catalogue.ts';
import { checkCount, DEFAULT_COUNT, type ListedArticle } from './list.ts';

/** `Recommender.similar` for one article. It needs no model, and loads none. */
export async function similar(
  options: JobOptions & { readonly id: string; readonly count?: number | undefined },
): Promise<{ items: ListedArticle[] }> {
  using workspace = await openWorkspace(options);
  const { manifest, settings } = workspace;
  const now = presentTime({ now: manifest.clicks.traffic.latest ?? Date.now(), settings }, Date.now());
  return { items: await similarArticles(workspace, options.id, options.count ?? DEFAULT_COUNT, now) };
}

/** The articles of the whole archive that are nearest to one by cosine, of those that can be read at `now`. */
export async function similarArticles(
  workspace: Workspace,
  id: string,
  count: number,
  now: number,
): Promise<ListedArticle[]> {
  checkCount(count);
  const space = wantedSpace(workspace);
  const [own] = space ? embeddingRows(await findVectors(workspace, space, idList([id]))) : [];
  if (!space || !own)
    throw new InputError(
      `The article ${JSON.stringify(id)} has no vector. Check its id, and run "nextread acr embed" or "nextread ingest embeddings".`,
    );
  const present = `CASE WHEN ${IS_POSTED} THEN ${Math.max(now, Date.now())} ELSE ${now} END`;
  const isUnavailable = `withdrawn OR published_at > ${present} OR expires_at <= ${present}`;
  const suspects = `(SELECT article_id FROM ${articleVersions(workspace)} WHERE ${isUnavailable})`;
  const nearest = await workspace.database.all<ListedArticle>(`
    SELECT article_id, list_cosine_similarity(embedding, ${literal(`[${own[1]}]`)}::FLOAT[]) AS score
    FROM ${storedVectors(workspace, space)}
    ANTI JOIN (FROM ${storedArticles(workspace, suspects)} WHERE ${isUnavailable}) USING (article_id)
    WHERE article_id <> ${literal(id)} ORDER BY score DESC, article_id LIMIT ${count}`);
  const ids = idList(nearest.map(({ article_id }) => article_id));
  const articles = new Map((await findArticles(workspace, ids, asStored('title', 'url'))).map((one) => [one.id, one]));
  return nearest.map((item) => {
    const { title, url } = articles.get(item.article_id) ?? {};
    return { ...item, title, url };
  });
}
