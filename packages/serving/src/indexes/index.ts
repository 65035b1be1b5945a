/** Indexes that a long-lived process builds over the stored articles and vectors. None is stored in the workspace. */
import { type Workspace, wantedSpace } from '@nextread/store/workspace';
import { ArticleIndex } from './article-index.ts';
import { VectorIndex } from './vector-index.ts';

export { listedColumns } from './listed-columns.ts';
export type { ArticleIndex };

export class Indexes implements Disposable {
  readonly articles = new ArticleIndex();
  /** Of the newest space. It is made by the first `update`. */
  vectors: VectorIndex | undefined;

  covers(workspace: Workspace): boolean {
    const space = wantedSpace(workspace);
    return this.articles.covers(workspace.manifest) && (!space || this.vectors?.covers(space) === true);
  }

  /** Make one call at a time. */
  async update(workspace: Workspace): Promise<void> {
    await this.articles.update(workspace);
    const space = wantedSpace(workspace);
    if (!space) return;
    if (this.vectors?.suits(space)) return this.vectors.update(workspace, space);
    const built = await VectorIndex.build(workspace, space);
    this.vectors?.[Symbol.dispose]();
    this.vectors = built;
  }

  [Symbol.dispose](): void {
    this.articles[Symbol.dispose]();
    this.vectors?.[Symbol.dispose]();
    this.vectors = undefined;
  }
}
