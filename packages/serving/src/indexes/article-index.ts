import type { Article } from '@nextread/shared';
import { articlesAsJson, asStored, type Manifest, rowsIn, type Workspace } from '@nextread/store/workspace';
import { LISTED_COLUMNS } from './listed-columns.ts';
import { RecordFile } from './record-file.ts';

/**
 * What serving reads of each stored article, by id. A query for a few articles scans the catalogue, which takes tens of
 * milliseconds in a large one. This takes microseconds.
 */
export class ArticleIndex implements Disposable {
  private records: RecordFile | undefined;
  /** It holds the article batches before this one. */
  private batches = 0;

  covers({ articles }: Manifest): boolean {
    return this.batches >= articles.batches;
  }

  /** Takes in the articles that have changed. Make one call at a time. */
  async update(workspace: Workspace): Promise<void> {
    if (this.covers(workspace.manifest)) return;
    const { parts, batches } = workspace.manifest.articles;
    this.records ??= new RecordFile(rowsIn(parts));
    const columns = { ...LISTED_COLUMNS, ...asStored('arrived_at') };
    for await (const records of articlesAsJson(workspace, columns, this.batches)) this.records.put(records);
    this.batches = batches;
  }

  /** The article as `listedColumns(present)` gives it. */
  get(id: string, present: number): Article | undefined {
    const number = this.records?.numberOf(id) ?? -1;
    if (number < 0) return undefined;
    const { arrivedAt, ...article } = JSON.parse(this.records!.textAt(number));
    if (arrivedAt !== undefined) article.publishedAt ??= Math.min(arrivedAt, present);
    return article.id === id ? article : undefined;
  }

  [Symbol.dispose](): void {
    this.records?.[Symbol.dispose]();
    this.records = undefined;
    this.batches = 0;
  }
}
