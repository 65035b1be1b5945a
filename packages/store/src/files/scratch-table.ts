import type { Database } from './database.ts';

/** A table that lasts for one block. In a template literal it stands for its name. */
export class ScratchTable implements AsyncDisposable {
  private constructor(
    private readonly database: Database,
    readonly name: string,
  ) {}

  /** `definition` is what follows the name in CREATE TABLE: a list of columns, or AS and a query. */
  static async create(database: Database, definition: string): Promise<ScratchTable> {
    const name = database.newName('scratch');
    await database.run(`CREATE TABLE ${name} ${definition}`);
    return new ScratchTable(database, name);
  }

  toString(): string {
    return this.name;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.database.run(`DROP TABLE ${this.name}`);
  }
}
