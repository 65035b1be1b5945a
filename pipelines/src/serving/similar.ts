import { InputError } from '@nextread/shared';
import { embeddingRows } from '@nextread/shared/arrow';
import { literal } from '@nextread/shared/files';
import {
  articleVersions,
  asStored,
  findArticles,
  findVectors,
  idList,
  storedArticles,
  storedVectors,
  type Workspace,
  wantedSpace,
} from '@nextread/shared/workspace';

export interface ListedArticle {
  readonly article_id: string;
  readonly score: number;
  readonly title?: string | undefined;
  readonly url?: string | undefined;
}

/** The articles of the whole archive that are nearest to one by cosine, of those that can be read at `now`. */
export async function similarArticles(
  workspace: Workspace,
  id: string,
  count: number,
  now: number,
): Promise<ListedArticle[]> {
  const space = wantedSpace(workspace);
  const [own] = space ? embeddingRows(await findVectors(workspace, space, idList([id]))) : [];
  if (!space || !own)
    throw new InputError(
      `The article ${JSON.stringify(id)} has no vector. Check its id, and run "nextread acr embed" or "nextread ingest embeddings".`,
    );
  const isUnavailable = `withdrawn OR published_at > ${now} OR expires_at <= ${now}`;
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
