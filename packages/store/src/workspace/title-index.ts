/** Finds articles by the words of their titles. */
import type { Settings } from '@nextread/shared/settings';
import { Database, literal } from '../files/database.ts';
import { ScratchTable } from '../files/scratch-table.ts';
import { articleVersions, storedArticles } from './articles.ts';
import type { Tables } from './parts.ts';

export interface FoundArticle {
  readonly id: string;
  readonly title: string | null;
  readonly category: string | null;
  readonly publishedAt: number | null;
}

/** SQL for `text` with no regard to letter case, accents, or whether a quotation mark is curly. */
const folded = (text: string): string => `CASE WHEN strlen(${text}) = length(${text}) THEN lower(${text})
  ELSE replace(replace(replace(replace(lower(strip_accents(${text})), '‘', ''''), '’', ''''), '“', '"'), '”', '"') END`;

/**
 * The current titles, in a database of their own. Reading and folding them costs far more than matching them, so that
 * is done once for each version. Make one call at a time.
 */
export class TitleIndex implements Disposable {
  /** It holds the article batches before this one. */
  batches = 0;

  private constructor(private readonly database: Database) {}

  static async open({ input }: Settings): Promise<TitleIndex> {
    const database = await Database.open(input);
    await database.run('CREATE TABLE titles (id VARCHAR, title VARCHAR, category VARCHAR, date BIGINT, words VARCHAR)');
    return new TitleIndex(database);
  }

  /** Takes in the articles that have changed. */
  async update(tables: Tables): Promise<void> {
    const { batches } = tables.manifest.articles;
    if (batches <= this.batches) return;
    const versions = articleVersions(tables, this.batches);
    // Picking the current version is the slow part, and at first most articles have only one.
    const isFirst = this.batches === 0;
    await using revised = await ScratchTable.create(
      this.database,
      `AS SELECT article_id FROM ${versions} GROUP BY 1 ${isFirst ? 'HAVING count(*) > 1 OR count(withdrawn) > 0' : ''}`,
    );
    await this.database.run(isFirst ? 'DELETE FROM titles' : `DELETE FROM titles WHERE id IN (FROM ${revised})`);
    if (isFirst) await this.insert(`${versions} ANTI JOIN ${revised} USING (article_id)`);
    await this.insert(`${storedArticles(tables, revised.name)} WHERE absent IS NULL`);
    this.batches = batches;
  }

  private insert(articles: string): Promise<number> {
    return this.database.run(`INSERT INTO titles
      SELECT article_id, title, category, coalesce(published_at, arrived_at), ${folded('title')} FROM ${articles}`);
  }

  /** The newest articles whose titles hold each word of `text`, or a longer word that contains it. */
  search(text: string, count: number): Promise<FoundArticle[]> {
    const words = text.split(/\s+/).filter(Boolean);
    const conditions = words.map((word) => `contains(words, ${folded(literal(word))})`);
    return this.newest(conditions.join(' AND ') || 'true', count);
  }

  async find(id: string): Promise<FoundArticle | undefined> {
    return (await this.newest(`id = ${literal(id)}`, 1))[0];
  }

  private newest(condition: string, count: number): Promise<FoundArticle[]> {
    return this.database.all(`SELECT id, title, category, date AS "publishedAt" FROM titles WHERE ${condition}
      ORDER BY date DESC NULLS LAST, id LIMIT ${count}`);
  }

  [Symbol.dispose](): void {
    this.database[Symbol.dispose]();
  }
}
