import type { Database } from './database.ts';

/**
 * Calls `describe` once for each row of the query `keys`, which has one column of text, and gives the name of a table
 * with `key` and the `columns` that it returned.
 */
export async function lookupTable(
  database: Database,
  keys: string,
  columns: readonly string[],
  describe: (key: string) => readonly (string | undefined)[],
): Promise<string> {
  const table = database.newName('lookup');
  await database.run(`CREATE TABLE ${table} (${['key', ...columns].map((name) => `${name} VARCHAR`)})`);
  const rows = await database.all<{ key: string }>(`FROM (${keys}) AS found(key)`);
  const appender = await database.connection.createAppender(table);
  for (const { key } of rows) {
    for (const value of [key, ...describe(key)])
      if (value === undefined) appender.appendNull();
      else appender.appendVarchar(value);
    appender.endRow();
  }
  appender.closeSync();
  return table;
}
