import { asStored, findArticles, idList, type Workspace } from '@nextread/store/workspace';

/** Enough to recognise an article by. */
export interface ArticleSummary {
  readonly id: string;
  readonly title?: string | null | undefined;
  readonly category?: string | null | undefined;
  readonly publishedAt?: number | null | undefined;
}

/** Those of `ids` that the catalogue has, with their titles. */
export const titled = (workspace: Workspace, ids: readonly string[]): Promise<ArticleSummary[]> =>
  findArticles(workspace, idList(ids), asStored('title'));
