/** Lists for many readers who have no session, as for a newsletter. */
import { createWriteStream } from 'node:fs';
import { mkdir, readFile, rename, rm } from 'node:fs/promises';
import { dirname, extname, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { JobOptions } from '@nextread/serving/models';
import { type Answer, Recommender } from '@nextread/serving/recommender';
import { type ClickContext, InputError } from '@nextread/shared';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';

export interface UsersOptions extends JobOptions {
  /** A file with a reader's id on each line, or CSV with a `user_id` column. */
  readonly users: string;
  /** CSV with a row for each listed article if it ends in `.csv`, and otherwise JSON Lines with a line for each reader. */
  readonly out: string;
  readonly count?: number | undefined;
  readonly context?: ClickContext | undefined;
}

export interface UsersResult {
  readonly readers: number;
  /** Those whose list came from their history. The rest got what is trending. */
  readonly personalised: number;
  readonly out: string;
}

const CSV_COLUMNS = ['user_id', 'rank', 'article_id', 'score', 'title', 'url', 'source'];

/** `out` appears only once it is whole. */
export async function recommendToUsers(options: UsersOptions): Promise<UsersResult> {
  const { users, out, count, context, progress } = options;
  if (resolve(users) === resolve(out)) throw new InputError(`--out would overwrite the list of readers, ${users}.`);
  const ids = await readUserIds(users);
  using recommender = await Recommender.open(options);
  const isCsv = extname(out).toLowerCase() === '.csv';
  let personalised = 0;

  async function* lines(): AsyncGenerator<string> {
    if (isCsv) yield stringify([CSV_COLUMNS]);
    for (const [index, userId] of ids.entries()) {
      const answer = await recommender.recommend({ userId, context, count });
      personalised += Number(answer.source === 'model');
      yield isCsv ? csvRows(userId, answer) : `${JSON.stringify({ user_id: userId, ...answer })}\n`;
      progress?.({ task: 'Recommending', done: index + 1, total: ids.length, unit: 'readers' });
    }
  }

  const partial = `${out}.partial`;
  await mkdir(dirname(out), { recursive: true });
  try {
    await pipeline(Readable.from(lines()), createWriteStream(partial));
    await rename(partial, out);
  } finally {
    await rm(partial, { force: true });
  }
  return { readers: ids.length, personalised, out };
}

const csvRows = (userId: string, { items, source }: Answer): string =>
  stringify(
    items.map((item, index) => ({ user_id: userId, rank: index + 1, source, ...item })),
    { columns: CSV_COLUMNS, escape_formulas: true },
  );

/** The distinct ids, in the file's order. */
async function readUserIds(path: string): Promise<string[]> {
  let rows: string[][];
  try {
    rows = parse(await readFile(path), {
      bom: true,
      trim: true,
      delimiter: [',', ';', '\t'],
      record_delimiter: ['\r\n', '\n', '\r'],
      skip_empty_lines: true,
    });
  } catch (error) {
    throw new InputError(`${path} cannot be read as a list of readers: ${(error as Error).message}`);
  }
  const [first = []] = rows;
  const column = first.findIndex((name) => /^user[ _-]?id$/i.test(name));
  if (column < 0 && first.length > 1)
    throw new InputError(
      `${path} has ${first.length} columns, and none is named user_id. Add that header, or give one id on each line.`,
    );
  const ids = (column < 0 ? rows : rows.slice(1)).map((row) => row[Math.max(0, column)]!.normalize()).filter(Boolean);
  if (ids.length === 0) throw new InputError(`${path} holds no reader's id.`);
  if (ids.some((id) => /[\ufffd\0]/.test(id)))
    throw new InputError(`${path} is not UTF-8 text. Save it as CSV in UTF-8.`);
  return [...new Set(ids)];
}
