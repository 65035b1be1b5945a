/** Finds articles by the words of their titles. */
import type { Settings } from '@nextread/shared/settings';
import { Database, literal } from '../files/database.ts';
import { articleVersions, storedArticles } from './articles.ts';
import type { Tables } from './parts.ts';

export interface FoundArticle {
  readonly id: string;
  readonly title: string | null;
  readonly category: string | null;
  readonly publishedAt: number | null;
}

/** SQL for `text` with no regard to letter case, accents, or whether a quotation mark is curly. */
const folded = (text: string): string =>
  `replace(replace(replace(replace(lower(strip_accents(${text})), '‘', ''''), '’', ''''), '“', '"'), '”', '"')`;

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
    const changed = `(SELECT article_id FROM ${articleVersions(tables, this.batches)})`;
    await this.database.run(`DELETE FROM titles WHERE id IN ${changed};
      INSERT INTO titles SELECT article_id, title, category, coalesce(published_at, arrived_at), ${folded('title')}
      FROM ${storedArticles(tables, this.batches > 0 ? changed : undefined)} WHERE absent IS NULL`);
    this.batches = batches;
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
